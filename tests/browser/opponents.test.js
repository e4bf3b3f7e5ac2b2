// Games against the ladder, and against a user's own engine.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import {
  assertAccessible,
  browserTest,
  callApi,
  clickMove,
  coachSays,
  gameOf,
  plyPlayed,
  press,
  screenshot,
  standsOn,
  startGame,
  visit,
} from "./helpers.js";

/** With this seed, Captain Hobbit walks into the scholar's mate. */
const QUICK_WIN = { seed: 1, moves: ["e2e4", "f1c4", "d1f3", "f3f7"] };

browserTest(
  "the suggested opponent answers, and a take-back undoes both moves",
  async ({ open }) => {
    const page = await open("#/opponents?seed=1", { size: "phone" });
    await page.locator(".opponents-suggested", { hasText: "Captain Hobbit" }).waitFor();
    await assertAccessible(page);
    await screenshot(page, "opponents-phone");
    await press(page, "Play");
    await clickMove(page, "e2e4");
    await plyPlayed(page, 2);
    await screenshot(page, "opponents-game");
    await press(page, "Take back");
    await standsOn(page, "e2", "silver-pawn");
    await coachSays(page, /Your turn/);
  },
);

browserTest("a win from a set-up position is practice", async ({ open }) => {
  const page = await open(
    `#/opponents?fen=${encodeURIComponent("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")}`,
  );
  await page.getByText("it does not change your results").waitFor();
  await page.locator('[data-opponent="gandalf"]').click();
  await clickMove(page, "a1a8");
  await page.locator(".result", { hasText: "Practice game" }).waitFor();
  await visit(page, "#/opponents");
  await page.locator(".opponents-suggested", { hasText: "Captain Hobbit" }).waitFor();
  assert.equal(await page.locator(".opponent .badge").count(), 0);
});

browserTest("a win is counted, and leads to the next rung", async ({ open }) => {
  const page = await open("#/", { lang: "fr", size: "desktop" });
  await visit(page, `#/play?opponent=hobbit&seed=${QUICK_WIN.seed}`);
  await page.locator(".board").waitFor();
  await callApi(page, "POST", `/api/games/${(await gameOf(page)).id}/commands`, {
    type: "set-coach",
    coach: {},
    version: 0,
  });
  for (const [i, move] of QUICK_WIN.moves.entries()) {
    if (i > 0) await plyPlayed(page, 2 * i);
    await clickMove(page, move);
  }
  await coachSays(page, /Bravo, tu as gagné.*Le capitaine Gobelin/);
  await screenshot(page, "opponents-won");
  await page.locator(".board-page-actions").getByRole("link", { name: "Capitaines" }).click();
  await page.locator(".opponents-suggested", { hasText: "Le capitaine Gobelin" }).waitFor();
  await page.locator('[data-opponent="hobbit"] .badge').waitFor();
  await screenshot(page, "opponents-desktop");
});

browserTest("with either army, a beginner has all the help", async ({ open }) => {
  const page = await open("#/new?opponent=hobbit");
  await page.getByRole("radio", { name: "Captain Hobbit" }).check();
  await press(page, "Start");
  await plyPlayed(page, 1);
  const { coach } = (await gameOf(page)).players.bronze;
  assert.deepEqual(coach, { danger: true, warnings: true, hints: true });
});

browserTest("the computer takes silver, gives odds and plays on a clock", async ({ open }) => {
  const page = await open("#/new?opponent=hobbit");
  await page.getByLabel("Opponent").selectOption("frodo");
  await page
    .getByRole("group", { name: /silver/ })
    .getByText("Frodo")
    .click();
  await page.locator("summary").first().click();
  await page.getByText("5 min", { exact: true }).click();
  await page.locator("summary").nth(1).click();
  await page.getByRole("group", { name: /Frodo/ }).getByText("Queen").click();
  await assertAccessible(page);
  await screenshot(page, "opponents-setup");
  await press(page, "Start");
  await plyPlayed(page, 1);
  const game = await callApi(page, "GET", `/api/games/${page.url().split("/").at(-1)}`);
  assert.deepEqual([game.you, game.clocks.running], [["bronze"], "bronze"]);
  assert.match(game.startFen, /RNB1KBNR/);
});

browserTest("a turn cut short by a crash is taken up again", async ({ open, server }) => {
  const page = await open();
  await startGame(page, { bronze: { opponent: "troll" } });
  await clickMove(page, "d2d4");
  await plyPlayed(page, 1);
  await server.kill();
  await server.start();
  await plyPlayed(page, 2);
});

const folder = mkdtempSync(join(tmpdir(), "anneau-engine-"));
after(() => rmSync(folder, { recursive: true }));
const diesOnce = `#!/bin/sh
while read word rest; do case $word in
  uci) echo uciok;; isready) echo readyok;;
  go) [ -e "$0.died" ] || { touch "$0.died"; exit; }; echo bestmove e7e5;;
esac; done`;
writeFileSync(join(folder, "toy"), diesOnce, { mode: 0o755 });

browserTest(
  "an engine that dies is reported, and the game goes on",
  async ({ open }) => {
    const page = await open("#/opponents");
    await page.locator('[data-opponent="engine"]').click();
    await clickMove(page, "e2e4");
    await coachSays(page, /“toy” has stopped/);
    await press(page, "Ask again");
    await standsOn(page, "e5", "bronze-pawn");
  },
  ["--engine", join(folder, "toy")],
);

browserTest("an opponent chosen the instant that the list appears is kept", async ({ open }) => {
  const page = await open();
  await page.evaluate(() => {
    const watcher = new MutationObserver(() => {
      const list = document.querySelector('select:has([value="frodo"])');
      if (!list) return;
      watcher.disconnect();
      list.value = "frodo";
      list.dispatchEvent(new Event("change"));
    });
    watcher.observe(document.body, { subtree: true, childList: true });
    location.assign("#/new?opponent=hobbit");
  });
  await page.getByRole("radio", { name: "Captain Frodo" }).waitFor();
  await press(page, "Start");
  await page.locator(".board").waitFor();
  assert.equal((await gameOf(page)).players.bronze.opponent, "frodo");
});
