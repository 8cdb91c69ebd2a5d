// Games leave and enter a browser that cannot download.

import type { Page } from "@playwright/test";
import { expect, PHONE, test, type Player } from "./player";

test.use(PHONE);

interface Sharing {
  shared?: File;
}

async function exportOneGame(player: Player): Promise<string> {
  await player.open("daily");
  await player.giveUp();
  await player.open("history");
  return player.export();
}

function giveShareSheet(page: Page, works: boolean): Promise<unknown> {
  return page.addInitScript((works) => {
    navigator.canShare = () => true;
    navigator.share = (data) => {
      if (!works) return Promise.reject(new DOMException("Refused", "NotAllowedError"));
      (window as Sharing).shared = data?.files?.[0];
      return Promise.resolve();
    };
  }, works);
}

test("an export can go to the share sheet", async ({ player, page }) => {
  await giveShareSheet(page, true);
  const text = await exportOneGame(player);
  await player.use(player.button("Share the file"));
  const shared = () =>
    page.evaluate(async () => {
      const file = (window as Sharing).shared;
      return [file?.name, await file?.text()];
    });
  await expect.poll(shared).toEqual(["mastermind-games.txt", text]);
});

test("an export that cannot be shared can be copied", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await giveShareSheet(page, false);
  const text = await exportOneGame(player);
  await player.use(player.button("Share the file"));
  await expect(page.getByRole("status")).toContainText("did not share");
  await player.use(player.button("Copy as text"));
  await expect(page.getByRole("status")).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
});

test("without a share sheet or a clipboard, the export is shown", async ({ player, page }) => {
  await page.addInitScript(() => {
    for (const name of ["share", "canShare", "clipboard"])
      Reflect.deleteProperty(Navigator.prototype, name);
  });
  const text = await exportOneGame(player);
  await player.use(player.button("Copy as text"));
  await expect(page.getByLabel("The text of the export")).toHaveValue(text);
  await expect(player.button("Share the file")).toBeHidden();
});

test("the text of an export can be imported", async ({ player, page, terminal }) => {
  terminal(["daily", "--save"], "0\n");
  await player.open("history");
  await player.use(page.getByText("Import a text"));
  await page.getByLabel("The text to import").fill(terminal(["export"]));
  await player.use(player.button("Add these games"));
  await expect(player.alert).toHaveText("Added 1 game.");
  await expect(player.games).toHaveText([/gave up/]);
});
