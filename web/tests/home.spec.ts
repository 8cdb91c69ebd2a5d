import { readFile } from "node:fs/promises";
import { expect, ID, PHONE, test, type Row } from "./player";

test.use(PHONE);

test("a lesson is played from the home screen, which then offers the next rung", async ({
  player,
}) => {
  await player.choose("Learn");
  await player.place("32");
  await player.press("Submit", "Enter");
  await expect(player.notes).toContainText("Cross out");
  await player.open("menu");
  await expect(player.entry("Learn")).toContainText("Rule 2");
});

test("the daily puzzle is the terminal's, and the calendar shows it solved", async ({
  player,
  terminal,
}) => {
  await player.choose("Daily puzzle");
  await expect(player.peg(1)).toBeVisible();
  const day = new Date().toLocaleDateString("sv");
  const { clues } = JSON.parse(terminal(["puzzle", "--daily", "--date", day, "--json"])) as {
    clues: Row[];
  };
  expect(await player.rows()).toEqual(clues);
  await player.solve();
  await player.open("calendar");
  await player.use(player.entry("Daily puzzle of .*: solved"));
  await expect(player.notes).toContainText("You win");
});

test("a chosen theme outweighs the system's, from the first paint", async ({
  player,
  page,
  site,
}) => {
  const [light, dark] = ["rgb(246, 240, 230)", "rgb(25, 21, 18)"];
  const paper = page.locator("html");
  await page.emulateMedia({ colorScheme: "dark" });
  await player.open("settings");
  await expect(paper).toHaveCSS("background-color", dark);
  await page.getByLabel("Theme").selectOption("light");
  await expect(paper).toHaveCSS("background-color", light);
  await page.emulateMedia({ colorScheme: "light" });
  await page.getByLabel("Theme").selectOption("dark");
  await player.look();
  // The engine never arrives, so this is the color of the first paint.
  site.alter = (name, body) =>
    name.endsWith(".wasm") ? new Promise<Buffer>(() => undefined) : body;
  await page.reload({ waitUntil: "domcontentloaded" });
  await expect(paper).toHaveCSS("background-color", dark);
});

test("home needs no scrolling and has no Back, also with a game to go on with", async ({
  player,
  page,
}) => {
  await player.choose("Play the computer");
  await player.play("1111");
  await player.menu();
  await expect(player.entry("Resume")).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
  for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
    await page.setViewportSize(viewport);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(viewport.height);
  }
});

test("starting afresh offers an export first, and reaches another tab", async ({ player }) => {
  await player.open(`game=${ID}`);
  await player.play("1122");
  const other = await player.secondTab("settings");
  await other.use(other.button("Start afresh"));
  const download = other.page.waitForEvent("download");
  await other.use(other.button("Export your games first"));
  expect(await readFile(await (await download).path(), "utf8")).toContain("1122");
  await other.use(other.button("Start afresh"));
  await other.use(other.button("Delete all"));
  await expect(other.alert).toContainText("deleted");
  await player.reload();
  await expect(player.page.getByRole("main")).toContainText("This game has been deleted");
  await player.open("history");
  await expect(player.page.getByRole("main")).toContainText("No games yet");
});

test("the clock shows once it is switched on, and runs", async ({ player, page }) => {
  await player.open("new");
  await expect(page.getByRole("timer")).toBeHidden();
  await player.setRules({ Clock: "on" }, "Settings");
  await player.choose("Play the computer");
  await expect(page.getByRole("timer")).toHaveText("0:03");
});
