// Prints the browser app's size and times as a Markdown table: scripts/web bench

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium, test, type Page } from "@playwright/test";
import { findChromium } from "../playwright.config";
import { installProbe, timeJobs } from "./probe";
import { serve } from "./site";

const SITE = fileURLToPath(new URL("../dist", import.meta.url));
const NATIVE = fileURLToPath(new URL("../../target/release/mastermind", import.meta.url));
const SLOWDOWN = 4;
const RUNS = 3;
/** A player looks at a new page before the first tap. */
const FIRST_LOOK_MS = 3000;
const LINKS = ["game=M8RA-4APZ-7J9D", "daily"];
const THUMB = { travelMs: 300, pressMs: 80 };
const MANY_GAMES = 10_000;
/** The "Fast 4G" of Chromium's developer tools, in milliseconds and bytes a second. */
const FAST_4G = { offline: false, latency: 165, downloadThroughput: 1_012_500, uploadThroughput: 168_750 };

const CLASSIC = { pegs: 4, colors: 6, guesses: 10, moves: ["1122", "1344", "3526", "1462", "3632"] };
const SUPER = { pegs: 5, colors: 8, guesses: 12, moves: ["11223", "34455", "66778", "27461", "58317", "83647", "73851"] };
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
async function onPhone<T>(use: (page: Page, slow: (rate: number) => Promise<unknown>) => Promise<T>, network?: typeof FAST_4G): Promise<T> {
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
  // An emulated GPU would take the cores from the page.
  const context = await chromium.launchPersistentContext("", { executablePath: findChromium(), args: ["--disable-gpu"], ...phone });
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

async function tapRows(page: Page): Promise<number[]> {
  const colors = page.locator(".palette button");
  const screen = await page.context().newCDPSession(page);
  let count = 0;
  for (const row of CLASSIC.moves.slice(0, 3)) {
    // The secret is random, so a row may win.
    if ((await colors.count()) === 0) break;
    for (const button of [...[...row].map((digit) => colors.nth(Number(digit) - 1)), page.locator(".dock .main")]) {
      const { x = 0, y = 0 } = (await button.boundingBox()) ?? {};
      await page.waitForTimeout(THUMB.travelMs);
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 20, y: y + 20 }] });
      await page.waitForTimeout(THUMB.pressMs);
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await page.waitForFunction((count) => window.probe.taps.length >= count, ++count);
    }
  }
  return page.evaluate(() => window.probe.taps);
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
  await page.locator("input[type=file]").setInputFiles({ name: "games.json", mimeType: "application/json", buffer });
  await page.getByText(/Added [\d,]+ games/).waitFor({ timeout: 120_000 });
}

/** The first review after a start. */
async function review(page: Page, url: string, number: number): Promise<{ total: number; worker: number }> {
  await start(page, url);
  await page.waitForTimeout(FIRST_LOOK_MS);
  const jobs = await page.workers()[0]?.evaluateHandle(timeJobs);
  const total = await page.evaluate((address) => window.probe.review(address), `saved=${number}`);
  return { total, worker: (await jobs?.jsonValue())?.[0] ?? NaN };
}

function nativeReview({ pegs, colors, moves }: Game): number {
  const begun = performance.now();
  execFileSync(NATIVE, ["review", "--threads=1", `--board=${pegs}x${colors}`, `--secret=${moves.at(-1)}`, ...moves]);
  return performance.now() - begun;
}

test("speed", async () => {
  const { url, bytes, close } = await serve(SITE);
  const ms = (time: number) => `${Math.round(time)} ms`;
  const slowed = `CPU slowed ${SLOWDOWN}x`;
  const rows = [["The whole site, gzipped", `${Math.round(bytes / 1000)} KB`]];

  await onPhone(async (page, slow) => {
    await slow(SLOWDOWN);
    rows.push([`Playable on a first visit, fast 4G, ${slowed}`, ms(await start(page, url))]);
    await page.waitForTimeout(FIRST_LOOK_MS);
    const taps = await tapRows(page);
    rows.push([`A tap answered, ${slowed}: median; slowest of ${taps.length}`, `${ms(median(taps))}; ${ms(Math.max(...taps))}`]);
  }, FAST_4G);

  await onPhone(async (page, slow) => {
    await start(page, url);
    await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    await slow(SLOWDOWN);
    const empty = await medianOf(() => start(page, url));
    await slow(1);

    await importGames(page, url, [CLASSIC, SUPER]);
    await slow(SLOWDOWN);
    const classic = await medianOf(async () => {
      const { total, worker } = await review(page, url, 1);
      return total + (SLOWDOWN - 1) * worker;
    });
    rows.push([`A classic review, ${slowed}`, ms(classic)]);
    await slow(1);
    const large = await medianOf(async () => (await review(page, url, 2)).total);
    rows.push(["A 5x8 review", ms(large)]);
    if (existsSync(NATIVE)) {
      const native = await medianOf(() => nativeReview(SUPER));
      rows.push(["The same, native on one thread; the browser's ratio to it", `${ms(native)}; ${(large / native).toFixed(1)}x`]);
    }

    // The first two are known already.
    await importGames(page, url, [CLASSIC, SUPER, ...Array<Game>(MANY_GAMES - 2).fill(CLASSIC)]);
    await slow(SLOWDOWN);
    const full = await medianOf(() => start(page, url));
    rows.push([`A later start, ${slowed}: with no games; with ${MANY_GAMES.toLocaleString("en")}`, `${ms(empty)}; ${ms(full)}`]);
    const linked = [];
    for (const address of LINKS) linked.push(ms(await medianOf(() => start(page, `${url}#${address}`))));
    rows.push(["The same with those games, from a link: to a game ID; to the daily code", linked.join("; ")]);
  });
  close();

  console.log([["Work", "Measured"], ["---", "---"], ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n"));
  console.log(`\nReviews and later starts are medians of ${RUNS}. Chromium does not slow workers, so in the slowed`);
  console.log(`review the worker's time is counted ${SLOWDOWN} times.`);
});
