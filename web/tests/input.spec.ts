import type { Locator } from "@playwright/test";
import { expect, ID, PHONE, SECRET, test, type Player } from "./player";

/** Puts a finger down on `from`, and lifts it after `meanwhile`. */
async function touch(
  { page }: Player,
  from: Locator,
  meanwhile: (moveTo: (to: Locator) => Promise<unknown>) => Promise<unknown>,
) {
  const screen = await page.context().newCDPSession(page);
  const at = async (type: "touchStart" | "touchMove", control: Locator) => {
    const { x, y, width, height } = (await control.boundingBox())!;
    return screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
    });
  };
  await at("touchStart", from);
  await meanwhile((to) => at("touchMove", to));
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test.beforeEach(({ player }) => player.open(`game=${ID}`));

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a color and a peg can be dragged, and a peg tapped to change it", async ({ player }) => {
    await touch(player, player.palette.nth(4), (moveTo) => moveTo(player.peg(3)));
    await player.expectDraft("..5.");
    await touch(player, player.peg(3), (moveTo) => moveTo(player.peg(1)));
    await player.expectDraft("5.5.");
    await touch(player, player.palette.nth(1), (moveTo) => moveTo(player.title));
    await player.peg(3).tap();
    await player.place("6");
    await player.expectDraft("5.6.");
  });

  test("a long press holds a peg for the next row", async ({ player }) => {
    await player.place("4122");
    await player.expectDraft("4122");
    await touch(player, player.peg(1), () => expect(player.peg(1)).toHaveAccessibleName(/held/));
    await player.button("Submit").tap();
    await player.expectDraft("4...");
    await player.place("3");
    await player.expectDraft("43..");
  });

  test("a slow tap on a color places it", async ({ player, page }) => {
    await touch(player, player.palette.first(), () => page.waitForTimeout(1200));
    await player.expectDraft("1...");
    await expect(player.palette.first()).not.toHaveAccessibleName(/crossed out/);
  });

  test("pegs and answers make sounds until the switch turns them off for good", async ({
    player,
    page,
  }) => {
    const countTones = () => {
      OscillatorNode.prototype.start = () => {
        document.body.dataset.tones = String(Number(document.body.dataset.tones ?? 0) + 1);
      };
      OscillatorNode.prototype.stop = () => undefined;
    };
    await page.evaluate(countTones);
    await player.place("1");
    await expect(page.locator("body")).toHaveAttribute("data-tones", "1");
    await player.button("Sound").tap();
    await player.reload();
    await page.evaluate(countTones);
    await player.place("122");
    await player.expectDraft("1122");
    await expect(player.button("Sound")).toHaveAttribute("aria-pressed", "false");
    await expect(page.locator("body")).not.toHaveAttribute("data-tones");
  });

  test("a double tap on Submit leaves the result in sight", async ({ player, page }) => {
    await player.place(SECRET);
    const { x, y, width } = (await player.button("Submit").boundingBox())!;
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 1000);
    await page.touchscreen.tap(x + width - 20, y + 20);
    await expect(player.button("New game")).toBeVisible();
    await page.touchscreen.tap(x + width - 20, y + 20);
    await page.clock.resume();
    await player.expectReview();
  });

  test("the reason for a move, and the answers of an analysis, need no scrolling", async ({
    player,
    page,
  }) => {
    await player.play("1123", "1111", "2222", "5555", "6666", "3333", SECRET);
    await expect(player.board.locator(".won")).toBeInViewport({ ratio: 0.99 });
    await player.expectReview();
    await expect(player.notes.getByText(/^A blunder/)).toBeInViewport({ ratio: 0.99 });
    await player.use(player.button(/^Row 7/));
    await player.use(player.button("Analyze"));
    await expect(page.locator(".answers button").first()).toBeInViewport({ ratio: 0.99 });
  });

  test("a tap presses a button once, and a thumb that slides off does not", async ({ player }) => {
    await player.place("4122");
    await touch(player, player.button("Submit"), (moveTo) => moveTo(player.title));
    await player.button("Erase").tap();
    await player.place("6");
    await player.expectDraft("4126");
    await player.expectRows(0);
  });

  test("a classic game needs no scrolling, and its targets have 44 px", async ({
    player,
    page,
  }) => {
    const expectFit = async () => {
      const scrolling = await page.evaluate(() =>
        [document.documentElement, document.querySelector("[aria-label=Rows]")!].map((box) => [
          box.scrollWidth - box.clientWidth,
          box.scrollHeight - box.clientHeight,
        ]),
      );
      // One pixel is allowed, because each of these sizes is rounded on its own.
      expect(Math.max(...scrolling.flat())).toBeLessThanOrEqual(1);
      const named = [
        player.button("Submit"),
        player.button("Erase"),
        player.button("Hint"),
        player.button("Tools"),
      ];
      for (const target of [
        ...(await player.palette.all()),
        ...[1, 2, 3, 4].map((place) => player.peg(place)),
        ...named,
      ]) {
        await expect(target).toBeInViewport({ ratio: 0.99 });
        const { width, height } = (await target.boundingBox())!;
        expect(Math.min(width, height), String(target)).toBeGreaterThanOrEqual(44);
      }
    };
    await player.button("Close How to play").tap();
    await expect(player.button("Close How to play")).toBeHidden();
    await expectFit();
    await page.keyboard.type(
      ["1111", "2222", "3333", "4444", "5555", "6666", "1122", "1133", "1144", ""].join("\n"),
    );
    await player.expectRows(9);
    await expectFit();
    await player.play("1155");
    await player.expectReview();
    await expect(page.getByText("You lose")).toBeInViewport({ ratio: 0.99 });
    await expect(player.notes.locator(".card .note").first()).toBeInViewport();
  });

  test("How to play leaves a first puzzle its room, and comes when asked for", async ({
    player,
    page,
  }) => {
    await player.open("puzzle=hard");
    await expect(player.peg(1)).toBeVisible();
    await expect(page.getByRole("heading", { name: "How to play" })).toBeHidden();
    await player.tool("How to play", "");
    await expect(player.notes).toContainText("4 pegs in 10 guesses");
  });

  test("a page opens at its top, however far the menu was scrolled", async ({ player, page }) => {
    await player.choose("Set each rule");
    await expect(page.getByLabel("Pegs", { exact: true })).toBeInViewport({ ratio: 0.99 });
  });

  test("the guess of a hint can be laid out", async ({ player }) => {
    await player.button("Hint").tap();
    await expect(player.notes).toContainText("1296 codes");
    await player.use(player.button("Last hint"));
    await player.use(player.button("Lay it out"));
    await player.expectDraft("1123");
  });
});

