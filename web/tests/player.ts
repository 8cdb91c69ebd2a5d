// Plays the app as a person does: by what the page says, with a thumb or with the keys.

import { readFile } from "node:fs/promises";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { Site } from "./site";
import { terminalIn, type Terminal } from "./terminal";

export { expect };

export const ID = "M8RA-4APZ-7J9D";
export const SECRET = "4334";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export interface Row {
  guess: string;
  black: number;
  white: number;
}

const CLASSIC_CODES = Array.from({ length: 6 ** 4 }, (_, index) =>
  [...index.toString(6).padStart(4, "0")].map((digit) => Number(digit) + 1).join(""),
);

export function score(secret: string, guess: string): Row {
  const count = (code: string, color: string) => code.split(color).length - 1;
  const black = [...guess].filter((color, place) => secret[place] === color).length;
  const shared = [...new Set(guess)].reduce(
    (sum, color) => sum + Math.min(count(secret, color), count(guess, color)),
    0,
  );
  return { guess, black, white: shared - black };
}

export function fitting(rows: Row[]): string[] {
  const fits = (code: string, { guess, black, white }: Row) =>
    score(code, guess).black === black && score(code, guess).white === white;
  return CLASSIC_CODES.filter((code) => rows.every((row) => fits(code, row)));
}

/** A little longer than the time in which the app takes a second press for a slip. */
const LOOK_MS = 600;
const COLORS = ["Blue", "Green", "Orange", "Purple", "Red", "Yellow"];

/** Entries, each with those that lead to their menu from the home screen. */
const WAYS: [RegExp, string[]][] = [
  [/^Here/, ["A friend"]],
  [/^(Start a duel|Make a challenge|Open what)/, ["A friend", "By link"]],
  [/^(Adversary|Match|The computer breaks)/, ["More", "Other games"]],
  [/^(Grade|Solve a pasted)/, ["More", "Puzzles"]],
  [/^Set each rule/, ["More", "Board"]],
  [/^(Analysis|Drills|History|Statistics|Settings)/, ["More"]],
];

export class Player {
  readonly title: Locator;
  readonly notes: Locator;
  readonly alert: Locator;
  readonly board: Locator;
  readonly palette: Locator;
  readonly games: Locator;
  /** After a peg, the next press cannot be taken for a slip. */
  private hasEdited = false;

  constructor(
    readonly page: Page,
    readonly site: Site,
    readonly byTouch = false,
  ) {
    this.title = page.getByRole("heading", { level: 1 });
    this.notes = page.getByRole("region", { name: "Notes" });
    this.alert = page.getByRole("alert");
    this.board = page.getByRole("region", { name: "Board" });
    this.palette = page.getByRole("group", { name: "Colors" }).getByRole("button");
    this.games = page.getByRole("link", { name: /^\d+\. / });
  }

  /** Loads the page afresh, as a link from elsewhere does. */
  async open(address = ""): Promise<void> {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(this.site.url + (address && `#${address}`));
    await this.expectStarted();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.expectStarted();
  }

  async expectStarted(): Promise<void> {
    await expect(this.page.locator("main:not([inert] *)")).toBeVisible();
  }

