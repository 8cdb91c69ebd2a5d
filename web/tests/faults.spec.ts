import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { oldestBrowsers } from "../browsers";
import { expect, ID, PHONE, score, SECRET, test } from "./player";

interface Replaced {
  workerScript: string | undefined;
}

/** The workers of this tab run `script` in place of the solver, until `mendWorker` is called. */
async function replaceWorker(page: Page, script: string): Promise<void> {
  await page.addInitScript((workerScript) => {
    const replaced: Replaced = Object.assign(window, { workerScript });
    window.Worker = class extends Worker {
      constructor(url: string | URL, options?: WorkerOptions) {
        const script = replaced.workerScript;
        const file = new Blob([script ?? ""], { type: "text/javascript" });
        super(script === undefined ? url : URL.createObjectURL(file), options);
      }
    };
  }, script);
}

function mendWorker(page: Page): Promise<unknown> {
  return page.evaluate(() => ((window as unknown as Replaced).workerScript = undefined));
}

test("a failed worker gives a message, loses nothing, and can be tried again", async ({
  player,
  page,
}) => {
  await replaceWorker(page, `onmessage = () => postMessage({ failure: "Out of memory." });`);
  await player.open(`game=${ID}`);
  await player.play("1122", SECRET);
  await expect(player.alert).toContainText("The solver could not finish");
  await player.reload();
  await expect(player.notes).toContainText("You win");
  await expect(player.alert).toContainText("The solver could not finish");
  await mendWorker(page);
  await player.button("Try again").click();
  await player.expectReview();
  await expect(player.alert).toBeEmpty();
});

test("a worker that never starts is not waited for without end", async ({ player, page }) => {
  await replaceWorker(page, "");
  await page.clock.install();
  await player.open(`game=${ID}`);
  await player.play(SECRET);
  await page.clock.fastForward(30_000);
  await expect(player.alert).toContainText("does not start");
});

test("a late answer of the solver leaves a refusal in sight", async ({ player, page }) => {
  await page.addInitScript(() => {
    const released = new Promise((resolve) => addEventListener("release", resolve));
    window.Worker = class extends Worker {
      override postMessage(message: unknown): void {
        void released.then(() => super.postMessage(message));
      }
    };
  });
  await player.open(`game=${ID}`);
  await player.play("1111");
  await page.keyboard.type("h2\n");
  await expect(player.alert).toContainText("The row still needs 3 pegs.");
  await expect(player.notes).not.toContainText("625 codes remain");
  await page.evaluate(() => dispatchEvent(new Event("release")));
  await expect(player.notes).toContainText("625 codes remain");
  await expect(player.alert).toContainText("The row still needs 3 pegs.");
  await player.place("3");
  await expect(player.alert).toBeEmpty();
});

test("work that does not end shows progress, and can be cancelled", async ({ player, page }) => {
  await replaceWorker(page, "onmessage = () => postMessage(0.25);");
  await player.open("adversary");
  await player.place("1122");
  await player.press("Submit", "Enter");
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "0.25");
  await player.press("Cancel", "Escape");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await player.expectDraft("1122");
  await player.press("Hint", "h");
  await player.button("Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await mendWorker(page);
  await player.press("Submit", "Enter");
  await player.expectRows(1);
});

test("a browser without WebAssembly SIMD is told so", async ({ player, page }) => {
  await page.addInitScript(() => {
    const refuse = () => Promise.reject(new WebAssembly.CompileError("invalid value type 's128'"));
    Object.assign(WebAssembly, {
      compile: refuse,
      compileStreaming: refuse,
      validate: () => false,
    });
  });
  await player.open();
  await expect(page.getByRole("main")).toContainText("lacks WebAssembly SIMD");
  await expect(page.getByRole("main")).toContainText(oldestBrowsers);
});

