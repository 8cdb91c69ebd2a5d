// Prints the browser app's size and times as a Markdown table: scripts/web bench

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium, test, type Locator, type Page } from "@playwright/test";
import { findChromium } from "../playwright.config";
import { installProbe, timeJobs } from "./probe";
import { serve } from "./site";

const SITE = fileURLToPath(new URL("../dist", import.meta.url));
const BENCH = fileURLToPath(new URL(".", import.meta.url));
const NATIVE = fileURLToPath(new URL("../../target/release/mastermind", import.meta.url));
const SLOWDOWN = 4;
const RUNS = 5;
/** A player looks at a new page before the first tap. */
const FIRST_LOOK_MS = 3000;
const GAME = "game=M8RA-4APZ-7J9D";
const THUMB = { travelMs: 300, pressMs: 80 };
const MANY_GAMES = 5000;
const LATER_STARTS = [
  [`A later start with ${MANY_GAMES.toLocaleString("en")} games, slowed`, ""],
  ["The same from a link to a game ID", GAME],
  ["The same from a link to the daily code", "daily"],
] as const;
/** The "Fast 4G" of Chromium's developer tools, in milliseconds and bytes a second. */
const FAST_4G = {
  offline: false,
  latency: 165,
  downloadThroughput: 1_012_500,
  uploadThroughput: 168_750,
};

const CLASSIC = {
  pegs: 4,
  colors: 6,
  guesses: 10,
  moves: ["1122", "1344", "3526", "1462", "3632"],
};
const SUPER = {
  pegs: 5,
  colors: 8,
  guesses: 12,
  moves: ["11223", "34455", "66778", "27461", "58317", "83647", "73851"],
};
type Game = typeof CLASSIC;

function median(times: number[]): number {
  return times.toSorted((a, b) => a - b)[times.length >> 1] ?? NaN;
}

async function medianOf(measure: () => Promise<number> | number): Promise<number> {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await measure());
  return median(times);
}

/** A phone with a new profile. It is on disk, as a private window would keep IndexedDB in memory. */
async function onPhone<T>(
  use: (page: Page, slow: (rate: number) => Promise<unknown>) => Promise<T>,
  network?: typeof FAST_4G,
): Promise<T> {
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
  // An emulated GPU would take the cores from the page.
  const context = await chromium.launchPersistentContext("", {
    executablePath: findChromium(),
    args: ["--disable-gpu"],
    ...phone,
  });
  try {
    await context.addInitScript(installProbe);
    const page = context.pages()[0] ?? (await context.newPage());
    const devtools = await context.newCDPSession(page);
    if (network) {
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", network);
    }
    return await use(page, (rate) => devtools.send("Emulation.setCPUThrottlingRate", { rate }));
  } finally {
    await context.close();
  }
}

async function load(page: Page, url: string): Promise<void> {
  await page.goto("about:blank");
  await page.goto(url);
}

async function start(page: Page, url: string): Promise<number> {
  await load(page, url);
  return page.evaluate(() => window.probe.playable);
}

/** Taps as a thumb does, and gives the time until the board has changed. */
async function tap(page: Page, button: Locator): Promise<number> {
  const screen = await page.context().newCDPSession(page);
  const { x = 0, y = 0 } = (await button.boundingBox()) ?? {};
  await page.waitForTimeout(THUMB.travelMs);
  await screen.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: x + 20, y: y + 20 }],
  });
  await page.waitForTimeout(THUMB.pressMs);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  // Asking any sooner would take the page's time.
  await page.waitForTimeout(THUMB.travelMs);
  return page.evaluate(() => window.probe.tap ?? NaN);
}

interface Visits {
  starts: number[];
  pegs: number[];
  submits: number[];
}

async function visitFirst(url: string, rows: string[], visits: Visits): Promise<void> {
  await onPhone(async (page, slow) => {
    await slow(SLOWDOWN);
    visits.starts.push(await start(page, url));
    await page.waitForTimeout(FIRST_LOOK_MS);
    const submit = page.locator(".dock .main");
    for (const row of rows) {
      for (const digit of row)
        visits.pegs.push(await tap(page, page.locator(".palette button").nth(Number(digit) - 1)));
      if (await submit.isVisible()) visits.submits.push(await tap(page, submit));
    }
  }, FAST_4G);
}

/** The medians of later starts on several pages. They take turns, so that a noisy moment favors none. */
async function startInTurns(pages: [Page, string][]): Promise<number[]> {
  const times = pages.map(() => Array<number>());
  for (let run = 0; run < 3 * RUNS; run++) {
    for (const [place, [page, url]] of pages.entries()) {
      times[place]?.push(await start(page, url));
      await page.goto("about:blank");
    }
  }
  return times.map(median);
}

