// What the analysis board costs: its first lines, a move while the engine thinks, and a step in a
// short game and in a long one. Run it on a release build: ANNEAU_BIN=target/release/anneau.

import { OPERA } from "../../tests/browser/games.js";
import { launchBrowser, withApp } from "../../tests/browser/harness.js";
import { callApi, centreOf } from "../../tests/browser/player.js";

const STEPS = 60;

/** @typedef {import("playwright-core").Page} Page */

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[Math.floor(values.length / 2)];

/** From a step to the lines of the new position. @param {Page} page */
async function firstLines(page) {
  const times = [];
  for (let step = 0; step < 15; step++) {
    await page.locator(".engine-line").first().waitFor();
    await page.waitForTimeout(500);
    times.push(
      await page.evaluate(async () => {
        const frame = () => new Promise(requestAnimationFrame);
        const began = performance.now();
        document.body.dispatchEvent(
          new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }),
        );
        do await frame();
        while (!document.querySelector(".engine-line"));
        return performance.now() - began;
      }),
    );
  }
  return median(times);
}

/** From the second tap of a move to its piece on the new square. @param {Page} page */
async function moveShown(page) {
  await page.keyboard.press("Home");
  await page.locator(".engine-line").first().waitFor();
  const [from, to] = [await centreOf(page, "d2"), await centreOf(page, "d4")];
  await page.mouse.click(from.x, from.y);
  const watch = await page.evaluateHandle(() => {
    async function time() {
      await new Promise((resolve) => addEventListener("pointerdown", resolve, { capture: true }));
      const began = performance.now();
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector('.figure[data-on="d4"]'));
      return performance.now() - began;
    }
    return { shown: time() };
  });
  await page.mouse.click(to.x, to.y);
  return watch.evaluate(({ shown }) => shown);
}

/** The page's processor time for one step near the end of a game. @param {Page} page @param {number} plies */
async function stepCost(page, plies) {
  const text = "Nf3 (Nc3 Nc6) Nf6 Ng1 {A note.} Ng8 ".repeat(plies / 4);
  await page.evaluate(
    async (pgn) => (await import("./files/source.js")).openFile(new Blob([pgn])),
    text,
  );
  await page
    .locator(".tree-move")
    .nth(1.5 * plies - 1)
    .waitFor();
  await page.keyboard.press("End");
  await page.waitForTimeout(1000);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(
      ({ name }) => name === "TaskDuration",
    )?.value ?? 0;
  const before = await busy();
  for (let step = 0; step < STEPS; step++) {
    await page.keyboard.press("ArrowLeft");
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  return (1000 * ((await busy()) - before)) / STEPS;
}

const browser = await launchBrowser();
await withApp(browser, async ({ open }) => {
  const home = await open("#/");
  const { moves } = await callApi(home, "POST", "/api/position", { moves: OPERA });
  const page = await open(`#/view?engine=on&moves=${moves}`);
  console.log(`first lines: ${(await firstLines(page)).toFixed(0)} ms after a step (median)`);
  console.log(`a move while the engine thinks: shown in ${(await moveShown(page)).toFixed(0)} ms`);
  await page.close();
  const [short, long] = [await stepCost(home, 80), await stepCost(await open("#/"), 2000)];
  console.log(
    `a step: ${short.toFixed(1)} ms at 80 half-moves, ${long.toFixed(1)} ms at 2,000: ${(long / short).toFixed(2)}`,
  );
});
await browser.close();
