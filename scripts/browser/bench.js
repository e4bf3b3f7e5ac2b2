// How soon a dropped piece shows, whether a drag stalls, and what the first page weighs.

import { OPERA } from "../../tests/browser/games.js";
import { launchBrowser, withApp } from "../../tests/browser/harness.js";
import { callApi, dragMove, plyPlayed, startGame } from "../../tests/browser/player.js";

const SLOWDOWN = 4;
const FRAME_MS = 1000 / 60;
const STEPS_IN_A_DRAG = 8;
const MOST_BYTES = 300_000;

/** Runs in the page: records each drag, from the press to the frame after the release. */
function watchDrags() {
  const record = { drags: [], longTasks: [], requests: [] };
  Object.assign(window, { record });
  new PerformanceObserver((list) => {
    record.longTasks.push(
      ...list.getEntries().map(({ startTime, duration }) => ({ startTime, duration })),
    );
  }).observe({ type: "longtask" });

  /** Whether the piece in hand and the move's light both sit squarely on the square at a point. */
  function hasLanded(x, y) {
    const square = document.elementFromPoint(x, y).getBoundingClientRect();
    const sitsThere = (element) => {
      const box = element.getBoundingClientRect();
      const gap = Math.hypot(box.x - square.x, box.y - square.y, box.width - square.width);
      return gap < 1 && getComputedStyle(element).opacity === "1";
    };
    return [".figure[data-dragged]", ".board-light.last"].every((selector) =>
      [...document.querySelectorAll(selector)].some(sitsThere),
    );
  }

  let pressed = 0;
  let released = 0;
  addEventListener("pointerdown", () => (pressed = performance.now()), true);
  addEventListener("pointerup", () => (released = performance.now()), true);
  const { fetch } = window;
  window.fetch = (...request) => {
    if (String(request[0]).endsWith("/moves")) record.requests.push(performance.now() - released);
    return fetch(...request);
  };
  // The click ends a release's events: the board has handled it, and the browser has restyled.
  addEventListener("click", ({ clientX, clientY }) => {
    const script = performance.now() - released;
    requestAnimationFrame(() => {
      const frameStart = performance.now();
      // A task of this priority runs as soon as the frame's style, layout and paint are done.
      scheduler.postTask(
        () => {
          const drawn = performance.now();
          const work = script + drawn - frameStart;
          const shown = hasLanded(clientX, clientY);
          record.drags.push({ pressed, released, drawn, work, shown });
        },
        { priority: "user-blocking" },
      );
    });
  });
}

/** @param {import("playwright-core").Page} page */
async function measureDrags(page) {
  const { moves } = await callApi(page, "POST", "/api/position", { moves: OPERA });
  const player = { clock: { initialMs: 600_000 } };
  await startGame(page, { silver: player, bronze: player });
  await page.waitForLoadState("networkidle");
  await page.evaluate(watchDrags);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  for (const [i, uci] of moves.entries()) {
    await dragMove(page, uci, STEPS_IN_A_DRAG);
    await plyPlayed(page, i + 1);
    // A person's pause, in which the acknowledgement's work is done.
    await page.evaluate(() => new Promise((idle) => setTimeout(requestIdleCallback, 150, idle)));
  }
  const { drags, longTasks, requests } = await page.evaluate(() => window.record);
  await page.close();
  const work = drags.map((drag) => drag.work);
  const during = ({ startTime, duration }) =>
    drags.some(({ pressed, drawn }) => startTime < drawn && startTime + duration > pressed);
  return {
    moves: moves.length,
    shown: drags.filter((drag) => drag.shown).length,
    work: median(work),
    slowest: Math.max(...work),
    longTasks: longTasks.filter(during).length,
    laterLongTasks: longTasks.filter((task) => !during(task)).length,
    untilDrawn: median(drags.map(({ released, drawn }) => drawn - released)),
    untilSent: median(requests),
  };
}

/** @param {number[]} values */
function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** Bytes on the wire, headers included, with an empty cache. @param {string} address */
async function weighFirstPage(address) {
  const page = await browser.newPage({ locale: "fr" });
  const devtools = await page.context().newCDPSession(page);
  const weight = { bytes: 0, requests: 0 };
  devtools.on("Network.loadingFinished", ({ encodedDataLength }) => {
    weight.bytes += encodedDataLength;
    weight.requests++;
  });
  await devtools.send("Network.enable");
  await page.goto(address, { waitUntil: "networkidle" });
  await page.close();
  return weight;
}

/** @param {boolean} met @param {string} line */
function report(met, line) {
  console.log(`${met ? "met   " : "MISSED"}  ${line}`);
  if (!met) process.exitCode = 1;
}

const browser = await launchBrowser();
await withApp(browser, async ({ open, server }) => {
  const { bytes, requests } = await weighFirstPage(`${server.origin}/${server.key}`);
  report(bytes < MOST_BYTES, `first page: ${Math.round(bytes / 1000)} KB in ${requests} requests`);
  for (const size of ["phone", "desktop"]) {
    const page = await open("#/", { size, motion: true });
    const { moves, shown, work, slowest, longTasks, ...after } = await measureDrags(page);
    report(
      shown === moves,
      `${size}: ${shown} of ${moves} dropped pieces are in the first frame after the release`,
    );
    report(
      work < FRAME_MS,
      `${size}: that frame's work takes ${work.toFixed(1)} ms (median), ${slowest.toFixed(1)} ms at worst`,
    );
    report(longTasks === 0, `${size}: ${longTasks} long tasks during ${moves} drags`);
    console.log(
      `        ${size}: the frame ends ${after.untilDrawn.toFixed(0)} ms after the release, and the request leaves after ${after.untilSent.toFixed(0)} ms (medians); ${after.laterLongTasks} long tasks between drags`,
    );
  }
});
await browser.close();