test("a browser that is too old for the styles is told which ones will do", async ({
  page,
  site,
}) => {
  site.alter = (name, body) =>
    name.endsWith(".css") ? Buffer.from(body.toString().replaceAll(":has(", ":unknown(")) : body;
  await page.goto(site.url);
  await expect(page.getByText("too old for Mastermind")).toBeVisible();
  await expect(page.locator("body")).toContainText(oldestBrowsers);
  await expect(page.getByText("Setting up the board")).toBeHidden();
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("the manual names the browsers and the Node.js that the build is set up for", () => {
  const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
  const { engines } = JSON.parse(read("../package.json")) as { engines: { node: string } };
  expect(read("../../docs/web.md")).toContain(oldestBrowsers);
  expect(read("../../docs/web.md")).toContain(engines.node);
});

test("an engine that does not arrive is not blamed on the browser", async ({
  player,
  site,
  page,
}) => {
  site.alter = (name, body) => (name.endsWith(".wasm") ? Promise.reject(new Error("Gone")) : body);
  await player.open();
  await expect(page.getByRole("main")).toContainText("could not be loaded");
  await page.evaluate(
    () =>
      new Promise(
        (resolve) => (
          addEventListener("hashchange", () => setTimeout(resolve)),
          (location.hash = "menu")
        ),
      ),
  );
  await expect(page.getByRole("main")).toContainText("could not be loaded");
});

test("a page sent in place of the engine is not blamed on the browser", async ({
  player,
  page,
}) => {
  await page.route("**/*.wasm", (route) =>
    route.fulfill({ contentType: "text/html", body: "<p>Please log in" }),
  );
  await player.open();
  await expect(page.getByRole("main")).toContainText("sent a page in place of the engine");
});

test("the content security policy allows no other origin", async ({ player, page }) => {
  await player.open();
  const policy = await page
    .locator("meta[http-equiv=Content-Security-Policy]")
    .getAttribute("content");
  expect(policy).toContain("default-src 'self';");
  expect(policy?.replace("worker-src 'self' blob:;", "")).not.toMatch(/[*:]|'unsafe-/);
});

test.describe("once installed", () => {
  test.use({ serviceWorkers: "allow" });

  test.beforeEach(async ({ player, page }) => {
    await player.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  });

  test("it plays and reviews offline", async ({ player, site, context }) => {
    site.stop();
    await context.setOffline(true);
    await player.open(`game=${ID}`);
    await player.play("1122", SECRET);
    await player.expectReview();
  });

  test("a link with a query opens offline", async ({ player, site, page }) => {
    site.stop();
    await page.goto(`${site.url}?from=chat#game=${ID}`);
    await player.play(SECRET);
    await expect(player.notes).toContainText("You win");
  });

  test("a row typed before there is a board is played", async ({ player, site, page }) => {
    await page.addInitScript(() => {
      const compile = WebAssembly.compileStreaming.bind(WebAssembly);
      const typed = new Promise((resolve) =>
        addEventListener("keyup", ({ key }) => key === "Enter" && resolve(key)),
      );
      WebAssembly.compileStreaming = (response) => typed.then(() => compile(response));
    });
    await page.goto("about:blank");
    await page.goto(`${site.url}#game=${ID}`);
    await page.keyboard.type("1122\n");
    await player.expectRows(1);
  });

  test("a new release waits for a tap, which keeps the place", async ({ player, site, page }) => {
    await player.place("12");
    site.alter = (name, body) => (name === "sw.js" ? `${body.toString()}\n// A new release` : body);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
      .toBe("installed");
    await player.play("34");
    await player.place("5");
    await player.look();
    await Promise.all([page.waitForEvent("load"), player.button("Update").click()]);
    await player.expectDraft("5...");
    expect(await player.rows()).toMatchObject([{ guess: "1234" }]);
    await expect(player.alert).toBeEmpty();
  });

  test("a tab's solver starts after another tab's update has removed the old release", async ({
    player,
    site,
    page,
  }) => {
    // The tab has no worker until after the update, as when its last job was cancelled.
    await replaceWorker(page, `onmessage = () => postMessage({ failure: "Out of memory." });`);
    await player.open(`game=${ID}`);
    await player.play("1111");
    const other = await player.secondTab("menu");
    // The new release has none of the old one's scripts.
    site.alter = (name, body) => {
      if (name === "sw.js") return body.toString().replace(/\{url:"assets[^}]*\.js"[^}]*\},?/g, "");
      return name.startsWith("assets") ? Promise.reject(new Error("Gone")) : body;
    };
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await other.button("Update").click();
    const cachedScripts = () =>
      page.evaluate(async () => {
        const cache = await caches.open((await caches.keys())[0] ?? "");
        return (await cache.keys()).filter(({ url }) => url.includes(".js"));
      });
    await expect.poll(cachedScripts).toEqual([]);

    await mendWorker(page);
    await player.press("Hint", "h");
    await expect(player.notes).toContainText("625 codes remain");
  });

  test("its manifest has its icons", async ({ site, request }) => {
    const { icons } = (await (await request.get(`${site.url}manifest.webmanifest`)).json()) as {
      icons: { src: string }[];
    };
    expect(icons).not.toEqual([]);
    for (const { src } of icons) await expect(await request.get(site.url + src)).toBeOK();
  });
});

test.describe("on a first visit", () => {
  test.use(PHONE);

  test("the board that shows while the engine downloads takes no input", async ({
    player,
    site,
    page,
  }) => {
    let release = () => {};
    const played = new Promise<void>((resolve) => (release = resolve));
    site.alter = (name, body) => (name.endsWith(".wasm") ? played.then(() => body) : body);
    await page.goto(`${site.url}#game=${ID}`, { waitUntil: "domcontentloaded" });
    await page.locator(".palette button").last().tap({ force: true });
    await page.keyboard.type("34");
    release();
    await player.expectStarted();
    await page.keyboard.type("1122\n");
    await player.expectRows(1);
    expect(await player.rows()).toEqual([score(SECRET, "1122")]);
  });
});

test("a browser with WebAssembly switched off is told so, and not that it is old", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await player.open();
  await expect(page.getByRole("main")).toContainText("WebAssembly is switched off");
  await expect(page.getByRole("main")).not.toContainText(oldestBrowsers);
});

test("while a browser refuses to write its history, play goes on, and the address catches up", async ({
  player,
  page,
}) => {
  await player.open("more");
  await page.evaluate(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException("more than 100 times per 10 seconds", "SecurityError");
    };
  });
  await player.use(player.entry("Analysis"));
  await player.place("1122");
  await player.use(player.button(/^1 black and 0 white/));
  await player.expectRows(1);
  await expect(player.alert).toBeEmpty();
  await page.evaluate(() => Reflect.deleteProperty(history, "replaceState"));
  await expect(page).toHaveURL(/#solve=1122=1,0$/);
});
