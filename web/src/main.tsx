import { render, type VNode } from "preact";
import { App } from "./app";
import { listen } from "./keyboard";
import { Session } from "./session";
import { Store } from "./store";
import "./styles/base.css";
import "./styles/board.css";
import "./styles/table.css";
import "./styles/charts.css";
import "./styles/pages.css";
import type { Screen } from "./types";
import init from "./wasm/engine";
import engineUrl from "./wasm/engine_bg.wasm?url";

/** From first-page.ts. */
declare const FIRST_PAGE: Screen;

function draw(page: VNode): void {
  document.getElementById("loading")?.remove();
  render(page, document.body);
}

async function load(): Promise<WebAssembly.Module> {
  const response = await fetch(engineUrl);
  // An error page would not compile either, and be taken for a lack of SIMD.
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  if (response.headers.get("content-type")?.startsWith("text/html"))
    throw new Error("The server sent a page in place of the engine.");
  // Not every host names the type that streaming asks for.
  const module = await WebAssembly.compileStreaming(
    new Response(response.body, { headers: { "content-type": "application/wasm" } }),
  );
  await init({ module_or_path: module });
  return module;
}

async function start(): Promise<void> {
  const [store, loading] = [Store.open(), load()];
  // The session deals with a failure.
  store.catch(() => undefined);
  const session: Session = new Session(loading, store, (state) =>
    draw(<App session={session} state={state} />),
  );
  const opened = session.open();
  const tellSight = () => session.input({ inSight: !document.hidden });
  document.addEventListener("visibilitychange", tellSight);
  if (document.hidden) tellSight();
  // What is typed before there is a board is played once it is there.
  listen(session);
  // While the engine downloads, there is time to lay out the board that it most likely opens on.
  if ("serviceWorker" in navigator && !navigator.serviceWorker.controller)
    session.foresee(FIRST_PAGE);
  await opened;
  // Only now, as it fetches the whole site again. Without it, all works but playing offline.
  if ("serviceWorker" in navigator)
    navigator.serviceWorker.register("sw.js").catch(() => undefined);
}

start().catch((error: unknown) => {
  const lacksSimd = typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
  const cause = lacksSimd
    ? "This browser lacks WebAssembly SIMD. Chrome 91, Firefox 89, Safari 16.4 and later ones have it."
    : `It could not be loaded; try a reload. ${String(error)}`;
  draw(
    <main class="page">
      <h1>Mastermind cannot start</h1>
      <p>{cause}</p>
    </main>,
  );
});
