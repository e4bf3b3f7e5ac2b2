import assert from "node:assert/strict";
import {
  assertAccessible,
  assertFits,
  browserTest,
  callApi,
  clickMove,
  coachSays,
  play,
  plyPlayed,
  press,
  screenshot,
  standsOn,
  startGame,
} from "./helpers.js";

const ALL_HELP = { danger: true, warnings: true, hints: true };

browserTest("a child has every help, while her parent has none", async ({ open }) => {
  const page = await open("#/", { size: "phone" });
  const id = await startGame(page, { moves: ["e4", "d5"], silver: { coach: ALL_HELP } });
  await coachSays(page, /the Hobbit is in danger on e4/);
  await screenshot(page, "help-danger");

  await clickMove(page, "d1g4");
  await coachSays(page, /Nobody protects Galadriel on g4.*Are you sure\?/);
  await assertFits(page);
  await assertAccessible(page);
  await screenshot(page, "help-warning");
  await press(page, "Think again");
  await standsOn(page, "d1", "silver-queen");
  assert.equal((await callApi(page, "GET", `/api/games/${id}`)).moves.length, 2);

  await clickMove(page, "d1g4");
  await press(page, "Play it anyway");
  await plyPlayed(page, 3);
  assert.equal(
    await page.getByRole("button", { name: "Hint" }).getAttribute("aria-disabled"),
    "true",
  );
  await play(page, "d8d6");

  await press(page, "Hint");
  await coachSays(page, /Look (for|at the strongest)/);
  await press(page, "More help");
  await coachSays(page, /Look at Galadriel on g4/);
  await press(page, "More help");
  await coachSays(page, /Capture the Troll on c8 with Galadriel from g4/);
  await assertFits(page);
  await screenshot(page, "help-hint");
  await play(page, "g4c8");
});

browserTest("a warning in French, and a move that goes through without one", async ({ open }) => {
  const page = await open("#/", { lang: "fr", size: "phone" });
  await startGame(page, { moves: ["f3", "e5"], silver: { coach: ALL_HELP } });
  await clickMove(page, "g2g4");
  await coachSays(page, /le Spectre peut faire échec et mat en h4/);
  await assertFits(page);
  await press(page, "Je réfléchis");

  await page.route("**/warning?*", (route) => route.abort());
  await play(page, "g2g4");
});

browserTest("a child asks what the last move did, and sees its threat", async ({ open }) => {
  const page = await open("#/", { size: "phone" });
  const moves = ["e4", "e5", "Bc4", "Nc6", "Qh5"];
  await startGame(page, { moves, bronze: { coach: { ...ALL_HELP, danger: false } } });
  await press(page, "That move?");
  await coachSays(page, /went from d1 to h5.*there is a threat.*on f7.*That is checkmate!/);
  await assertFits(page);
  await assertAccessible(page);
  await screenshot(page, "help-last-move");

  await play(page, "g7g6");
  await page.getByRole("button", { name: "That move?", disabled: true }).waitFor();
});