  async secondTab(address = ""): Promise<Player> {
    const other = new Player(await this.page.context().newPage(), this.site);
    await other.open(address);
    return other;
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  peg(place: number): Locator {
    return this.button(new RegExp(`^Peg ${place}:`));
  }

  /** A player looks at a new screen before pressing the same spot or key again. */
  async look(): Promise<void> {
    await this.page.waitForTimeout(LOOK_MS);
  }

  async use(control: Locator): Promise<void> {
    await this.look();
    await (this.byTouch ? control.tap() : control.press("Enter"));
  }

  /** A button, or the key that stands for it. */
  async press(name: string | RegExp, key: string): Promise<void> {
    await expect(this.button(name)).toBeVisible();
    if (!this.hasEdited) await this.look();
    this.hasEdited = key === "b" || key === "w";
    await (this.byTouch ? this.button(name).tap() : this.page.keyboard.press(key));
  }

  async tool(name: string, key: string): Promise<void> {
    if (!this.byTouch) return this.page.keyboard.press(key);
    await this.use(this.button("Tools"));
    await this.use(this.button(new RegExp(`^${name}`)));
  }

  async giveUp(): Promise<void> {
    await this.tool("Give up", "u");
    await this.press(/^Give up$/, "y");
    await expect(this.notes).toContainText("You lose");
  }

  async menu(): Promise<void> {
    const wayOut = this.page.getByRole("banner").getByRole("button").first();
    do {
      await this.use(wayOut);
      await this.look();
    } while (!(await this.entry("For children").isVisible()));
  }

  /** An entry of the menu in sight, whose name begins so. */
  entry(name: string): Locator {
    return this.page.getByRole("link", { name: new RegExp(`^${name}`) }).first();
  }

  /** Goes through the menu to an entry, which may be on one of its further pages. */
  async choose(name: string): Promise<void> {
    if (this.page.url() === "about:blank") await this.open("menu");
    else await this.menu();
    const way = WAYS.find(([entries]) => entries.test(name))?.[1] ?? [];
    for (const step of way) await this.use(this.entry(step));
    await this.use(this.entry(name));
    await expect(this.page.getByRole("navigation")).toBeHidden();
    // A color may now lie where the entry was.
    if (this.byTouch) await this.look();
  }

  /** From another page of the app. */
  async enterId(id: string): Promise<void> {
    await this.choose("Open what");
    await this.page.getByLabel("Link or game ID").fill(id);
    await this.use(this.button("Play"));
    await expect(this.board).toBeVisible();
  }

  async setRules(choices: Record<string, string>, form = "Set each rule"): Promise<void> {
    await this.choose(form);
    for (const [label, value] of Object.entries(choices)) {
      const field = this.page.getByLabel(label, { exact: true });
      if (label === "Symbols") await field.fill(value).then(() => field.blur());
      else await field.selectOption(value);
    }
  }

  async playWith(choices: Record<string, string>): Promise<void> {
    await this.setRules(choices);
    await this.use(this.button("Play with these rules"));
    await expect(this.board).toBeVisible();
  }

  /** A digit for each peg; 0 is the tenth color. */
  async place(pegs: string): Promise<void> {
    await expect(this.palette.first()).toBeVisible();
    this.hasEdited = true;
    if (!this.byTouch) return this.page.keyboard.type(pegs);
    for (const peg of pegs) await this.palette.nth((Number(peg) + 9) % 10).tap();
  }

  async setSecret(secret: string): Promise<void> {
    await expect(this.button(/^Secret peg 1:/)).toBeVisible();
    await this.place(secret);
    await this.press("Set the code", "Enter");
  }

  /** The rows as a screen reader is given them. */
  async rows(): Promise<Row[]> {
    const said = await this.board.ariaSnapshot();
    const digits = (names: string) => names.split(", ").map((name) => COLORS.indexOf(name) + 1);
    return [
      ...said.matchAll(/Row \d+: (.+?): (\d+) in the right place, (\d+) in a wrong place/g),
    ].map(([, names = "", black, white]) => ({
      guess: digits(names).join(""),
      black: Number(black),
      white: Number(white),
    }));
  }

  async expectRows(count: number): Promise<void> {
    await expect
      .poll(async () => (await this.rows()).length, { intervals: [20, 50, 100] })
      .toBe(count);
  }

  /** A dot stands for an empty place. */
  async expectDraft(pegs: string): Promise<void> {
    for (const [place, peg] of [...pegs].entries()) {
      await expect(this.peg(place + 1)).toHaveAccessibleName(
        new RegExp(`: ${COLORS[Number(peg) - 1] ?? "empty"}\\b`),
      );
    }
  }

  async play(...guesses: string[]): Promise<void> {
    await expect(this.peg(1)).toBeVisible();
    let count = (await this.rows()).length;
    for (const guess of guesses) {
      await this.place(guess);
      await this.press("Submit", "Enter");
      await this.expectRows(++count);
    }
  }

  /** Wins a classic game from its feedback alone, and gives the code. */
  async solve(): Promise<string> {
    await expect(this.peg(1)).toBeVisible();
    for (;;) {
      const rows = await this.rows();
      const last = rows.at(-1);
      if (last?.black === 4) {
        await expect(this.notes).toContainText("You win");
        return last.guess;
      }
      const codes = fitting(rows);
      const worst = (guess: string) => {
        const groups = Array<number>(25).fill(0);
        for (const { black, white } of codes.map((code) => score(code, guess)))
          groups[5 * black + white]! += 1;
        return Math.max(...groups);
      };
      const [guess] =
        rows.length === 0
          ? ["1122"]
          : codes.map((code) => [code, worst(code)] as const).sort((a, b) => a[1] - b[1])[0]!;
      await this.play(guess);
    }
  }

  /** Opens the review of a finished game, unless it is open already. */
  async expectReview(): Promise<void> {
    await expect(this.button("Retry").or(this.button("Review"))).toBeVisible();
    if (await this.button("Review").isVisible()) await this.press("Review", "r");
    await expect(this.button("Retry")).toBeVisible();
  }

  /** On the history page. */
  async export(name = "mastermind-games.json"): Promise<string> {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.use(this.button("Export")),
    ]);
    expect(download.suggestedFilename()).toBe(name);
    return readFile(await download.path(), "utf8");
  }

  async import(file: string | { path: string }): Promise<void> {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.use(this.button("Import")),
    ]);
    await chooser.setFiles(
      typeof file === "string"
        ? { name: "games.json", mimeType: "application/json", buffer: Buffer.from(file) }
        : file.path,
    );
  }

  /** Presses the button, and gives what it has put on the clipboard. */
  async share(name: string, key = "c"): Promise<string> {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    // Headless Chromium has a share sheet on some systems, which nobody could answer.
    await this.page.evaluate(() => Reflect.deleteProperty(Navigator.prototype, "share"));
    await this.press(name, key);
    await expect(this.alert).toContainText("Copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

export const test = base.extend<{ site: Site; player: Player; terminal: Terminal }>({
  site: async ({ context }, use) => {
    const site = new Site();
    await site.start();
    // Every test is watched for these faults.
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on(
      "console",
      (message) =>
        message.text().includes("Content Security Policy") && faults.push(message.text()),
    );
    context.on(
      "request",
      (request) =>
        request.url().startsWith(site.url) ||
        request.url().startsWith("blob:") ||
        faults.push(request.url()),
    );
    await use(site);
    site.stop();
    expect(faults, "uncaught errors, and requests outside the site's folder").toEqual([]);
  },
  player: ({ page, site, hasTouch }, use) => use(new Player(page, site, hasTouch)),
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  terminal: ({}, use, info) => use(terminalIn(info.outputPath("terminal"))),
});
