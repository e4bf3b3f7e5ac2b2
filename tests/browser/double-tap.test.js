// Two taps do one thing.

import assert from "node:assert/strict";
import { OPERA } from "./games.js";
import { browserTest, callApi, doubleTap, plyPlayed, standsOn, startGame } from "./helpers.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

browserTest("a second tap is lost, but not a key or a step through the moves", async ({ open }) => {
  const page = await open();
  const id = await startGame(page, { moves: OPERA.slice(0, 6) });
  await doubleTap(button(page, "Take back"), () => standsOn(page, "c8", "bronze-bishop"));
  await button(page, "Take back").press("Enter");
  await standsOn(page, "d2", "silver-pawn");
  await plyPlayed(page, 4);
  assert.equal((await callApi(page, "GET", `/api/games/${id}`)).moves.length, 4);

  await button(page, "Previous move").click();
  await doubleTap(button(page, "Previous move"));
  await page.locator('[data-ply="1"][aria-current]').waitFor();
});
