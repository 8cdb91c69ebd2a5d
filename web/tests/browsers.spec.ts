import { test } from "@playwright/test";
import { expect, ID, SECRET } from "./player";
import { Site } from "./site";
import { Browser, DRIVERS } from "./webdriver";

test.skip(process.platform !== "linux", "The drivers are started under Xvfb, which is for Linux.");

for (const [name, driver] of Object.entries(DRIVERS)) {
  test(`in ${name} a game outlasts a reload, a return, a second tab and the network`, async () => {
    test.slow();
    const site = new Site();
    await site.start();
    const browser = await Browser.start(driver);
    try {
      await browser.go(`${site.url}#game=${ID}`);
      await browser.expectRows(0);
      await browser.play("1122");
      await browser.expectRows(1);
      await browser.call("/refresh", {});
      await browser.expectRows(1);

      // The page that was left is frozen, and must not keep the storage from the new one.
      await browser.play("1133");
      await browser.expectRows(2);
      await browser.go(`${site.url}icon.svg`);
      await browser.go(site.url);
      await browser.expectRows(2);
      await browser.play("1144");
      await browser.expectRows(3);
      await browser.go(`${site.url}icon.svg`);
      await browser.call("/back", {});
      await browser.expectRows(3);

      const first = await browser.call<string>("/window");
      const second = await browser.call<{ handle: string }>("/window/new", { type: "tab" });
      await browser.call("/window", { handle: second.handle });
      await browser.go(site.url);
      await browser.expectRows(3);
      await browser.play("1155");
      await browser.expectRows(4);
      await browser.call("/window", { handle: first });
      await browser.expectRows(4);

      await expect
        .poll(() => browser.evaluate("navigator.serviceWorker.controller?.state"))
        .toBe("activated");
      site.stop();
      // Firefox's driver refreshes past the service worker, so the page is opened anew instead.
      await browser.go("about:blank");
      await browser.go(site.url);
      await browser.expectRows(4);
      await browser.play(SECRET);
      await expect.poll(() => browser.evaluate("document.body.textContent")).toContain("Skill: ");
    } finally {
      browser.stop();
      site.stop();
    }
  });
}
