// What the first page weighs, and what a dropped piece costs beside chessground.
// Arguments name the sizes to try. TRACES names a folder that keeps the traces, for DevTools.

import { join } from "node:path";
import { OPERA } from "../../tests/browser/games.js";
import { launchBrowser, withApp } from "../../tests/browser/harness.js";
import { callApi, startGame } from "../../tests/browser/player.js";
import { openChessground } from "./chessground.js";
import { CATEGORIES, readDrops } from "./trace.js";

const SLOWDOWN = 4;
const STEPS_IN_A_DRAG = 8;
const MOST_BYTES = 300_000;
/** A person's pause, in which the last move's animations end. */
const PAUSE_MS = 600;

/** @typedef {import("playwright-core").Page} Page */

/**
 * Drags each move with a mouse, on a board with silver at the bottom.
 * @param {Page} page @param {string} name @param {string[]} moves
 * @param {{x: number, y: number, width: number}} box
 */
async function measureDrags(page, name, moves, box) {
  /** @param {string} square @returns {[number, number]} */
  const centre = (square) => [
    box.x + ((square.charCodeAt(0) - 96.5) * box.width) / 8,
    box.y + ((8.5 - Number(square[1])) * box.width) / 8,
  ];
  // The trace shows only the events that have a listener.
  await page.evaluate(() => {
    for (const type of ["pointerdown", "pointerup"]) addEventListener(type, () => {});
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const path = process.env.TRACES && join(process.env.TRACES, `${name}.json`);
  await browser.startTracing(page, { categories: CATEGORIES, path });
  for (const uci of moves) {
    await page.mouse.move(...centre(uci));
    await page.mouse.down();
    await page.mouse.move(...centre(uci.slice(2)), { steps: STEPS_IN_A_DRAG });
    const answered = name.startsWith("anneau") && page.waitForResponse("**/moves");
    await page.mouse.up();
    await answered;
    await page.waitForTimeout(PAUSE_MS);
  }
  const { work, ...counts } = readDrops(JSON.parse(await browser.stopTracing()).traceEvents);
  // Only now, since looking at a page runs a script in it.
  await page.locator(`[data-ply="${moves.length}"]`).waitFor({ state: "attached" });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return { work: work.sort((a, b) => a - b)[Math.floor(work.length / 2)], ...counts };
}

/** @param {Page} page @param {string} size @param {string} origin */
async function compareDrops(page, size, origin) {
  const after = (ply) => callApi(page, "POST", "/api/position", { moves: OPERA.slice(0, ply) });
  const legal = [];
  for (const ply of OPERA.keys()) legal.push((await after(ply)).legal);
  const { moves } = await after(OPERA.length);
  const player = { clock: { initialMs: 600_000 } };
  await startGame(page, { silver: player, bronze: player });
  await page.waitForLoadState("networkidle");
  const box = await page.locator(".board-field").boundingBox();
  const ours = await measureDrags(page, `anneau-${size}`, moves, box);
  await openChessground(page, origin, box, legal);
  const peer = await measureDrags(page, `chessground-${size}`, moves, box);
  await page.close();

  const ratio = (ours.work / peer.work).toFixed(2);
  report(
    ours.work <= peer.work,
    `${size}: a drop's frame takes ${ours.work.toFixed(1)} ms, and ${peer.work.toFixed(1)} ms in chessground (medians): ${ratio}`,
  );
  report(
    ours.longTasks <= peer.longTasks,
    `${size}: ${ours.longTasks} long tasks during ${moves.length} drags, and ${peer.longTasks} in chessground`,
  );
  report(
    ours.laterLongTasks <= peer.laterLongTasks,
    `${size}: ${ours.laterLongTasks} long tasks between drags, and ${peer.laterLongTasks} in chessground`,
  );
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

const sizes = process.argv.length > 2 ? process.argv.slice(2) : ["phone", "desktop"];
const browser = await launchBrowser();
await withApp(browser, async ({ open, server }) => {
  const { bytes, requests } = await weighFirstPage(`${server.origin}/${server.key}`);
  report(bytes < MOST_BYTES, `first page: ${Math.round(bytes / 1000)} KB in ${requests} requests`);
  for (const size of sizes) {
    await compareDrops(await open("#/", { size, motion: true }), size, server.origin);
  }
});
await browser.close();
