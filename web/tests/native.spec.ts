// WebAssembly has 32-bit sizes and its own SIMD, and must answer as native code does all the same.
// The module here is built with overflow checks, by scripts/web test.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { mock } from "node:test";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import type { Block, Board, Command, Request, Reply, Shown } from "../src/types";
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
    engine.absorb("[]");
  }

  get shown(): Shown {
    if (!this.reply) throw new Error("Nothing is shown.");
    return this.reply.shown;
  }

  get board(): Board {
    const { body } = this.shown.screen;
    if (body.kind !== "table") throw new Error(`This is no table: ${JSON.stringify(body)}`);
    return body;
  }

  blocks(kind: Block["kind"]): Block[] {
    return this.shown.screen.cards
      .flatMap((card) => card.blocks)
      .filter((block) => block.kind === kind);
  }

  send(request: Request): void {
    this.exchange(request, JSON.stringify(request));
    while (this.shown.job) {
      const done = wasm.runJob(this.shown.job);
      this.output.push(done);
      this.exchange({ done }, "");
    }
  }

  command(...commands: Command[]): void {
    for (const command of commands) {
      this.send({ input: { command } });
      expect(this.shown.screen.remark).toBeNull();
    }
  }

  /** Presses the buttons with these labels. */
  press(...labels: string[]): void {
    for (const label of labels) {
      const { dialog, controls } = this.shown.screen;
      this.command(
        (dialog?.controls ?? controls).find((control) => control.label === label)!.command!,
      );
    }
  }

  choose(choices: Record<string, string | number>, form = "rules"): void {
    this.open(form);
    for (const [label, value] of Object.entries(choices)) {
      const fields = () =>
        this.shown.screen.body.kind === "form" ? this.shown.screen.body.fields : [];
      const line = fields().findIndex((field) => field.label === label);
      this.command({ set: [line, String(value)] });
      expect(fields()[line]?.value).toBe(String(value));
    }
  }

  open(address: string): void {
    this.send({ open: { address, place: null, hasPrevious: false } });
  }

  /** Plays runs of colors, which need no knowledge of the secret. */
  guess(rows: number): void {
    for (let row = 0; row < rows && !this.board.ending; row++) {
      const { pegs, colors } = this.shown.screen.look;
      for (let place = 0; place < pegs; place++)
        this.command({ color: (row + place * (row + 1)) % colors.length });
      this.press("Submit");
    }
  }

  /** Gives the secret. */
  giveUp(): number[] {
    if (!this.board.ending) this.press("Give up", "Give up");
    const { shield } = this.board;
    if (shield.kind !== "open") throw new Error("The secret is hidden.");
    return shield.code.colors;
  }

  private exchange(request: Request, line: string): void {
    const reply = this.engine.send(JSON.stringify(request));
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
          tab.choose({ "A color may repeat": "on" });
          tab.choose({ Pegs: pegs, Colors: colors, "A color may repeat": repeats });
          tab.open("new");
          const secret = tab.giveUp();
          tab.open("challenge");
          tab.command(...secret.map((color) => ({ color })));
          tab.press("Set the code");
          tab.open(`game=${/Game ID: ([\w-]+)/.exec(JSON.stringify(tab.shown.screen.notes))?.[1]}`);
          expect(tab.giveUp()).toEqual(secret);
        }
        tab.open("history");
        tab.press("Export");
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
        tab.choose({ Pegs: pegs, Colors: colors });
        tab.open("new");
        tab.guess(rows);
        tab.press("Hint", "Show what is known", "Show what is known", "Last hint");
        tab.giveUp();
        tab.press("Review");
        expect(tab.board.rows.filter((row) => row.sign)).toHaveLength(rows);
        tab.command({ select: rows - 1 }, "analyze");
        expect(tab.blocks("guesses")).toHaveLength(1);
      });
    });
  }

  test("on puzzles and their explanations", () => {
    compare((tab) => {
      for (const level of ["easy", "medium", "hard"]) {
        tab.open(`puzzle=${level}`);
        tab.press("Hint");
        tab.giveUp();
        expect(tab.shown.screen.reading?.paragraphs.length).toBeGreaterThan(0);
      }
    });
  });

  test("on the adversary, the coach and the computer's guesses", () => {
    compare((tab) => {
      tab.choose({ Coach: "on" }, "settings");
      tab.open("adversary");
      tab.guess(3);
      tab.giveUp();
      tab.open("crack");
      tab.press("Right place", "Submit", "Wrong place", "Submit");
      expect(tab.board.current).toBe(2);
    });
  });
});
