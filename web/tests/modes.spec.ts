// Every mode from its start to its end, once with a thumb and once with the keys.

import { expect, fitting, ID, PHONE, score, SECRET, test } from "./player";

for (const [hand, device] of Object.entries({ touch: PHONE, keyboard: {} })) {
  test.describe(`by ${hand}`, () => {
    test.use(device);

    test("a first visit shows the rules, and a game is won past them", async ({ player, page }) => {
      await player.open();
      const rules = page.getByRole("heading", { name: "How to play" });
      await expect(rules).toBeVisible();
      await player.solve();
      await expect(rules).toBeHidden();
      await player.press("New game", "Enter");
      await player.expectRows(0);
      await player.expectDraft("....");
    });

    test("two players: the code stays hidden until the rows run out", async ({ player }) => {
      await player.setRules({ Guesses: "2" });
      await player.choose("Here");
      await player.place("6543");
      await expect(player.button("Secret peg 4: set")).toBeVisible();
      await expect(player.board).not.toContainText("6543");
      await player.press("Set the code", "Enter");
      await expect(player.board.getByRole("img", { name: "The code is hidden" })).toBeVisible();
      await player.play("3456", "6534");
      expect(await player.rows()).toEqual([score("6543", "3456"), score("6543", "6534")]);
      await expect(player.notes).toContainText(/You lose.*6543/);
    });

    test("the computer breaks a code that the player scores", async ({ player, page }) => {
      await player.choose("The computer breaks your code");
      for (let count = 1, isBroken = false; !isBroken; count++) {
        await player.expectRows(count);
        const { black, white } = score(SECRET, (await player.rows())[count - 1]!.guess);
        for (let peg = 0; peg < black; peg++) await player.press("Right place", "b");
        for (let peg = 0; peg < white; peg++) await player.press("Wrong place", "w");
        await player.press("Submit", "Enter");
        isBroken = black === 4;
      }
      await expect(page.getByText(`The code is ${SECRET}`)).toBeVisible();
    });

    test("the computer breaks a code that is scored for the player", async ({ player }) => {
      await player.choose("The computer breaks your code: automatic");
      await player.setSecret(SECRET);
      await expect(player.notes).toContainText(`The code is ${SECRET}`);
      const rows = await player.rows();
      expect(rows).toEqual(rows.map(({ guess }) => score(SECRET, guess)));
    });

    test("the adversary holds out for five guesses", async ({ player }) => {
      await player.choose("Adversary");
      await player.solve();
      expect((await player.rows()).length).toBeGreaterThanOrEqual(5);
    });

    test("a match against the computer, with a reload between its games", async ({ player }) => {
      await player.setRules({ "Games in a match": "2" });
      await player.choose("Match: perfect");
      await expect(player.title).toHaveText("Match: game 1 of 2");
      await player.solve();
      await player.reload();
      await player.press("Next game", "Enter");
      await expect(player.button(/^Secret peg 1:/)).toBeVisible();
      await player.reload();
      await player.setSecret(SECRET);
      await expect(player.notes).toContainText(/wins? the match|match is a draw/);
    });

    test("a match between two people", async ({ player }) => {
      await player.setRules({ "Games in a match": "2" });
      await player.choose("Match: two people");
      await player.setSecret("1234");
      await player.play("1122", "1234");
      await player.press("Next game", "Enter");
      await player.setSecret("5566");
      await player.play("5566");
      await expect(player.notes).toContainText("Player 1 wins the match, 2 to 1.");
    });

    test("the daily code is the terminal's, and has one attempt", async ({ player, terminal }) => {
      await player.choose("Daily code");
      const day = new Date().toLocaleDateString("sv");
      const secret = /The secret was (\d{4})/.exec(terminal(["daily", "--date", day], "0\n"))![1]!;
      await player.play(secret);
      await expect(player.notes).toContainText("You win");
      const shared = await player.share("Share");
      expect(shared).toContain("●●●●");
      expect(shared).toContain(`${player.site.url}#result=`);
      await player.open("daily");
      await expect(player.notes).toContainText("You win");
    });

    test("a puzzle refuses a wrong answer and takes the one that fits", async ({ player }) => {
      await player.choose("Grade 1");
      await expect(player.peg(1)).toBeVisible();
      const rows = await player.rows();
      expect(fitting(rows)).toHaveLength(1);
      await player.reload();
      expect(await player.rows()).toEqual(rows);
      await player.place(rows[0]!.guess);
      await player.press("Submit", "Enter");
      await expect(player.alert).toContainText(/row/i);
      await player.solve();
      await player.press("Next puzzle", "Enter");
      await player.expectDraft("....");
    });

    test("a challenge becomes a link that opens its code", async ({ player }) => {
      // The query of the link that brought the sender here is not passed on.
      await player.page.goto(`${player.site.url}?fbclid=1#challenge`);
      await player.expectStarted();
      await player.setSecret(SECRET);
      await expect(player.notes).toContainText(ID);
      await player.reload();
      const link = (await player.share("Send the link")).split("\n").at(-1)!;
      expect(link).toBe(`${player.site.url}#game=${ID}`);
      await player.page.goto(link);
      await player.play(SECRET);
      await expect(player.notes).toContainText("You win");
    });

    test("a game ID with hints, a review, a retry, its analysis and a drill", async ({
      player,
      page,
    }) => {
      await player.open();
      await player.enterId(ID.toLowerCase());
      await player.play("1111", "1112");
      await player.press("Hint", "h");
      await expect(player.notes).toContainText("256 codes");
      await player.play(SECRET);
      await player.expectReview();

      const second = player.button(/^Row 2:/);
      await player.use(second);
      await expect(page.getByRole("heading", { name: /^Move 2/ })).toBeVisible();
      await player.press("Analyze", "a");
      await expect(page.getByRole("banner").getByText("625 codes remain")).toBeVisible();
      await player.use(player.button("Review").last());
      await player.press("Retry", "r");
      await expect(player.title).toContainText("Practice");
      await player.expectRows(1);
      await player.play(SECRET);
      await expect(player.notes).toContainText("You win");

      await player.choose("Drills");
      await expect(player.title).toContainText("from your game 1");
      await player.tool("Show the solution", "u");
      await player.press("Next drill", "Enter");
      await expect(player.title).toContainText("Drill 2");
    });

    test("a drill is solved with the terminal's best guess", async ({ player, terminal }) => {
      await player.choose("Drills");
      await expect(player.peg(1)).toBeVisible();
      const clues = (await player.rows()).map(
        ({ guess, black, white }) => `${guess}=${black},${white}`,
      );
      const { guesses } = JSON.parse(terminal(["solve", ...clues, "--top", "1", "--json"])) as {
        guesses: { guess: string }[];
      };
      await player.place(guesses[0]!.guess);
      await player.press("Submit", "Enter");
      await expect(player.notes).toContainText("Solved");
    });

    test("the coach judges each row, and the game counts as assisted", async ({ player }) => {
      await player.setRules({ Coach: "on" }, "Settings");
      await player.enterId(ID);
      await player.play("1111");
      await expect(player.board).toContainText(/Row 1: .*; (mistake|blunder)/);
      await player.play(SECRET);
      await player.choose("History");
      await expect(player.games).toHaveText([/won in 2\*/]);
    });

    test("the analysis board follows an answer, and steps back", async ({ player, page }) => {
      await player.choose("Analysis");
      await player.place("1122");
      await player.use(player.button(/: 256$/).first());
      await player.expectRows(1);
      await expect(
        page.getByRole("banner").getByText(`${fitting(await player.rows()).length} codes remain`),
      ).toBeVisible();
      await player.press("Undo", "u");
      await expect(page.getByRole("banner").getByText(/1,?296 codes remain/)).toBeVisible();
    });

    test("the history and the statistics hold a win and a loss", async ({ player, page }) => {
      await player.open(`game=${ID}`);
      await player.play("1122", SECRET);
      await player.press("New game", "Enter");
      await player.expectRows(0);
      await player.place("1");
      await player.giveUp();
      await player.choose("Statistics");
      await expect(page.getByRole("figure", { name: "Wins by guesses" })).toBeVisible();
      await expect(page.getByRole("main")).toContainText("won 1 of 2 (50%)");
      await player.choose("History");
      await expect(player.games).toHaveText([/gave up/, /won in 2/]);
      await player.use(player.games.last());
      await player.expectReview();
      await player.expectRows(2);
    });

    test("a game in symbols of one's own", async ({ player }) => {
      await player.setRules({ Symbols: "ABCDEF" });
      await player.enterId(ID);
      await expect(player.palette).toHaveText([..."ABCDEF"]);
      await player.play(player.byTouch ? SECRET : "dccd");
      await expect(player.notes).toContainText(/You win.*DCCD/);
    });

    test("ten pegs in ten colors", async ({ player, page }) => {
      await player.setRules({ Pegs: "10", Colors: "10" });
      await player.choose("Here");
      await player.setSecret("1234567890");
      for (const control of [
        player.peg(1),
        player.peg(10),
        player.palette.nth(9),
        player.button("Submit"),
      ]) {
        await expect(control).toBeInViewport({ ratio: 0.99 });
      }
      await player.play("2134567890");
      await expect(page.getByRole("status")).toContainText(
        "8 in the right place, 2 in a wrong place",
      );
      await player.play("1234567890");
      await expect(player.notes).toContainText("You win");
      await player.open("puzzle=easy");
      await expect(page.getByRole("main")).toContainText("need a smaller board");
    });
  });
}
