import { AxeBuilder } from "@axe-core/playwright";
import { expect, ID, PHONE, SECRET, test, type Player } from "./player";

async function check({ page }: Player, screen: string): Promise<void> {
  await expect(page.getByRole("progressbar")).toBeHidden();
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    // The legacy mode spares a second page for each run. Only the colors differ in the dark.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    const { violations } = await (
      colorScheme === "dark"
        ? axe.withTags(["cat.color"]).disableRules("color-contrast-enhanced")
        : axe
    ).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
}

test.use(PHONE);

test("axe finds nothing in a game and its review", async ({ player, page }) => {
  await player.setRules({ Coach: "on" }, "Settings");
  await check(player, "rules");
  await player.enterId(ID);
  await check(player, "first visit");
  await player.play("1111");
  await page.keyboard.type("x1h2\n");
  await expect(player.alert).not.toBeEmpty();
  await check(player, "coach, hint and refusal");
  await page.keyboard.type("m");
  await check(player, "pencil marks");
  await page.keyboard.type("m");
  await player.button("Tools").tap();
  await check(player, "tools");
  await player.use(player.button(/^Give up/));
  await check(player, "question");
  await player.use(player.button("Play on"));
  await player.use(player.button("Erase"));
  await player.play(SECRET);
  await player.expectReview();
  await check(player, "review");
  await player.button("Analyze").tap();
  await expect(page.getByRole("heading", { name: "The best guesses" })).toBeVisible();
  await check(player, "analysis");
});

test("axe finds nothing in the other modes", async ({ player }) => {
  await player.choose("Make a challenge");
  await check(player, "secret");
  await player.setSecret(SECRET);
  await expect(player.notes).toContainText(ID);
  await check(player, "challenge");
  await player.choose("The computer breaks your code");
  await player.expectRows(1);
  await check(player, "scoring");
  await player.choose("Grade 2");
  await expect(player.peg(1)).toBeVisible();
  await player.giveUp();
  await check(player, "lost puzzle");
  await player.choose("Drills");
  await expect(player.peg(1)).toBeVisible();
  await check(player, "drill");
});

test("axe finds nothing on the pages", async ({ player }) => {
  await player.open(`game=${ID}`);
  await player.play("1122", SECRET);
  for (const entry of ["History", "Statistics"]) {
    await player.choose(entry);
    await check(player, entry);
  }
  await player.menu();
  await check(player, "menu");
  for (const address of [
    "more",
    "friends",
    "duels",
    "puzzles",
    "games",
    "settings",
    "delete",
    "rules",
    "ladder",
    "boards",
    "calendar",
    "lesson=1",
    "kids",
    "paste",
    "sheet=seed:1",
    "solve=1111=1,0;1111=2,0",
    "solve=rules:lock;103=0,1",
  ]) {
    await player.open(address);
    await check(player, address);
  }
  await player.open("nowhere");
  await check(player, "bad address");
});
