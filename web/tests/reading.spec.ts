// What a player has to read is in sight, and can be translated.

import { expect, ID, PHONE, SECRET, test } from "./player";

test.use(PHONE);
test.beforeEach(({ player }) => player.open(`game=${ID}`));

test("a cited row, the row in play and the legend are all in sight on a long board", async ({
  player,
}) => {
  await player.play("1122", "3456", "1111", "2222", "5555", "6666", "5566", "1212");
  await expect(player.notes.getByText("wrong place")).toBeInViewport();
  await player.press("Hint", "h");
  await expect(player.notes).toContainText("Row 1 has no key pegs");
  for (const row of [".cited", ".draft"])
    await expect(player.board.locator(row)).toBeInViewport({ ratio: 0.95 });
});

test("a page whose text a translator has replaced still plays, and shows new text", async ({
  player,
  page,
}) => {
  // Like Chrome's translator, this swaps each text node for elements of its own.
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts.filter((text) => text.parentElement?.translate))
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    });
  await player.play("1122");
  await translate();
  await expect(page.locator(".peg font")).toHaveCount(0);
  await player.press("Hint", "h");
  await expect(player.notes).toContainText("256 codes remain");
  await translate();
  await player.play("3456");
  await translate();
  await player.press("Hint", "h");
  await expect(player.notes).toContainText("24 codes remain");
  await translate();
  await player.play(SECRET);
  await expect(player.notes).toContainText("You win");
  await expect(player.notes).not.toContainText("codes remain");
  await expect(player.button("New game")).toBeVisible();
});
