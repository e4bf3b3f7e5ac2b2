import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { CASTLES, FOOLS_MATE, OPERA, PIN, STALEMATE } from "./games.js";
import {
  browserTest,
  callApi,
  choose,
  clickMove,
  coachSays,
  play,
  press,
  screenshot,
  square,
  standsOn,
  startGame,
  visit,
} from "./helpers.js";

const WORDS = {
  en: {
    play: "Play together",
    rematch: "Rematch",
    mate: /Checkmate!/,
    stalemate: /Stalemate!/,
    passant: /En passant!/,
    time: /run out of time/,
    pinned: /Uruk-hai can’t move: Frodo would capture Saruman/,
    won: "The bronze army wins!",
    drawn: "Nobody wins",
    promoted: "bxa8=N",
  },
  fr: {
    play: "Jouer à deux",
    rematch: "Revanche",
    mate: /Échec et mat/,
    stalemate: /Pat/,
    passant: /en passant/i,
    time: /temps/,
    pinned: /Uruk-hai ne peut pas bouger.: Frodo prendrait Saruman/,
    won: "L’armée de bronze gagne\u202f!",
    drawn: "Personne ne gagne",
    promoted: "bxa8=C",
  },
};

const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();
const movesShown = (page) => page.locator(".game-panel .move").allTextContents();

for (const [lang, words] of Object.entries(WORDS)) {
  browserTest(
    `a first visit plays to mate, then a rematch to stalemate (${lang})`,
    async ({ open }) => {
      const page = await open("#/", { lang });
      await press(page, words.play);
      await play(page, FOOLS_MATE);
      await coachSays(page, words.mate);
      await heading(page, words.won);
      assert.equal(await page.locator(".figure.fallen").getAttribute("data-on"), "e1");
      assert.equal(await page.locator('[data-arrow="h4e1"]').count(), 1);
      await screenshot(page, `mate-${lang}`);

      await press(page, words.rematch);
      await standsOn(page, "f2", "silver-pawn");
      await play(page, STALEMATE);
      await coachSays(page, words.stalemate);
      await heading(page, words.drawn);
      assert((await page.locator("[data-mark]").count()) > 0, "the ending is drawn on the board");
      await screenshot(page, `stalemate-${lang}`);
    },
  );

  browserTest(
    `en passant, under-promotion, each castling, a pin and a flag (${lang})`,
    async ({ open }) => {
      const page = await open("#/", { lang });
      await startGame(page);
      await play(page, "e2e4 g8f6 e4e5 d7d5 e5d6");
      await coachSays(page, words.passant);
      await standsOn(page, "d5", null);
      await screenshot(page, `en-passant-${lang}`);
      await play(page, "e7e6 d6c7 f8e7 c7b8r");
      await standsOn(page, "b8", "silver-rook");
      assert.equal(await page.locator('[data-side="silver"] .captives img').count(), 3);
      assert.equal(await page.locator('[data-side="silver"] .spoils small').textContent(), "+9");
      await startGame(page, { moves: "a4 h6 a5 h5 a6 h4 axb7 h3".split(" ") });
      await play(page, "b7a8n");
      assert.equal((await movesShown(page)).at(-1), words.promoted);
      await screenshot(page, `promotion-${lang}`);

      for (const [moves, rooks] of [
        ["e1g1 e8c8", ["f1", "d8"]],
        ["e1c1 e8g8", ["d1", "f8"]],
      ]) {
        await startGame(page, { fen: CASTLES });
        await play(page, moves);
        await standsOn(page, rooks[0], "silver-rook");
        await standsOn(page, rooks[1], "bronze-rook");
      }
      await screenshot(page, `castling-${lang}`);

      await startGame(page, { moves: PIN });
      await clickMove(page, "c6d4");
      await coachSays(page, words.pinned);
      await standsOn(page, "c6", "bronze-knight");
      assert.equal(await page.locator('[data-arrow="b5e8"]').count(), 1);

      await startGame(page, {
        silver: { clock: { initialMs: 600_000 } },
        bronze: { clock: { initialMs: 1000 } },
      });
      await play(page, "e2e4");
      await coachSays(page, words.time);
      assert.equal(await page.locator('[data-side="bronze"] .clock').textContent(), "0:00.0");
      await screenshot(page, `flag-${lang}`);
    },
  );
}

browserTest("a stuck player is told why, and shown the ways out of check", async ({ open }) => {
  const page = await open();
  await startGame(page);
  await square(page, "a1").click();
  await coachSays(page, /Boromir can’t move yet/);
  await square(page, "a1").click();
  await square(page, "e7").click();
  await coachSays(page, /other army/);

  await startGame(page, { moves: "e4 d5 Bb5+".split(" ") });
  await coachSays(page, /Check! Frodo attacks Saruman/);
  assert.match(await square(page, "e8").getAttribute("aria-label"), /in check/);
  await press(page, "Help");
  await coachSays(page, /put a piece in between/);
  await clickMove(page, "e8d7");
  await coachSays(page, /can’t go to d7.*put a piece in between/);
});

