import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { expect, ID, score, SECRET, test, type Player } from "./player";

const gamesIn = (file: string) => (JSON.parse(file) as { games: unknown[] }).games;

test("a tab that is behind plays nothing, and catches up", async ({ player }) => {
  await player.open(`game=${ID}`);
  await player.play("1122");
  const other = await player.secondTab();
  await other.play("3344");
  await player.place("5");
  await expect(player.alert).toContainText("another tab");
  expect(await player.rows()).toEqual([score(SECRET, "1122"), score(SECRET, "3344")]);
  await player.play(SECRET);
  await other.place("6");
  await expect(other.notes).toContainText("You win");
  await other.choose("History");
  await expect(other.games).toHaveText([/won in 3/]);
});

test("a tab that only looks at a game does not put the other behind", async ({ player }) => {
  await player.open(`game=${ID}`);
  await player.play("1122");
  const other = await player.secondTab();
  await other.menu();
  await player.play(SECRET);
  await expect(player.alert).toBeEmpty();
});

test("two tabs on two games keep both", async ({ player }) => {
  await player.open(`game=${ID}`);
  const other = await player.secondTab("adversary");
  await Promise.all([player.play("1122", SECRET), other.play("1122")]);
  await player.open("history");
  await expect(player.games).toHaveCount(2);
  await expect(player.games.filter({ hasText: /won in 2|unfinished after 1/ })).toHaveCount(2);
});

test("persistent storage is asked for once the third game has ended", async ({ player, page }) => {
  await player.open();
  await page.evaluate(() => {
    navigator.storage.persist = () => {
      document.body.dataset.asked = "yes";
      return Promise.reject(new TypeError("Refused"));
    };
  });
  for (let game = 0; game < 3; game++) {
    await expect(page.locator("body")).not.toHaveAttribute("data-asked");
    if (game > 0) await player.use(player.button("New game"));
    await player.giveUp();
  }
  await expect(page.locator("body")).toHaveAttribute("data-asked", "yes");
});

test("games go to the terminal and come back played on", async ({ player, terminal }, info) => {
  await player.open(`game=${ID}`);
  await player.play("1122");
  await player.choose("History");
  const file = info.outputPath("games.json");
  writeFileSync(file, await player.export());
  expect(terminal(["import", file])).toContain("Added 1 game");
  expect(terminal(["resume"], `${SECRET}\n`)).toContain("You win");
  terminal(["daily", "--save"], "0\n");
  const returned = terminal(["export"]);

  await player.import(returned);
  await expect(player.alert).toContainText("Added 1 game; brought 1 up to date.");
  await player.import(returned);
  await expect(player.alert).toContainText("Added 0 games; had 2 already.");
  await player.reload();
  await expect(player.games).toHaveText([/Daily.*gave up/, /won in 2/]);
  expect(gamesIn(await player.export())).toEqual(gamesIn(returned));
});

test("a bad file is refused with its cause, and changes nothing", async ({
  player,
  terminal,
}, info) => {
  await player.open(`game=${ID}`);
  await player.play(SECRET);
  await player.choose("History");
  const before = await player.export();
  terminal(["daily", "--save"], "0\n");
  const [good] = gamesIn(terminal(["export"])) as object[];
  const huge = info.outputPath("huge.json");
  writeFileSync(huge, before);
  truncateSync(huge, 400_000_001);
  const causes: [Parameters<typeof player.import>[0], string][] = [
    ["<b>no games</b>", "not a file of exported games"],
    ['{"format":99}', "format 99"],
    [before.slice(0, -20), "cut off"],
    [JSON.stringify({ format: 1, games: [good, { ...good, secret: "9999" }] }), "game 2 in it"],
    [{ path: huge }, "larger than 400 MB"],
  ];
  for (const [file, cause] of causes) {
    await player.import(file);
    await expect(player.alert).toContainText(cause);
  }
  await player.reload();
  expect(await player.export()).toBe(before);
});

// Never write these files anew: they stand for what is on people's devices.
const fixture = (name: string) =>
  JSON.parse(readFileSync(new URL(`cases/${name}`, import.meta.url), "utf8")) as object[];
const FORMAT_1 = fixture("store-1.json");

