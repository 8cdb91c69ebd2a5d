import { expect, ID, SECRET, test } from "./player";

const MARKUP = "<img src=x onerror=alert(1)>";

test("Back, Forward and reload find each game with its half-filled row", async ({
  player,
  page,
}) => {
  await player.open(`game=${ID}`);
  await player.play("1122");
  await player.place("43");
  await player.expectDraft("43..");
  await player.choose("Adversary");
  await player.place("6");
  await player.expectDraft("6...");
  await player.reload();
  await player.expectDraft("6...");
  await page.goBack();
  await expect(page.getByRole("navigation")).toBeVisible();
  await page.goBack();
  await player.expectDraft("43..");
  await player.expectRows(1);
  await page.goForward();
  await page.goForward();
  await expect(player.title).toContainText("adversary");
  await player.expectDraft("6...");
});

test("the bare address goes on with the game of a closed tab", async ({ player }) => {
  const closed = await player.secondTab(`game=${ID}`);
  await closed.play("1122");
  await closed.place("43");
  await closed.expectDraft("43..");
  await closed.page.close();
  await player.open();
  await player.expectDraft("43..");
  await player.play("34");
  await expect(player.notes).toContainText("You win");
});

test("a reload keeps a finished game, and the next game drops the ID", async ({
  player,
  page,
  site,
}) => {
  await player.open(`game=${ID}`);
  await player.play(SECRET);
  await player.reload();
  await expect(player.notes).toContainText("You win");
  await player.press("New game", "Enter");
  await expect(page).toHaveURL(site.url);
  await player.reload();
  await expect(player.title).toHaveText("Break the code");
});

test("a reload keeps the rows of an analysis, and of a code that the computer breaks", async ({
  player,
  page,
}) => {
  await player.open("solve");
  await player.place("1122");
  await player.use(player.button(/: 256$/).first());
  await player.expectRows(1);
  const analyzed = await player.rows();
  await player.reload();
  await expect(page.getByRole("heading", { name: "256 codes remain" })).toBeVisible();
  expect(await player.rows()).toEqual(analyzed);

  await player.open("crack");
  await player.expectRows(1);
  await player.press(/^Add .*wrong place/, "w");
  await player.press("Submit", "Enter");
  await player.expectRows(2);
  const scored = await player.rows();
  await player.reload();
  await expect.poll(() => player.rows()).toEqual(scored);
});

test("Back from analysis, and a reload in practice, lead to the game that they came from", async ({
  player,
  page,
}) => {
  await player.open(`game=${ID}`);
  await player.play("1111", SECRET);
  await player.press("Analyze", "a");
  await expect(player.title).toContainText("Analysis");
  await page.goBack();
  await player.press("Retry from here", "r");
  await expect(player.title).toContainText("Practice");
  await player.reload();
  await player.expectReview();
  await player.expectRows(2);
});

test("a bad address gets a message and a way on", async ({ player, page }) => {
  const causes: [string, RegExp][] = [
    ["game=M8RA-4APZ-7J9E", /ID/],
    ["game=", /ID/],
    ["nowhere", /nothing at the address #nowhere/],
    ["%E0%A4%A", /nothing at the address/],
    ["daily=2026-02-30", /nothing at the address/],
    ["daily=9999-01-01", /still to come/],
    ["saved=7", /no game 7/],
    ["x".repeat(5000), /longer than/],
    [MARKUP, /<img src=x/],
  ];
  for (const [address, cause] of causes) {
    await player.open(address);
    await expect(page.getByRole("main")).toContainText(cause);
  }
  await expect(page.locator("img[src=x]")).toHaveCount(0);
  await player.use(page.getByRole("link", { name: "Play a game" }));
  await player.play("1122");
});

test("markup in the symbols stays text", async ({ player, page }) => {
  await player.setRules({ Symbols: `${MARKUP},b` });
  await expect(player.alert).not.toBeEmpty();
  await expect(page.locator("img[src=x]")).toHaveCount(0);
  await player.playWith({ Symbols: '<>&"ab' });
  await expect(player.palette).toHaveText(["<", ">", "&", '"', /a/i, /b/i]);
  await player.play("<a>&");
  await expect(page.getByRole("status")).toContainText(/<, a, >, &/i);
});

test("the day of the daily code is the device's", async ({ browser, site }) => {
  const page = await browser.newPage({ timezoneId: "Pacific/Auckland" });
  await page.clock.setFixedTime("2026-03-01T20:00:00Z");
  await page.goto(`${site.url}#daily`);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("2026-03-02");
  await page.close();
});
