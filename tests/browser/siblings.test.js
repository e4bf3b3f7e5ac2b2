// A game counts for its own player, whoever reaches it.

import assert from "node:assert/strict";
import {
  assertAccessible,
  browserTest,
  callApi,
  chooseSettings,
  clickMove,
  gameOf,
  play,
  plyPlayed,
  press,
  screenshot,
  standsOn,
  startGame,
  visit,
} from "./helpers.js";

async function become(page, name) {
  const { id } = await callApi(page, "POST", "/api/profiles", { name });
  await page.evaluate(
    async (profile) => (await import("./shell/session.js")).openSession({ profile }),
    id,
  );
}

/** Léa plays these moves, then Tom opens her game by its address. */
async function tomInHerGame(open, moves, lang = "en") {
  const page = await open("#/", { size: "phone", lang });
  await become(page, "Léa");
  const id = await startGame(page);
  await play(page, moves);
  await visit(page, "#/");
  await become(page, "Tom");
  await visit(page, `#/game/${id}`);
  return { page, id };
}

browserTest("a brother looks freely, and is asked once before he moves", async ({ open }) => {
  const { page } = await tomInHerGame(open, "e2e4");
  await press(page, "Previous move");
  await standsOn(page, "e2", "silver-pawn");
  await press(page, "Next move");
  await standsOn(page, "e4", "silver-pawn");

  await clickMove(page, "e7e5");
  await page.getByText("This is Léa’s game.").waitFor();
  await screenshot(page, "sibling-en");
  await assertAccessible(page);
  await press(page, "Cancel");
  await standsOn(page, "e7", "bronze-pawn");
  assert.deepEqual((await gameOf(page)).moves, ["e2e4"]);

  await clickMove(page, "e7e5");
  await press(page, "Play as Léa");
  await plyPlayed(page, 2);
  await play(page, "g1f3");
  assert.equal((await gameOf(page)).belongsTo, null);
});

browserTest("her rematch starts only once the screen is hers", async ({ open }) => {
  const { page, id } = await tomInHerGame(open, "f2f3 e7e5 g2g4 d8h4", "fr");
  await page.locator(".board-page-actions .primary").click();
  await page.getByText("Cette partie est à Léa.").waitFor();
  await screenshot(page, "sibling-fr");
  assert.equal((await gameOf(page)).rematch, null);
  await page.locator("dialog .primary").click();
  await page.waitForURL((url) => !url.hash.includes(id));
  const { players, belongsTo } = await gameOf(page);
  assert.deepEqual([players.bronze.name, belongsTo], ["Léa", null]);
});

browserTest("the story is told to her, and not to a club player", async ({ open }) => {
  const page = await open("#/journey");
  await page.locator(".journey-ground").waitFor();
  await chooseSettings(page, { club: true });
  await page.locator(".journey-ground").waitFor({ state: "detached" });
  await become(page, "Léa");
  await page.locator(".journey-ground").waitFor();
});
