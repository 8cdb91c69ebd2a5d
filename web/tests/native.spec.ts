// WebAssembly has 32-bit sizes and its own SIMD, and must answer as native code does all the same.
// The module here is built with overflow checks, by scripts/web test.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { mock } from "node:test";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import type { Act, Command, Field, Reply, Scene } from "../src/types";
import type * as Wasm from "../src/wasm/engine";

const CHECKED = new URL("../../target/web-checked/", import.meta.url);
const REPLAY = fileURLToPath(new URL("../../target/debug/examples/replay", import.meta.url));
/** Estimates may differ in their last bits. Whole numbers and words may not differ at all. */
const FRACTION = /-?\d+(?:\.\d+(?:e[-+]?\d+)?|e-\d+)/g;
const TOLERANCE = 1e-9;

let wasm: typeof Wasm;

/** Plays on the module, and keeps what went in and what came out. */
class Tab {
  readonly input: string[] = [];
  readonly output: string[] = [];
  private reply: Reply | undefined;

  constructor(private readonly engine: Wasm.Engine) {
    engine.absorb("[]", '"all"');
  }

  get scene(): Scene {
    const page = this.reply && "page" in this.reply.outcome ? this.reply.outcome.page : undefined;
    if (page?.kind !== "table") throw new Error(`This is no table: ${JSON.stringify(page)}`);
    return page;
  }

  send(command: Command): void {
    this.exchange(command, JSON.stringify(command));
    while (this.reply?.job) {
      const done = wasm.runJob(this.reply.job);
      this.output.push(done);
      this.exchange({ done }, "");
    }
  }

  act(...acts: Act[]): void {
    for (const act of acts) {
      this.send({ act });
      expect(this.reply?.refusal).toBeNull();
    }
  }

  choose(choices: Partial<Record<Field, string | number>>): void {
    for (const [field, value] of Object.entries(choices)) {
      this.send({ choose: [field as Field, String(value)] });
      expect(this.reply?.refusal).toBeNull();
    }
  }

  open(address: string): void {
    this.send({ open: { address, visit: String(this.input.length), mark: null } });
  }

  /** Plays runs of colors, which need no knowledge of the secret. */
  guess(rows: number): void {
    for (let row = 0; row < rows && !this.scene.ending; row++) {
      const { pegs, faces } = this.scene.look;
      this.act({
        guess: Array.from({ length: pegs }, (_, place) => (row + place * (row + 1)) % faces.length),
      });
    }
  }

  giveUp(): void {
    if (!this.scene.ending) this.act("giveUp");
    expect(this.scene.shield).toHaveProperty("open");
  }

  private exchange(command: Command, line: string): void {
    const reply = this.engine.send(JSON.stringify(command));
    this.input.push(line);
    this.output.push(reply);
    this.reply = JSON.parse(reply) as Reply;
  }
}

function compare(
  play: (tab: Tab) => void,
  { seed = 7n, time = "2026-03-01T12:00:00Z", hoursAhead = 0 } = {},
): void {
  const now = Date.parse(time);
  const tab = new Tab(new wasm.Engine(seed, seed));
  mock.method(Date, "now", () => now);
  mock.method(Date.prototype, "getTimezoneOffset", () => -60 * hoursAhead);
  mock.method(performance, "now", () => 0);
  try {
    play(tab);
  } finally {
    mock.restoreAll();
  }
  const options = {
    input: `${tab.input.join("\n")}\n`,
    encoding: "utf8",
    maxBuffer: Infinity,
  } as const;
  const native = execFileSync(REPLAY, [seed, now, 3600 * hoursAhead].map(String), options)
    .trimEnd()
    .split("\n");
  const fractions = (text: string) => text.match(FRACTION)?.map(Number) ?? [];
  for (const [line, ours] of tab.output.entries()) {
    const theirs = native[line] ?? "";
    if (ours === theirs) continue;
    expect(ours.replace(FRACTION, "~")).toBe(theirs.replace(FRACTION, "~"));
    const expected = fractions(theirs);
    const errors = fractions(ours).map(
      (value, place) => Math.abs(value - (expected[place] ?? NaN)) / Math.max(1, Math.abs(value)),
    );
    expect(Math.max(...errors), `${ours}\n${theirs}`).toBeLessThan(TOLERANCE);
  }
  expect(native).toHaveLength(tab.output.length);
}

