// What the site needs to be shared, installed and handed on.

import { expect, test } from "./player";

test("the link's preview and the icons are pictures of their stated sizes", async ({
  player,
  page,
  site,
}) => {
  const sizeOf = async (name: string) => {
    const png = await (await page.request.get(site.url + name)).body();
    return `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
  };
  await player.open();
  const preview = await page.locator("meta[property='og:image']").getAttribute("content");
  expect(await sizeOf(preview!)).toBe("1200x630");
  const manifest = await page.request.get(`${site.url}manifest.webmanifest`);
  const { icons } = (await manifest.json()) as {
    icons: { src: string; sizes: string; purpose?: string }[];
  };
  expect(icons.find(({ purpose }) => purpose === "maskable")?.sizes).toBe("512x512");
  for (const { src, sizes } of icons.filter(({ src }) => src.endsWith(".png")))
    expect(await sizeOf(src)).toBe(sizes);
});

test("the settings link to the licenses", async ({ player, page }) => {
  await player.open("settings");
  await player.entry("Licenses").click();
  await expect(page.locator("body")).toContainText(
    /preact.*Permission is hereby granted.*serde_json/s,
  );
});
