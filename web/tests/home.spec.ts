import { expect, PHONE, test, type Row } from "./player";

test.use(PHONE);

test("a lesson is played from the home screen, which then offers the next rung", async ({
  player,
}) => {
  await player.choose("Lesson 1");
  await player.place("32");
  await player.press("Submit", "Enter");
  await expect(player.notes).toContainText("Cross out");
  await player.open("menu");
  await expect(player.entry("Rule 2")).toContainText("next");
});

test("the daily puzzle is the terminal's, and the calendar shows it solved", async ({
  player,
  terminal,
}) => {
  await player.choose("Daily puzzle");
  await expect(player.peg(1)).toBeVisible();
  const day = /\d{4}-\d\d-\d\d/.exec(await player.title.innerText())![0];
  const { clues } = JSON.parse(terminal(["puzzle", "--daily", "--date", day, "--json"])) as {
    clues: Row[];
  };
  expect(await player.rows()).toEqual(clues);
  await player.solve();
  await player.open("calendar");
  await player.use(player.entry("Daily puzzle of .*: solved"));
  await expect(player.notes).toContainText("You win");
});

test("a chosen theme outweighs the system's, after a reload too", async ({ player, page }) => {
  const [light, dark] = ["rgb(246, 240, 230)", "rgb(25, 21, 18)"];
  const paper = page.locator("html");
  await page.emulateMedia({ colorScheme: "dark" });
  await player.open("menu");
  await expect(paper).toHaveCSS("background-color", dark);
  await player.use(player.button(/^Theme/));
  await expect(paper).toHaveCSS("background-color", light);
  await page.emulateMedia({ colorScheme: "light" });
  await player.use(player.button(/^Theme/));
  await player.look();
  await player.reload();
  await expect(paper).toHaveCSS("background-color", dark);
});