test.describe("WebAssembly equals native", () => {
  // With overflow checks, the large boards take up to a minute each.
  test.describe.configure({ timeout: 600_000 });

  test.beforeAll(async () => {
    // The engine posts its progress, as it would in a worker.
    globalThis.postMessage = () => {};
    // Outside this package, Node would not take the file for a module.
    const glue = readFileSync(new URL("engine.js", CHECKED), "base64");
    wasm = (await import(`data:text/javascript;base64,${glue}`)) as typeof Wasm;
    wasm.initSync({ module: readFileSync(new URL("engine_bg.wasm", CHECKED)) });
  });

  for (const seed of [0n, 2n ** 32n + 1n, 2n ** 64n - 1n]) {
    test(`on the secrets and game IDs of seed ${seed}`, () => {
      const play = (tab: Tab) => {
        for (const [pegs, colors, repeats] of [
          [2, 2, "on"],
          [4, 6, "on"],
          [5, 8, "off"],
          [10, 10, "off"],
          [10, 10, "on"],
        ] as const) {
          tab.choose({ repeats: "on" });
          tab.choose({ pegs, colors, repeats });
          tab.open("new");
          tab.giveUp();
          const { shield } = tab.scene;
          if (typeof shield === "string" || !("open" in shield))
            throw new Error("The secret is hidden.");
          tab.open("challenge");
          tab.act(...shield.open.colors.map((place) => ({ place })), "submit");
          tab.open(tab.scene.share?.address ?? "no ID");
          tab.giveUp();
          expect(tab.scene.shield).toEqual(shield);
        }
        tab.send("export");
      };
      compare(play, { seed });
    });
  }

  for (const [time, hoursAhead] of [
    ["2028-02-28T23:30:00Z", 5.75],
    ["2027-01-01T03:00:00Z", -8],
    ["2106-02-08T12:00:00Z", 14],
  ] as const) {
    test(`on the daily codes at ${time}`, () => {
      const play = (tab: Tab) => {
        for (const address of ["daily", "daily=2026-02-28"]) {
          tab.open(address);
          tab.guess(1);
          tab.giveUp();
        }
        for (const address of ["daily=2026-02-29", "daily=9999-12-31", "history", "stats"])
          tab.open(address);
      };
      compare(play, { time, hoursAhead });
    });
  }

  for (const [pegs, colors, rows] of [
    [4, 6, 4],
    [5, 8, 3],
    [7, 7, 2],
    [10, 10, 2],
  ] as const) {
    test(`on hints and the review at ${pegs}x${colors}`, () => {
      test.slow();
      compare((tab) => {
        tab.choose({ pegs, colors });
        tab.open("new");
        tab.guess(rows);
        tab.act("toggleFacts", "hint", "hint", "hint");
        tab.giveUp();
        expect(tab.scene.review?.moves).toHaveLength(rows);
        tab.act({ analyze: rows - 1 });
        expect(tab.scene.analysis?.best.length).toBeGreaterThan(0);
      });
    });
  }

  test("on puzzles and their explanations", () => {
    compare((tab) => {
      for (const level of ["easy", "medium", "hard"]) {
        tab.open(`puzzle=${level}`);
        tab.act("hint");
        tab.giveUp();
        expect(tab.scene.steps).not.toEqual([]);
      }
    });
  });

  test("on the adversary, the coach and the computer's guesses", () => {
    compare((tab) => {
      tab.choose({ coach: "on" });
      tab.open("adversary");
      tab.guess(3);
      tab.giveUp();
      tab.open("crack");
      tab.act("addRightPlace", "submit", "addWrongPlace", "submit");
      expect(tab.scene.scoring?.[0]).toBe(2);
    });
  });
});
