// The board that a first visit shows while the engine downloads. The engine draws it at build time.

import { readFileSync } from "node:fs";
import type { Reply, Request, Screen } from "./src/types";
import { Engine, initSync } from "./src/wasm/engine.js";

export function firstPage(): Screen {
  initSync({ module: readFileSync(new URL("src/wasm/engine_bg.wasm", import.meta.url)) });
  const request: Request = { open: { address: "", place: null, hasPrevious: false } };
  const { shown } = JSON.parse(new Engine(0n, 0n).send(JSON.stringify(request))) as Reply;
  if (shown.screen.body.kind !== "table") throw new Error("The app does not open on a board.");
  return { ...shown.screen, title: "Mastermind", about: "Setting up the board…" };
}
