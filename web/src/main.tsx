import { render, type VNode } from "preact";
import { App } from "./app";

import { listen } from "./keyboard";
import { watchReleases } from "./release";
import { Session } from "./session";
import { Store } from "./store";
import "./styles/base.css";
import "./styles/board.css";
import "./styles/table.css";
import "./styles/marks.css";
import "./styles/charts.css";
import "./styles/pages.css";
import "./styles/menu.css";
import "./styles/home.css";
import "./styles/newcomer.css";
import "./styles/calendar.css";
import "./styles/worksheet.css";
import { applyRememberedTheme } from "./theme";
import "./translation";
import type { Screen } from "./types";
import init from "./wasm/engine";
import engineUrl from "./wasm/engine_bg.wasm?url";

/** The screen that a first visit most likely opens on. first-page.ts supplies it at build time. */
declare const FIRST_PAGE: Screen;

const DATE_CHECK_PAUSE = 60_000;

function draw(page: VNode): void {
  document.getElementById("loading")?.remove();
  render(page, document.body);
}

async function load(): Promise<WebAssembly.Module> {
  const response = await fetch(engineUrl);
  // HTTP errors are reported first: an error page would fail to compile, and that would be mistaken
  // for a lack of SIMD.
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  if (response.headers.get("content-type")?.startsWith("text/html"))
    throw new Error("The server sent a page in place of the engine.");
  // Streaming compilation needs the type application/wasm, which not every host sends.
  const module = await WebAssembly.compileStreaming(
    new Response(response.body, { headers: { "content-type": "application/wasm" } }),
  );
  await init({ module_or_path: module });
  return module;
}

/** Tells the session when the page goes out of sight, and when there may be news to show. */
function watchVisibility(session: Session): void {
  const tell = () => session.tellSight();
  document.addEventListener("visibilitychange", tell);
  // Two windows side by side are both visible all the time, so a change of focus counts too.
  addEventListener("focus", tell);
  addEventListener("pageshow", ({ persisted }) => persisted && tell());
  addEventListener("pagehide", ({ persisted }) => persisted || session.unload());
  if (document.hidden) tell();
  let today = new Date().toDateString();
  setInterval(() => {
    const yesterday = today;
    today = new Date().toDateString();
    if (today !== yesterday) tell();
  }, DATE_CHECK_PAUSE);
}

async function start(): Promise<void> {
  const session: Session = new Session(load(), new Store(), (state) =>
    draw(<App session={session} state={state} />),
  );
  const opened = session.open();
  watchVisibility(session);
  listen(session);
  // While the engine downloads, there is time to lay out the board that it most likely opens on.
  if ("serviceWorker" in navigator && !navigator.serviceWorker.controller)
    session.showPlaceholder(FIRST_PAGE);
  await opened;
  // The service worker is registered last, as it fetches the whole site again. If that fails, only
  // offline play is lost.
  if ("serviceWorker" in navigator)
    watchReleases((take) => session.offerRelease(take)).catch(() => undefined);
}

applyRememberedTheme();

const tooOld = document.getElementById("too-old") as HTMLElement;

function causeOf(error: unknown): string {
  // Every browser that gets this far has WebAssembly, unless a setting has removed it.
  if (typeof WebAssembly === "undefined")
    return "WebAssembly is switched off in this browser, as in Lockdown Mode or a strict security level. Allow it for this site, and reload.";
  if (error instanceof WebAssembly.CompileError)
    return `This browser lacks WebAssembly SIMD, or has it switched off. ${tooOld.lastChild?.textContent}`;
  return `It could not be loaded; try a reload. ${String(error)}`;
}

function fail(error: unknown): void {
  draw(
    <main class="page">
      <h1>Mastermind cannot start</h1>
      <p>{causeOf(error)}</p>
    </main>,
  );
}

// The styles show the #too-old notice in a browser that is too old for them. The app then does not
// start.
if (getComputedStyle(tooOld).display === "none") start().catch(fail);
