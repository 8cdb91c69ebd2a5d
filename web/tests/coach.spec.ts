// What only a browser can show of the lessons and the pencil marks.

import { expect, ID, PHONE, SECRET, test } from "./player";

test.use(PHONE);

test("pencil marks fit a phone beside the game, and outlast a reload", async ({ player, page }) => {
  await player.open(`game=${ID}`);
  await player.play("1122", "3456", "5566");
  await player.use(player.button("Tools"));
  await player.use(player.button(/^Pencil marks/));
  await player.use(player.button("Blue anywhere: open"));
  await player.button("Orange at peg 2: open").tap();
  await player.button("Orange at peg 2: ruled out").tap();
  await expect(player.button("Orange at peg 2: sure")).toBeVisible();
  await player.reload();
  for (const inSight of [
    player.button("Orange at peg 2: sure"),
    player.button("Yellow at peg 4: open"),
    player.peg(1),
    player.button("Submit"),
  ])
    await expect(inSight).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".row.played").first()).toBeInViewport({ ratio: 0.9 });
  await player.button("Undo").tap();
  await expect(player.button("Orange at peg 2: ruled out")).toBeVisible();
});

test("a review shows its lesson, the cited row and the repair without scrolling", async ({
  player,
  page,
}) => {
  await player.open(`game=${ID}`);
  await player.play("1122", "3121", SECRET);
  await player.expectReview();
  await expect(page.locator(".repair")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".cited .lit").first()).toBeInViewport();
  await player.use(player.button("Try it"));
  await expect(player.title).toContainText("Practice");
  await player.press("Submit", "Enter");
  await player.expectRows(2);
});
