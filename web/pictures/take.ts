// Takes the manual's pictures, the icons and the preview of links from the built site.

import { join } from "node:path";
import { expect, ID, PHONE, SECRET, test, type Player } from "../tests/player";

const ROOT = join(import.meta.dirname, "../..");

async function take(player: Player, file: string): Promise<void> {
  await player.look();
  await player.page.screenshot({ path: join(ROOT, file) });
}

test.describe("the manual", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1.5 });

  test("a game and its review", async ({ player }) => {
    await player.open("menu");
    await take(player, "docs/pictures/home.png");
    await player.open(`game=${ID}`);
    await take(player, "docs/pictures/first-game.png");
    await player.play("1123", "3456", "1344");
    await player.place("43");
    await take(player, "docs/pictures/game.png");
    await player.place(SECRET.slice(2));
    await player.press("Submit", "Enter");
    await expect(player.notes).toContainText("Skill");
    await take(player, "docs/pictures/win.png");
    await player.expectReview();
    await take(player, "docs/pictures/review.png");
  });

  test("a puzzle", async ({ player }) => {
    await player.open("daily-puzzle=2026-01-26");
    await player.press("Hint", "h");
    await expect(player.notes).toContainText("Step 1");
    await take(player, "docs/pictures/puzzle.png");
  });
});

test("the icons", async ({ player, page, site }) => {
  await page.goto(`${site.url}icon.svg`);
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await take(player, `web/public/icon-${size}.png`);
  }
});

test.describe("the preview", () => {
  test.use({ viewport: { width: 1200, height: 630 }, bypassCSP: true });

  test("the logo with a question", async ({ player, page }) => {
    await player.open("menu");
    await page.addStyleTag({
      content: `
        main { display: none !important }
        .frame.at-home { display: flex; justify-content: center; width: 100% }
        .frame.at-home header { flex-direction: column; gap: 36px }
        .logo { --size: 130px; gap: 14px; padding: 34px 44px 40px; border-radius: 44px }
        header::after { content: "Can you break the code?"; font: bold 56px sans-serif; white-space: nowrap }`,
    });
    await take(player, "web/public/preview.png");
  });
});
