import assert from "node:assert/strict";
import { OPERA, PROMOTION } from "./games.js";
import {
  assertFits,
  browserTest,
  chooseSettings,
  clickMove,
  SIZES,
  screenshot,
  startGame,
} from "./helpers.js";

const coach = { hints: true };
/** The fullest bars: long names, clocks of over an hour, many captives. */
const PLAYERS = {
  silver: { name: "Marie-Éléonore de la Tour-Maubourg", clock: { initialMs: 5_400_000 }, coach },
  bronze: { name: "Grand-papa", clock: { initialMs: 600_000 }, coach },
};

const MOMENTS = {
  async refusal(page) {
    await startGame(page, { ...PLAYERS, moves: OPERA.slice(0, 27) });
    await clickMove(page, "e7c6");
    await page.locator(".coach.danger").waitFor();
  },
  async promotion(page) {
    await startGame(page, { fen: PROMOTION });
    await clickMove(page, "a7a8");
    await page.locator(".board-question").waitFor();
  },
  mate: (page) => startGame(page, { ...PLAYERS, moves: OPERA }),
};

browserTest("nothing overflows, overlaps or scrolls, at any size", async ({ open }) => {
  const page = await open();
  const boards = {};
  for (const [moment, reach] of Object.entries(MOMENTS)) {
    await reach(page);
    for (const [size, viewport] of Object.entries(SIZES)) {
      await page.setViewportSize(viewport);
      for (const lang of ["en", "fr"]) {
        for (const view of ["side", "map", "across"]) {
          await chooseSettings(page, { lang, view });
          await screenshot(page, `layout-${size}-${moment}-${lang}-${view}`);
          await assertFits(page, `${size}, ${moment}, ${lang}, ${view}`);
          const board = await page.locator(".board-field").boundingBox();
          boards[size] ??= board;
          assert.deepEqual(board, boards[size], "the board never shifts");
        }
      }
    }
  }
  assert.equal(boards.phone.width, SIZES.phone.width, "the squares fill a phone's width");
});