browserTest("stepping, taking back, flipping, swapping and changing language", async ({ open }) => {
  const page = await open();
  await startGame(page, {
    moves: OPERA.slice(0, 7),
    silver: { name: "Léa" },
    bronze: { name: "<b>Tom</b>" },
  });
  await press(page, "Previous move");
  await standsOn(page, "d4", "silver-pawn");
  assert.equal(await page.locator(".captives img").count(), 0);
  assert.equal(await page.locator(".square.movable").count(), 0);
  await page.locator('[data-ply="1"]').click();
  await standsOn(page, "e7", "bronze-pawn");
  await page.keyboard.press("ArrowRight");
  await standsOn(page, "e7", null);
  await press(page, "Return");
  await coachSays(page, "Your turn, <b>Tom</b>!");
  await press(page, "Take back");
  await coachSays(page, "Your turn, Léa!");
  assert.deepEqual(await movesShown(page), OPERA.slice(0, 6));

  await choose(page, "Flip");
  await page.reload();
  await page.locator('.board[data-west="top"]').waitFor();
  await choose(page, "Swap armies");
  await coachSays(page, "Your turn, <b>Tom</b>!");
  await page.locator('.board[data-west="bottom"]').waitFor();

  await press(page, "FR, Français");
  await coachSays(page, /À toi de jouer/);
  assert.equal((await movesShown(page))[2], "Cf3");
  assert.equal(await page.locator("html").getAttribute("lang"), "fr");
});

browserTest(
  "draws are offered, declined, agreed and claimed, and a player resigns",
  async ({ open }) => {
    const page = await open();
    await startGame(page, {
      moves: ["e4", "e5"],
      silver: { name: "Léa" },
      bronze: { name: "Tom" },
    });
    await choose(page, "Offer a draw");
    await press(page, "Léa offers it");
    await coachSays(page, /Léa offers a draw/);
    await press(page, "No, thanks");
    await choose(page, "Offer a draw");
    await press(page, "Tom offers it");
    await coachSays(page, /Tom offers a draw/);
    await press(page, "I agree");
    await coachSays(page, /agreed/);

    await startGame(page, { moves: "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1".split(" ") });
    await play(page, "f6g8");
    await press(page, "Draw");
    await heading(page, "Nobody wins");

    await startGame(page, { moves: ["e4"], silver: { name: "Léa" }, bronze: { name: "Tom" } });
    await choose(page, "Resign");
    await press(page, "Léa resigns");
    await heading(page, "Tom wins!");
  },
);

browserTest(
  "a game is set up with names, sides, unequal clocks and odds, and paused",
  async ({ open }) => {
    const page = await open("#/new");
    await page.getByLabel("Player 1").first().fill("Léa");
    await page.getByLabel("Player 2").first().fill("Papa");
    await page.getByRole("radio", { name: "Papa" }).check();
    await page.getByText("Clocks", { exact: true }).click();
    await page.getByRole("radio", { name: "10 min" }).check();
    const papa = page.locator(".setup-clock").last();
    await papa.getByLabel("Minutes").fill("3");
    await papa.getByLabel("Seconds added").fill("2");
    await page.getByText("Start from a position").click();
    await page.getByLabel("FEN").fill("8/8/8/8/8/8/8/K7 w - - 0 1");
    await press(page, "Start");
    assert.match(await page.getByRole("alert").textContent(), /bronze army has no king/);
    await page.getByLabel("FEN").fill("");
    await page.getByText("Even the game").click();
    await page.getByRole("group", { name: "Piece left out: Papa" }).getByLabel("Queen").check();
    await press(page, "Start");

    await coachSays(page, /Your turn, Papa/);
    await standsOn(page, "d1", null);
    const clock = (side) => page.locator(`[data-side="${side}"] .clock`).textContent();
    assert.deepEqual([await clock("bronze"), await clock("silver")], ["10:00", "3:00"]);
    await play(page, "e2e4");
    await page.locator('[data-side="bronze"] .clock.running').waitFor();
    await press(page, "Pause");
    await coachSays(page, /paused/);
    assert.equal(await page.locator(".clock.running, .square.movable").count(), 0);
    await press(page, "Go on");
    await play(page, "e7e5");
  },
);

browserTest("saved games are offered, replayed, downloaded and deleted", async ({ open }) => {
  const page = await open();
  await startGame(page, { moves: OPERA, silver: { name: "Morphy" } });
  await startGame(page, { moves: ["d4"] });
  const stray = await startGame(page);
  await visit(page, "#/");
  await page.getByRole("link", { name: /Go on with the game/ }).click();
  await standsOn(page, "d4", "silver-pawn");

  await callApi(page, "DELETE", `/api/games/${stray}`);
  await visit(page, "#/games");
  const entry = page.getByRole("article", { name: /Morphy/ });
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    entry.getByRole("button", { name: /Download/ }).click(),
  ]);
  assert.match(readFileSync(await download.path(), "utf8"), /\[White "Morphy"\].*Rd8# 1-0/s);
  await entry.getByRole("link", { name: "Replay" }).click();
  await standsOn(page, "e2", "silver-pawn");
  await press(page, "Next move");
  await standsOn(page, "e4", "silver-pawn");
  await page.keyboard.press("End");
  await standsOn(page, "d8", "silver-rook");

  await page.goBack();
  await entry.getByRole("button", { name: "Delete" }).click();
  await page.locator("dialog").getByRole("button", { name: "Delete" }).click();
  await entry.waitFor({ state: "detached" });
  assert.equal((await callApi(page, "GET", "/api/games")).games.length, 1);
});