test.describe("on a phone held sideways", () => {
  test.use({ ...PHONE, viewport: { width: 640, height: 360 } });

  test("the row in play and all that fills it stay in sight", async ({ player }) => {
    await player.play("1111", "2222", "3333", "4444", "5555", "6666", "1122", "1133");
    for (const target of [
      ...(await player.palette.all()),
      player.peg(1),
      player.peg(4),
      player.button("Submit"),
    ]) {
      await expect(target).toBeInViewport({ ratio: 0.99 });
    }
  });
});

test("a pasted code fills the row, and other text is refused", async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const paste = async (text: string) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press("Control+v");
  };
  await paste("1 2 3 4\r\n");
  await player.expectDraft("1234");
  await paste("1294");
  await expect(player.alert).toContainText("9");
  await player.expectDraft("1234");
});

test("the keys of the terminal's board edit the row", async ({ player, page: { keyboard } }) => {
  const steps: [string[], string][] = [
    [["1", "2", "3", "Backspace"], "12.."],
    [["f"], "1222"],
    [["Home", "ArrowDown", "ArrowRight", "Delete"], "2.22"],
    [["5", "Home", " ", "Enter"], "2..."],
    [["d"], "2522"],
  ];
  for (const [keys, draft] of steps) {
    for (const key of keys) await keyboard.press(key);
    await player.expectDraft(draft);
  }
  await keyboard.type("x6");
  await expect(player.palette.last()).toHaveAccessibleName(/crossed out/);
});

test("the menu key crosses out a color, and brings it back", async ({ player }) => {
  await player.palette.first().press("ContextMenu");
  await expect(player.palette.first()).toHaveAccessibleName(/crossed out/);
  await player.palette.first().press("ContextMenu");
  await expect(player.palette.first()).not.toHaveAccessibleName(/crossed out/);
});

test("Enter submits the row after clicks, and each row is announced", async ({ player, page }) => {
  for (const color of [3, 2, 3, 0]) await player.palette.nth(color).click();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toHaveText(
    /^Row 1: .*2 in the right place, 1 in a wrong place/,
  );
});

test("keys that come faster than the page answers keep their meaning", async ({ player, page }) => {
  const burst = (keys: string[]) =>
    page.evaluate(
      (keys) =>
        keys.forEach((key) =>
          document.activeElement?.dispatchEvent(
            new KeyboardEvent("keydown", { key, bubbles: true }),
          ),
        ),
      keys,
    );
  await burst([..."1122", "Enter", "u", "n", ...SECRET.slice(0, 2)]);
  await player.expectDraft("43..");
  await expect(page.getByRole("dialog")).toBeHidden();
  await burst(["u", "y"]);
  await expect(player.notes).toContainText("You lose");
  await player.choose("Adversary");
  await burst([..."1122", "Enter", ..."3344", "Enter", "5"]);
  await player.expectRows(2);
  await player.expectDraft("5...");
});

test("function keys and shortcuts are left to the browser", async ({ page }) => {
  const taken = await page.evaluate(() => {
    const keys = [...Array(12).keys()].map((index) => ({ key: `F${index + 1}` }));
    const isTaken = (key: KeyboardEventInit) =>
      !document.body.dispatchEvent(
        new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }),
      );
    return [...keys, { key: "h", ctrlKey: true }, { key: "Tab" }, { key: "1" }].filter(isTaken);
  });
  expect(taken).toEqual([{ key: "1" }]);
});

test("Enter presses the highlighted button, in a question and after a peg was in focus", async ({
  player,
  page,
}) => {
  await page.keyboard.press("u");
  await expect(player.button("Play on")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  await player.peg(2).press("Enter");
  await page.keyboard.type("1234\n");
  await player.expectRows(1);
  expect(await player.rows()).toMatchObject([{ guess: "4123" }]);
});

test("a key acts on the peg that has the focus, and tabbing past the row changes nothing", async ({
  player,
  page,
}) => {
  await player.place("1234");
  await player.peg(2).focus();
  await page.keyboard.press("Delete");
  await player.expectDraft("1.34");
  await player.peg(1).focus();
  const isOnBlue = () => player.palette.first().evaluate((blue) => blue === document.activeElement);
  while (!(await isOnBlue())) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await player.expectDraft("1134");
});

test("scroll keys scroll the notes or a long board, and place no peg", async ({ player, page }) => {
  await player.playWith({ Guesses: "60" });
  const rows = page.getByRole("list", { name: "Rows" });
  await page.keyboard.press("PageDown");
  await expect(rows).not.toHaveJSProperty("scrollTop", 0);
  await page.keyboard.press("PageUp");
  await expect(rows).toHaveJSProperty("scrollTop", 0);
  await player.notes.focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type("2");
  await player.expectDraft("2...");
});
