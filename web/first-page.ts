// The board that a first visit shows while the engine downloads. The engine draws it at build time.

import { readFileSync } from "node:fs";
import type { State } from "./src/session";
import type { Command, Reply } from "./src/types";
import { Engine, initSync } from "./src/wasm/engine.js";

export function firstPage(): Pick<State, "page" | "reply"> {
  initSync({ module: readFileSync(new URL("src/wasm/engine_bg.wasm", import.meta.url)) });
  const command: Command = { open: { address: "", visit: "", mark: null } };
  const { outcome, lesson, mostBytes } = JSON.parse(
    new Engine(0n, 0n).send(JSON.stringify(command)),
  ) as Reply;
  if (!("page" in outcome) || outcome.page.kind !== "table")
    throw new Error("The app does not open on a board.");
  const page = { ...outcome.page, title: "Mastermind", about: "Setting up the board…" };
  return { page, reply: { job: null, refusal: null, lesson, mostBytes } };
}
