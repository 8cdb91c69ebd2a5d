// Pasted puzzles, a real board's mistakes, links and printed sheets.

import { expect, PHONE, test } from "./player";

const LOCK = `Open the safe!
103: one digit is right but in the wrong spot
081: no digit is right
415: one digit is right but in the wrong spot
915: one digit is right and in the right spot`;

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a refused puzzle is corrected in its field, and is shared without its solution", async ({
    player,
    page,
  }) => {
    await player.choose("Solve a pasted puzzle");
    await page.getByLabel("Clues").fill(`${LOCK}\n<b>123</b>: two are right`);
    await player.use(player.button("Solve"));
    await expect(page.getByText('Line 6, "<b>123</b>: two are right"')).toBeVisible();
    await player.reload();
    await expect(page.getByLabel("Clues")).toHaveValue(/two are right$/);
    await page.getByLabel("Clues").fill(LOCK);
    await player.use(player.button("Solve"));
    await expect(player.notes.getByRole("img", { name: "9, 3, 4" })).toBeVisible();
    await expect(player.board).toContainText("No digit is right.");
    const link = (await player.share("Share")).split("\n").at(-1)!;
    expect(link).toBe(page.url().replace("#solve=", "#puzzle="));
    await player.open(new URL(page.url()).hash.slice(1));
    await expect(player.notes.getByRole("img", { name: "9, 3, 4" })).toBeVisible();
  });

  test("a wrong answer is mended with a tap, and a row is changed in place", async ({
    player,
    page,
  }) => {
    await player.open("solve=1122=0,1;3345=1,2");
    await player.place("4536");
    await player.use(player.button("1 black and 3 white: 0"));
    await expect(player.notes).toContainText("row 1 or 3");
    await player.use(player.button(/^Row 1: 0 black and 0 white/));
    await expect(page).toHaveURL(/#solve=1122=0,0;3345=1,2;4536=1,3$/);
    await player.use(player.button(/^Row 2: Orange/));
    await player.place("3344");
    await player.use(player.button(/^1 black and 1 white/));
    await expect(page).toHaveURL(/;3344=1,1;/);
    await player.reload();
    await player.press("Undo", "u");
    await expect(page).toHaveURL(/;3345=1,2;/);
  });
});

test("a link keeps symbols that mean something in an address", async ({ player, page }) => {
  await player.playWith({ Symbols: "a+b,c&d,50%,#1" });
  await player.choose("Analysis");
  await player.place("5555");
  await player.use(player.button(/^0 black and 0 white/));
  await player.expectRows(1);
  // The usual key, #, places a peg here.
  const link = (await player.share("Share", "n")).split("\n").at(-1)!;
  await player.open(new URL(link).hash.slice(1));
  await expect(player.palette).toHaveCount(4);
  await expect(page.getByRole("button", { name: "a+b", exact: true })).toBeVisible();
});

test("a sheet is the terminal's, and its solutions get a page of their own", async ({
  player,
  page,
  terminal,
}) => {
  await player.open("sheet=seed:7;rules:lock");
  await page.getByLabel("Grade").selectOption("3");
  await expect(page).toHaveURL(/#sheet=grade:3;count:4;seed:7;rules:lock$/);
  const call = "puzzle --rules lock --grade 3 --count 4 --seed 7 --json";
  const puzzles = JSON.parse(terminal(call.split(" "))) as { solution: string }[];
  await expect(page.locator(".solutions .rings")).toHaveText(puzzles.map((one) => one.solution));
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
});
