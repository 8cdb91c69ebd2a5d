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
  await expect(player.title).toHaveText("Other games");
  await page.goBack();
  await expect(player.title).toHaveText("More");
  await page.goBack();
  await expect(player.title).toHaveAccessibleName("Mastermind");
  await page.goBack();
  await player.expectDraft("43..");
  await player.expectRows(1);
  for (let step = 0; step < 4; step++) await page.goForward();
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
  await expect(page.getByRole("banner").getByText("256 codes remain")).toBeVisible();
  expect(await player.rows()).toEqual(analyzed);

  await player.open("crack");
  await player.expectRows(1);
  await player.press("Wrong place", "w");
  await player.press("Submit", "Enter");
  await player.expectRows(2);
  const scored = await player.rows();
  await player.reload();
  await expect.poll(() => player.rows()).toEqual(scored);
});

test("practice and analysis are steps of their own, and no step of Back is idle", async ({
  player,
  page,
}) => {
  await player.choose("Open what");
  await page.getByLabel("Link or game ID").fill(ID);
  await page.keyboard.press("Enter");
  await player.play("1111", SECRET);
  await player.expectReview();
  await player.press("Analyze", "a");
  await expect(player.title).toContainText("Analysis");
  await page.goBack();
  await player.press("Analyze", "a");
  await player.use(player.button("Review").last());
  await player.press("Retry", "r");
  await player.play("2222");
  await player.reload();
  await expect(player.title).toContainText("Practice");
  await player.expectRows(1);
  await player.use(player.button("Review"));
  await expect(player.button("Retry")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("navigation")).toBeVisible();
});

test("the history is where it was scrolled to, after Back and after a reload", async ({
  player,
  page,
  terminal,
}) => {
  terminal(["--save", "--vs", "computer"], "0\ny\n".repeat(40));
  await player.open("history");
  await player.import(terminal(["export"]));
  const game = player.games.nth(30);
  await game.scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => scrollY);
  await game.click();
  await expect(player.board).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(game).toBeFocused();
  await player.reload();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(scrolled);
  expect(scrolled).toBeGreaterThan(0);
});

test("Escape drops half-typed symbols, and refused ones stay with their reason", async ({
  player,
  page,
}) => {
  await player.choose("Set each rule");
  const symbols = page.getByLabel("Symbols");
  await symbols.pressSequentially("ABC");
  await page.keyboard.press("Escape");
  await expect(symbols).toHaveValue("");
  await symbols.pressSequentially("ABA\n");
  await expect(symbols).toHaveAccessibleDescription(/stands twice/);
  await expect(symbols).toHaveValue("ABA");
  await expect(page.getByLabel("Colors", { exact: true })).toHaveValue("6");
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
  await player.use(player.button("Play a game"));
  await player.play("1122");
});

test("markup in the symbols stays text", async ({ player, page }) => {
  await player.setRules({ Symbols: `${MARKUP},b` });
  await expect(page.getByLabel("Symbols")).toHaveAccessibleDescription(/./);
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
  await expect(page.getByRole("banner")).toContainText("March 2");
  await page.close();
});

test("Back closes a dialog, and a dialog that was closed leaves no step behind", async ({
  player,
  page,
}) => {
  await player.choose("Play the computer");
  await player.use(player.button("Tools"));
  await player.use(player.button(/^Give up/));
  await expect(player.button("Play on")).toBeVisible();
  await player.reload();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(player.title).toHaveText("Break the code");
  await player.use(player.button("Tools"));
  await player.use(player.button("Close"));
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.goBack();
  await expect(player.entry("For children")).toBeVisible();
});
