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

for (const [size, { width, height }] of Object.entries(SIZES)) {
  browserTest(`nothing overflows, overlaps or scrolls at ${width}×${height}`, async ({ open }) => {
    const page = await open("#/", { size });
    const places = new Set();
    for (const [moment, reach] of Object.entries(MOMENTS)) {
      await reach(page);
      for (const lang of ["en", "fr"]) {
        for (const view of ["side", "map", "across"]) {
          await chooseSettings(page, { lang, view });
          await screenshot(page, `layout-${size}-${moment}-${lang}-${view}`);
          await assertFits(page, `${moment}, ${lang}, ${view}`);
          places.add(JSON.stringify(await page.locator(".board-field").boundingBox()));
        }
      }
    }
    assert.equal(places.size, 1, "the board never shifts");
    if (size === "phone")
      assert.equal(JSON.parse([...places][0]).width, width, "the squares fill the width");
  });
}
