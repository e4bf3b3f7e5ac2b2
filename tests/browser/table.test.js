// At the table: one tap destroys nothing, a player keeps her place, and the screen says what is so.

import assert from "node:assert/strict";
import { FOOLS_MATE, OPERA } from "./games.js";
import {
  browserTest,
  callApi,
  choose,
  chooseSettings,
  clickMove,
  coachSays,
  gameOf,
  play,
  plyPlayed,
  press,
  screenshot,
  standsOn,
  startGame,
  visit,
} from "./helpers.js";

const NAMED = { silver: { name: "Léa" }, bronze: { name: "Tom" } };
const rowOf = (page) => page.locator(".board-page-actions > :not(.round)").allTextContents();
const focused = (page) =>
  page.evaluate(() => {
    const { dataset, ariaLabel, textContent } = document.activeElement;
    return dataset.square ?? ariaLabel ?? textContent;
  });

async function type(page, text) {
  await page.getByLabel("Type a move").fill(text);
  await page.keyboard.press("Enter");
}

browserTest("a replay changes nothing, and reopening is confirmed", async ({ open }) => {
  const page = await open();
  const id = await startGame(page, { moves: ["e4", "e5", "Nf3"], ...NAMED });
  await choose(page, "Resign");
  await press(page, "Tom resigns");
  await press(page, "Reopen");
  await press(page, "Cancel");
  await visit(page, `#/game/${id}?replay`);
  await standsOn(page, "e2", "silver-pawn");
  assert.deepEqual(await rowOf(page), ["Flip", "Review", "Menu"]);
  await page.locator(".board-page-actions .primary").click();
  await standsOn(page, "e4", "silver-pawn");
  await screenshot(page, "replay");
  await visit(page, "#/rules");
  await page.goBack();
  await page.reload();
  await page.locator('[data-ply="1"][aria-current]').waitFor();
  assert.equal((await gameOf(page)).status, "resignation");

  await choose(page, "Reopen");
  await page.locator("dialog").getByRole("button", { name: "Reopen" }).click();
  await coachSays(page, "Your turn, Tom!");
  assert.deepEqual((await gameOf(page)).sans, ["e4", "e5", "Nf3"]);
  await choose(page, "Resign");
  await press(page, "Tom resigns");
  await press(page, "Reopen");
  await page.locator("dialog").getByRole("button", { name: "Reopen" }).click();
  await coachSays(page, "Your turn, Tom!");
});

browserTest(
  "a typed move is read in small letters, confirmed, and keeps the focus",
  async ({ open }) => {
    const page = await open();
    await startGame(page, { moves: ["e4", "d5"], silver: { coach: { warnings: true } } });
    await type(page, "qg4");
    await coachSays(page, /Are you sure/);
    assert.equal(await focused(page), "Think again");
    await page.locator(":focus").press("Enter");
    await coachSays(page, /Your turn/);
    assert.equal(await focused(page), "Type a move");
    await clickMove(page, "d1g4");
    await page.getByRole("button", { name: "Think again" }).press("Enter");
    await coachSays(page, /Your turn/);
    assert.equal(await focused(page), "g4");

    await startGame(page);
    await chooseSettings(page, { confirm: true });
    await type(page, "nf3");
    await coachSays(page, "Play Nf3?");
    assert.deepEqual((await gameOf(page)).moves, []);
    await press(page, "Yes");
    await plyPlayed(page, 1);
    await type(page, "cc6");
    await press(page, "Yes");
    await standsOn(page, "c6", "bronze-knight");
  },
);

browserTest("across the table, each player keeps her edge", async ({ open }) => {
  const page = await open();
  const near = (name) => page.locator(".board-page-below", { hasText: name }).waitFor();
  await chooseSettings(page, { view: "across" });
  await startGame(page, NAMED);
  await play(page, FOOLS_MATE);
  await near("Léa");
  await press(page, "Rematch");
  await standsOn(page, "f2", "silver-pawn");
  await play(page, "f2f3");
  await near("Léa");
  assert.equal((await gameOf(page)).players.bronze.name, "Léa");

  await choose(page, "Flip");
  const { hash } = new URL(page.url());
  await visit(page, "#/");
  await visit(page, hash);
  await near("Tom");
  await play(page, "e7e5 g2g4 d8h4");
  await press(page, "Rematch");
  await standsOn(page, "f2", "silver-pawn");
  await near("Tom");

  await callApi(page, "DELETE", `/api/games/${(await gameOf(page)).id}`);
  await visit(page, hash);
  await press(page, "Rematch");
  await coachSays(page, /Your turn, Léa/);
});

browserTest("the set-up keeps names and choices, and leaves no empty game", async ({ open }) => {
  const page = await open("#/play", { size: "phone" });
  await page.locator(".board").waitFor();
  await visit(page, "#/new");
  const long = "W".repeat(40);
  await page.getByLabel("Player 1").first().fill("Léa");
  await page.getByLabel("Player 2").first().fill(long);
  await page.getByText("Clocks", { exact: true }).click();
  await page.getByText("Even the game").click();
  await page.getByText("The coach’s help").click();
  await page.getByLabel("Seconds added").first().fill("5");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await screenshot(page, "setup-long-name", { fullPage: true });
  await press(page, "Start");
  assert.match(await page.getByRole("alert").textContent(), /Choose its minutes too/);
  await page.reload();
  await page.getByLabel("Minutes").first().fill("7");
  await press(page, "Start");
  await coachSays(page, /Your turn, Léa/);
  const { players } = await gameOf(page);
  assert.deepEqual(players.silver.clock, { initialMs: 420_000, incrementMs: 5000 });

  await visit(page, "#/new");
  await page.getByRole("radio", { name: "Léa" }).waitFor();
  assert.equal(await page.getByLabel("Player 2").first().inputValue(), long);
  await page.evaluate(() => location.assign("#/play"));
  await coachSays(page, /Your turn, silver army/);
  await visit(page, "#/games");
  await page.getByRole("article").first().waitFor();
  assert.equal(await page.getByRole("article").count(), 1);
});

browserTest("old words do not outlive what they spoke of", async ({ open }) => {
  const page = await open();
  await startGame(page, { moves: OPERA.slice(0, 2) });
  await clickMove(page, "a1a5");
  await coachSays(page, /Boromir/);
  await press(page, "Previous move");
  await press(page, "Return");
  await coachSays(page, /^Your turn/);

  await page.route("**/moves", (route) => route.fulfill({ status: 503, body: "" }));
  await clickMove(page, "g1f3");
  await coachSays(page, /not answering/);
  await coachSays(page, /^Your turn/);
});

browserTest(
  "a draw that her move earned waits for her after the captain's reply",
  async ({ open }) => {
    const page = await open("#/", { size: "phone" });
    // His only move is a capture, which ends the count of fifty moves.
    const fen = "7k/R7/8/5K2/8/8/P7/6R1 w - - 99 90";
    await startGame(page, { fen, bronze: { opponent: "hobbit" } });
    const takeBack = page.getByRole("button", { name: "Take back" });
    assert.equal(await takeBack.getAttribute("aria-disabled"), "true");
    const name = page.locator('[data-side="bronze"] .player-name');
    await clickMove(page, "a7h7");
    await plyPlayed(page, 2);
    assert(await name.evaluate((element) => element.scrollWidth <= element.clientWidth));
    await coachSays(page, /you earned a draw/);
    await press(page, "Draw");
    await page.getByRole("heading", { name: "Nobody wins" }).waitFor();
    const { status, sans } = await gameOf(page);
    assert.deepEqual([status, sans], ["fifty-moves", ["Rh7+"]]);
  },
);
