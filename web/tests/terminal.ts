// The terminal program, to compare with. `scripts/web test` builds it.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

const PROGRAM = resolve(import.meta.dirname, "../../target/debug/mastermind");

export type Terminal = (args: string[], input?: string) => string;

export function terminalIn(folder: string): Terminal {
  const env = { ...process.env, MASTERMIND_DATA_DIR: folder };
  return (args, input = "") => execFileSync(PROGRAM, args, { env, input, encoding: "utf8" });
}
