// Results and duels, between two browser profiles and with the terminal.

import type { Browser } from "@playwright/test";
import { expect, ID, PHONE, Player, SECRET, test } from "./player";

/** Someone else, on a phone with a storage of its own. */
async function friendOf({ site }: Player, browser: Browser): Promise<Player> {
  const context = await browser.newContext(PHONE);
  return new Player(await context.newPage(), site, true);
}

/** The address in the link that the button shares. */
async function sent(player: Player, button: string): Promise<string> {
  return (await player.share(button)).split("#").at(-1)!;
}

async function takeTurn(player: Player, guesses: string[], secret: string): Promise<string> {
  await player.play(...guesses);
  await player.press("Set your code", "Enter");
  await player.setSecret(secret);
  return sent(player, "Send the link");
}

test("a duel of four games goes between two profiles", async ({ player, browser }) => {
  const friend = await friendOf(player, browser);
  await player.choose("Start a duel");
  await player.setSecret("1123");
  const first = await sent(player, "Send the link");
  await player.open(first);
  await expect(player.notes).toContainText("the one for your friend");
  await friend.open(first);
  await player.open(await takeTurn(friend, ["1111", "1123"], "6543"));
  await expect(player.notes).toContainText(/broke your code.*in 2 guesses/);
  await friend.open(await takeTurn(player, ["6543"], "2222"));
  await expect(friend.notes).toContainText("Your friend leads, 2 to 1");
  await friend.reload();
  const fourth = await takeTurn(friend, ["2222"], "1234");
  await friend.open(first);
  await expect(friend.notes).toContainText("earlier turn");
  await friend.open("duels");
  await friend.use(friend.entry("Duel .*your friend's turn"));
  expect(await sent(friend, "Send the link")).toBe(fourth);
  await friend.open(fourth);
  await expect(friend.notes).toContainText("the one for your friend");
  await player.open(fourth);
  await player.play("1111", "2222", "3333", "1234");
  await expect(player.notes).toContainText("Your friend leads, 5 to 3, after 4 games.");
});

test("the terminal and the browser play each other", async ({ player, terminal }) => {
  const tokenIn = (printed: string) => /^Send: (\w+)$/m.exec(printed)![1]!;
  await player.open(`duel=${tokenIn(terminal(["duel", "--save"], "1123\n"))}`);
  const link = `${player.site.url}#${await takeTurn(player, ["1111", "1123"], "6543")}`;
  const printed = terminal(["duel", link], "1111\n2222\n6543\n4444\n");
  expect(printed).toContain("Your friend leads, 3 to 2");
  await player.open(`duel=${tokenIn(printed)}).`);
  await expect(player.notes).toContainText("You lead, 3 to 2");
  const last = await takeTurn(player, ["4444"], "5555");
  expect(terminal(["duel", last], "5555\n")).toContain("Your friend leads, 4 to 3");
});

test("a result spoils nothing, and then stands beside one's own game", async ({
  player,
  browser,
}) => {
  const friend = await friendOf(player, browser);
  await player.open(`game=${ID}`);
  await player.play("1122", "1111", SECRET);
  const link = await sent(player, "Share");
  await friend.open(link);
  await expect(friend.board.getByRole("img", { name: "The code is hidden" })).toBeVisible();
  await friend.play("3344", SECRET);
  await friend.press("See your friend's game", "Enter");
  await expect(friend.page.getByRole("region", { name: "Your friend" })).toContainText("skill 68");
  await friend.open(link);
  await expect(friend.notes).toContainText("You did better.");
  await friend.choose("History");
  await expect(friend.games).toHaveCount(1);
});
