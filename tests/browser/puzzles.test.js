import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BINARY, ROOT } from "./harness.js";
import {
  assertAccessible,
  assertFits,
  browserTest,
  callApi,
  clickMove,
  coachSays,
  press,
  SIZES,
  screenshot,
  standsOn,
  startGame,
  visit,
} from "./helpers.js";

/** Each shipped puzzle's moves, by its position and first move: a position may start several. */
const SOLUTIONS = new Map(
  readFileSync(join(ROOT, "crates/coach/data/puzzles.csv"), "utf8")
    .split("\n")
    .map((line) => line.split(","))
    .map(([fen, moves = ""]) => [`${fen} ${moves.split(" ")[0]}`, moves.split(" ")]),
);

/** Does something that brings a puzzle, and gives the player's moves of its solution. */
async function solutionAfter(page, action) {
  const [answer] = await Promise.all([page.waitForResponse("**/api/puzzles/next*"), action()]);
  const { fen, played } = (await answer.json()).turn.leadIn;
  return SOLUTIONS.get(`${fen} ${played.uci}`).filter((_, ply) => ply % 2 === 1);
}

browserTest("a new player starts with a mate in one, and rises by solving", async ({ open }) => {
  const page = await open("#/", { size: "phone" });
  let moves = await solutionAfter(page, () => visit(page, "#/puzzles"));
  await coachSays(page, /You play the (silver|bronze) army\. Give checkmate in one move\./);
  for (let solved = 1; ; solved++) {
    for (const move of moves) await clickMove(page, move);
    await page.getByText(`${solved} solved`).waitFor();
    await assertFits(page);
    if ((await page.getByText("Level 1").count()) === 0) break;
    assert(solved < 10, "the level never rose");
    moves = await solutionAfter(page, () => press(page, "Next puzzle"));
  }
  await coachSays(page, /Well done.*You reach level 2/);
  await screenshot(page, "puzzle-solved");

  await press(page, "Themes");
  await assertAccessible(page);
  await screenshot(page, "puzzle-themes");
  moves = await solutionAfter(page, () => page.getByRole("link", { name: "Mate in two" }).click());
  await clickMove(page, moves[0]);
  await coachSays(page, /Keep going\. Give checkmate in one move/);
  await clickMove(page, moves[1]);
  await coachSays(page, /gives checkmate/);
});

browserTest(
  "an imported puzzle refutes a wrong move, and gives hints",
  async ({ open, server }) => {
    const input = "FEN,Moves,Rating\nr3k3/p4ppp/8/3N4/8/8/5PPP/6K1 b - -,h7h6 d5c7 e8d7 c7a8,600\n";
    const database = join(server.folder, "anneau.db");
    execFileSync(BINARY, ["puzzles", "import", "-", "--database", database], { input });
    // It alone has no theme of ours, so it alone can answer this.
    const imported = `${server.origin}/api/puzzles/next?theme=bestMove`;
    const page = await open("#/", { lang: "fr" });
    await page.route("**/api/puzzles/next*", (route) => route.continue({ url: imported }));
    await visit(page, "#/puzzles");

    await clickMove(page, "d5d7");
    await page.locator(".coach.danger").waitFor();
    await clickMove(page, "d5f6");
    await coachSays(page, /Personne ne protège Aragorn en f6/);
    await standsOn(page, "f6", "bronze-pawn");
    for (const [name, size] of Object.entries(SIZES)) {
      await page.setViewportSize(size);
      await assertFits(page, name);
      await screenshot(page, `puzzle-${name}`);
    }
    await assertAccessible(page);

    await press(page, "Réessayer");
    await press(page, "Indice");
    await coachSays(page, /fourchette/);
    await press(page, "Encore");
    await coachSays(page, /Regarde Aragorn en d5/);
    await clickMove(page, "d5c7");
    await clickMove(page, "c7a8");
    await coachSays(page, /C’était une fourchette/);
    const { profile } = await callApi(page, "POST", "/api/session", {});
    const [{ value }] = await callApi(
      page,
      "GET",
      `/api/profiles/${profile.id}/progress?kind=puzzles`,
    );
    assert.deepEqual([value.tried, value.solved], [1, 0]);
  },
);

browserTest("the mistakes of a game that nobody reviewed come back too", async ({ open }) => {
  const page = await open();
  const id = await startGame(page, { moves: ["e4", "d5"] });
  for (const move of ["d1g4", "c8g4"]) {
    const { version } = await callApi(page, "GET", `/api/games/${id}`);
    await callApi(page, "POST", `/api/games/${id}/moves`, { version, move });
  }
  const { version } = await callApi(page, "GET", `/api/games/${id}`);
  await callApi(page, "POST", `/api/games/${id}/commands`, { version, type: "resign" });
  await visit(page, "#/puzzles?theme=mistakes");
  await coachSays(page, /one of your games.*Galadriel went to g4/);
  await clickMove(page, "e4d5");
  await press(page, "Next puzzle");
  await coachSays(page, /No mistake of yours is waiting/);
});
