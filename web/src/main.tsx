import { render, type VNode } from "preact";
import { App } from "./app";
import { Session } from "./session";
import { Store } from "./store";
import "./styles/base.css";
import "./styles/board.css";
import "./styles/table.css";
import "./styles/charts.css";
import "./styles/pages.css";
import { openCommand } from "./visit";
import init from "./wasm/engine";
import engineUrl from "./wasm/engine_bg.wasm?url";

function draw(page: VNode): void {
  document.getElementById("loading")?.remove();
  render(page, document.body);
}

async function start(): Promise<void> {
  // What is typed while the engine loads is played once it is there.
  const early: string[] = [];
  const keep = (event: KeyboardEvent) => event.ctrlKey || event.metaKey || event.altKey || early.push(event.key);
  addEventListener("keydown", keep);
  // It opens while the engine loads. The session deals with a failure.
  const store = Store.open();
  store.catch(() => undefined);
  const response = await fetch(engineUrl);
  // An error page would not compile either, and be taken for a lack of SIMD.
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  // Not every host names the type that streaming asks for.
  const module = await WebAssembly.compileStreaming(new Response(response.body, { headers: { "content-type": "application/wasm" } }));
  await init({ module_or_path: module });
  const session: Session = new Session(module, store, (state) => draw(<App session={session} state={state} />));
  addEventListener("popstate", () => void session.send(openCommand()));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) void session.send("pause");
  });
  await session.send(openCommand());
  removeEventListener("keydown", keep);
  for (const key of early) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  // Only now, as it fetches the whole site again. Without it, all works but playing offline.
  if ("serviceWorker" in navigator) navigator.serviceWorker.register("sw.js").catch(() => undefined);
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