async function install(page: Page, url: string): Promise<void> {
  await start(page, url);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
}

async function importGames(page: Page, url: string, won: Game[]): Promise<void> {
  const games = won.map(({ moves, ...board }, place) => ({
    rules: { ...board, repeats: true, hard: false, keys: "black-white", names: false, symbols: "" },
    mode: "computer",
    detail: "",
    secret: moves.at(-1),
    moves: moves.join(" "),
    outcome: "won",
    assisted: false,
    started: 1_700_000_000 + 600 * place,
    elapsed_ms: 60_000,
    draft: "",
  }));
  await load(page, `${url}#history`);
  const buffer = Buffer.from(JSON.stringify({ format: 1, games }));
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "games.json", mimeType: "application/json", buffer });
  await page.getByText(/Added [\d,]+ games/).waitFor({ timeout: 120_000 });
}

/** The first review after a start. */
async function review(
  page: Page,
  url: string,
  number: number,
): Promise<{ total: number; worker: number }> {
  await start(page, url);
  await page.waitForTimeout(FIRST_LOOK_MS);
  const jobs = await page.workers()[0]?.evaluateHandle(timeJobs);
  const total = await page.evaluate((address) => window.probe.review(address), `saved=${number}`);
  return { total, worker: (await jobs?.jsonValue())?.[0] ?? NaN };
}

function nativeReview({ pegs, colors, moves }: Game): number {
  const begun = performance.now();
  execFileSync(NATIVE, [
    "review",
    "--threads=1",
    `--board=${pegs}x${colors}`,
    `--secret=${moves.at(-1)}`,
    ...moves,
  ]);
  return performance.now() - begun;
}

test("speed", async () => {
  const [{ url, bytes, close }, peer] = [await serve(SITE), await serve(BENCH)];
  const ms = (time: number) => `${Math.round(time)} ms`;
  const beside = (time: number, name: string, other: number) => [
    ms(time),
    `${name} ${ms(other)}`,
    (time / other).toFixed(1),
  ];
  const rows = [["The whole site, gzipped", `${Math.round(bytes / 1000)} KB`, "", ""]];

  const app: Visits = { starts: [], pegs: [], submits: [] };
  const bare = structuredClone(app);
  for (let run = 0; run < RUNS; run++) {
    await visitFirst(`${url}#${GAME}`, CLASSIC.moves.slice(0, 3), app);
    await visitFirst(`${peer.url}bare.html`, ["1111"], bare);
  }
  rows.push(
    [
      "Playable on a first visit over fast 4G, slowed",
      ...beside(median(app.starts), "A bare page", median(bare.starts)),
    ],
    ["A tap on a color, slowed", ...beside(median(app.pegs), "A bare page", median(bare.pegs))],
    [
      "A tap on Submit, which stores the row first, slowed",
      ...beside(median(app.submits), "A bare page", median(bare.pegs)),
    ],
  );

  await onPhone(async (page, slow) => {
    await install(page, url);
    await importGames(page, url, [CLASSIC, SUPER]);
    await slow(SLOWDOWN);
    const classic = await medianOf(async () => {
      const { total, worker } = await review(page, url, 1);
      return total + (SLOWDOWN - 1) * worker;
    });
    rows.push(["A classic review, slowed", ms(classic), "", ""]);
    await slow(1);
    const large = await medianOf(async () => (await review(page, url, 2)).total);
    const native = existsSync(NATIVE) ? await medianOf(() => nativeReview(SUPER)) : undefined;
    rows.push([
      "A 5x8 review",
      ...(native ? beside(large, "Native, one thread,", native) : [ms(large), "", ""]),
    ]);

    // The first two are known already.
    await importGames(page, url, [CLASSIC, SUPER, ...Array<Game>(MANY_GAMES - 2).fill(CLASSIC)]);
    await slow(SLOWDOWN);
    await onPhone(async (unused, slow) => {
      await install(unused, url);
      await slow(SLOWDOWN);
      for (const [work, address] of LATER_STARTS) {
        const [full = NaN, empty = NaN] = await startInTurns(
          [page, unused].map((phone) => [phone, `${url}#${address}`]),
        );
        rows.push([work, ...beside(full, "With no games", empty)]);
      }
    });
  });
  close();
  peer.close();

  const table = [
    ["Work", "Measured", "Peer", "Times as long"],
    Array<string>(4).fill("---"),
    ...rows,
  ];
  console.log(table.map((row) => `| ${row.join(" | ")} |`).join("\n"));
});