async function store({ page, site }: Player, entries: object[], format = 1): Promise<void> {
  // A file of the site that does not start the app.
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate(
    ([entries, format]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("mastermind", format);
        opening.onupgradeneeded = () => {
          const store = opening.result.createObjectStore("entries", { keyPath: "key" });
          const indexes = [["open", "tags"], ["open", "tags", "ended"], []][format - 1]!;
          for (const index of ["changed", ...indexes])
            store.createIndex(index, index, { multiEntry: index === "tags" });
          for (const entry of entries) store.put(entry);
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    [entries, format] as const,
  );
}

for (const format of [2, 3])
  test(`stored format ${format} opens whole`, async ({ player }) => {
    const entries = fixture(`store-${format}.json`) as { key: unknown; json: string }[];
    await store(player, entries, format);
    await player.open("history");
    const games = entries.filter(({ key }) => typeof key === "number");
    expect(gamesIn(await player.export())).toMatchObject(
      games.map(({ json }) => (JSON.parse(json) as { game: object }).game),
    );
    await expect(player.alert).toBeEmpty();
  });

test("games and drills that name a habit which was dropped still open", async ({ player }) => {
  const [first] = fixture("store-2.json") as { json: string }[];
  const game = JSON.parse(first!.json) as { game: { rules: object } };
  const reviewed = { ...game, loss: [0.2, 3], habits: [["too-many-colors", 0.2]] };
  const drill = {
    rules: game.game.rules,
    position: "1122=0,0",
    origin: [1, "1111"],
    habit: "asked-again",
    loss: 9,
    needed: 1,
  };
  const drills = { key: "drills", open: null, json: JSON.stringify([drill]), changed: 1 };
  await store(player, [{ ...first, json: JSON.stringify(reviewed) }, drills], 2);
  await player.open("train");
  await expect(player.title).toContainText("from your game 1");
  await player.choose("History");
  await expect(player.games).toHaveCount(1);
  await expect(player.alert).toBeEmpty();
});

test("the games of stored format 1 keep the order in which they ended", async ({ player }) => {
  await store(player, FORMAT_1);
  await player.open("history");
  const games = gamesIn(await player.export()) as { ended_us: number | null }[];
  const ends = games.flatMap(({ ended_us }) => ended_us ?? []);
  expect(new Set(ends).size).toBe(6);
  expect(ends).toEqual([...ends].sort((a, b) => a - b));
});

test("stored format 1 opens whole", async ({ player, page }) => {
  await store(player, FORMAT_1);
  await player.open();
  await expect(player.alert).toBeEmpty();
  await expect(page.getByRole("heading", { name: "How to play" })).toBeHidden();
  await player.expectRows(1);
  await player.expectDraft("15..");
  await expect(player.peg(1)).toHaveAccessibleName(/held/);
  await expect(player.palette.last()).toHaveAccessibleName(/crossed out/);
  await player.choose("History");
  await expect(player.alert).toBeEmpty();
  await expect(player.games).toHaveText([
    /7\. Computer.*unfinished after 1\*/,
    /6\. Match.*won in 1/,
    /5\. Friend.*won in 1/,
    /4\. Puzzle.*solved/,
    /3\. Adversary.*gave up after 1/,
    /2\. Daily.*gave up/,
    /1\. Challenge.*won in 3/,
  ]);
  await player.choose("Drills");
  await expect(player.title).toContainText("from your game 1");
  await player.choose("Set each rule");
  await expect(page.getByLabel("Games in a match")).toHaveValue("2");
  await player.choose("Settings");
  for (const [label, value] of Object.entries({
    Coach: "on",
    "Pegs show": "initials",
  })) {
    await expect(page.getByLabel(label, { exact: true })).toHaveValue(value);
  }
});

test("a damaged entry is left out with a warning, and the others open", async ({ player }) => {
  await store(player, [...FORMAT_1, { key: 3, open: null, tags: [], json: "{", changed: 1 }]);
  await player.open("history");
  await expect(player.alert).toContainText("game 3");
  await expect(player.games).toHaveCount(6);
  expect(gamesIn(await player.export("mastermind-games-partial.json"))).toHaveLength(6);
  await expect(player.page.getByRole("status")).toContainText("it lacks 1 damaged game");
});

test("a link finds the earlier games that it depends on", async ({ player }) => {
  await player.open(`game=${ID}`);
  await player.play(SECRET);
  await player.open("daily");
  await player.giveUp();
  await player.open("adversary");
  await player.play("1122");
  await player.open("daily");
  await expect(player.notes).toContainText("You lose");
  await player.open(`game=${ID}`);
  await player.play(SECRET);
  await player.open("history");
  await expect(player.games).toHaveText([/won in 1\*/, /unfinished/, /gave up/, /won in 1(?!\*)/]);
});

test("a friend's code outlasts a reload before the first guess", async ({ player, page }) => {
  await player.open("friend");
  await player.setSecret(SECRET);
  await expect(page.getByRole("heading", { name: "Player 2" })).toBeVisible();
  await player.reload();
  await player.play(SECRET);
  await expect(player.notes).toContainText("You win");
});

test("a daily that is left open overnight can be finished, and offers the new one", async ({
  player,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2026, 0, 31, 23));
  await player.open("daily");
  await player.play("1122");
  await page.clock.setFixedTime(new Date(2026, 1, 1, 8));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(player.notes).toContainText("You can still finish this one");
  await player.play("6366");
  await player.reload();
  await expect(player.notes).toContainText("You win");
  await player.use(player.button("Today"));
  await expect(page.getByRole("banner")).toContainText("February 1");
});

test("the time of a long think outlasts a reload", async ({ player, page }) => {
  await page.clock.install();
  await player.open(`game=${ID}`);
  await player.play("1122");
  await page.clock.fastForward("07:00");
  await player.reload();
  await player.play(SECRET);
  await expect(page.getByRole("banner")).toContainText(/Time [78]:\d\d/);
});

test("a shared day has the classic code, whatever rules are chosen", async ({ player }) => {
  await player.open();
  await player.playWith({ Pegs: "5", Colors: "8" });
  await player.open("daily=2026-01-31");
  await player.play("6366");
  await expect(player.notes).toContainText("You win");
});
