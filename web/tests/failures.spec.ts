// The storage fails, and comes back.

import type { Page } from "@playwright/test";
import { expect, ID, SECRET, test, type Player } from "./player";

type Failure = "full" | "aborted" | "refused" | "none";

interface Faulty {
  failure: Failure;
  connection: IDBDatabase;
}

/** From now on, each page of this tab meets `failure` until `fail` names another. */
async function prepare(page: Page, failure: Failure): Promise<void> {
  await page.addInitScript((failure) => {
    const faulty = Object.assign(window, { failure }) as unknown as Faulty;
    const before = <T extends object>(owner: T, name: keyof T, act: (self: T) => void) => {
      const original = owner[name] as (...values: unknown[]) => unknown;
      Reflect.set(owner, name, function (this: T, ...values: unknown[]) {
        act(this);
        return original.apply(this, values);
      });
    };
    before(IDBFactory.prototype, "open", () => {
      if (faulty.failure === "refused") throw new DOMException("Refused", "SecurityError");
    });
    before(IDBDatabase.prototype, "transaction", (database) => (faulty.connection = database));
    before(IDBObjectStore.prototype, "put", () => {
      if (faulty.failure === "full") throw new DOMException("Full", "QuotaExceededError");
    });
    before(IDBTransaction.prototype, "commit", (transaction) => {
      if (faulty.failure === "aborted") transaction.abort();
    });
  }, failure);
}

function fail(page: Page, failure: Failure): Promise<unknown> {
  return page.evaluate((failure) => ((window as unknown as Faulty).failure = failure), failure);
}

/** Expects the history to list `games` in a tab that starts afresh. */
async function expectStored(player: Player, games: RegExp[]): Promise<void> {
  await expect((await player.secondTab("history")).games).toHaveText(games);
}

for (const failure of ["full", "aborted"] as const) {
  test(`games wait while writes are ${failure}, and are all stored later`, async ({
    player,
    page,
  }) => {
    await prepare(page, "none");
    await player.open("adversary");
    await player.play("1122");
    await fail(page, failure);
    await player.play("3344");
    await expect(player.alert).toContainText("Not saved yet: 1 game.");
    await player.enterId(ID);
    await player.play(SECRET);
    await player.choose("History");
    await expect(player.alert).toContainText("Not saved yet: 2 games.");
    expect(JSON.parse(await player.export())).toMatchObject({
      games: [{ moves: "1122 3344" }, { moves: SECRET }],
    });
    // The second tab's game takes the number that the waiting game had.
    await (await player.secondTab("daily")).giveUp();

    await fail(page, "none");
    await expect(player.alert).toBeEmpty();
    await expectStored(player, [/gave up/, /won in 1/, /unfinished after 2/]);
  });
}

test("an import is not reported while the storage is full", async ({ player, page, terminal }) => {
  terminal(["daily", "--save"], "0\n");
  await prepare(page, "none");
  await player.open("history");
  await fail(page, "full");
  await player.import(terminal(["export"]));
  await expect(player.alert).toContainText("not imported. This browser's storage is full");
  await expect(player.games).toHaveCount(0);
  await fail(page, "none");
  await player.import(terminal(["export"]));
  await expect(player.alert).toHaveText("Added 1 game.");
  await expectStored(player, [/gave up/]);
});

test("a connection that the browser has closed is opened again", async ({ player, page }) => {
  await prepare(page, "none");
  await player.open(`game=${ID}`);
  await player.play("1122");
  await page.evaluate(() => (window as unknown as Faulty).connection.close());
  await player.play(SECRET);
  await expect(player.alert).toBeEmpty();
  await expectStored(player, [/won in 2/]);
});

test("a storage that is refused at first gets the new games beside its old ones", async ({
  player,
  page,
}) => {
  await player.open("daily");
  await player.giveUp();
  await prepare(page, "refused");
  await player.open(`game=${ID}`);
  await expect(player.alert).toContainText("cannot be read");
  await player.play("1122");
  await fail(page, "none");
  await expect(player.alert).toBeEmpty();
  await player.play(SECRET);
  await expectStored(player, [/won in 2/, /gave up/]);
});

test("an export says that it is partial while the storage is refused", async ({ player, page }) => {
  await player.open("daily");
  await player.giveUp();
  await prepare(page, "refused");
  await player.open("history");
  await player.export("mastermind-games-partial.json");
  await expect(page.getByRole("status")).toContainText("This export is partial");
  await fail(page, "none");
  await expect(player.games).toHaveCount(1);
  expect(await player.export()).toContain("gave-up");
  await expect(page.getByRole("status")).not.toContainText("partial");
});

test("a page that holds the storage does not stop the game", async ({ player, page, site }) => {
  await player.open("menu");
  const holder = await page.context().newPage();
  await holder.goto(`${site.url}icon.svg`);
  await holder.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open("mastermind");
        opening.onsuccess = () => {
          const entries = opening.result.transaction("entries", "readwrite").objectStore("entries");
          const hold = () => resolve((entries.count().onsuccess = hold) && true);
          hold();
        };
      }),
  );
  await player.open(`game=${ID}`);
  await player.play("1122", SECRET);
  await expect(player.alert).toContainText("Not saved yet: 1 game.");
  await holder.close();
  await expect(player.alert).toBeEmpty();
  await expectStored(player, [/won in 2/]);
});

test("Safari's players are told once how to keep their games", async ({ player, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }),
  );
  for (const game of [1, 2, 3, 4]) {
    await player.open("new");
    await player.giveUp();
    if (game === 3) await expect(player.alert).toContainText("Home Screen");
    else await expect(player.alert).toBeEmpty();
  }
  await player.open(`game=${ID}`);
  await expect(player.alert).toContainText("Open what a friend sent");
  await player.choose("Open what");
  await page
    .getByLabel("Link or game ID")
    .fill("Try this: https://example.org/#daily-puzzle=2026-01-31");
  await player.use(player.button("Play"));
  await expect(page.getByRole("banner")).toContainText("January 31");
});
