// Kills the browser at random moments of play, and looks for an acknowledged move that was lost.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { launchOptions } from "../../../tests/browser/harness.js";
import { callApi } from "../../../tests/browser/player.js";
import { applicationRuns, StaticHost } from "../../../tests/browser/site.js";

const LONGEST_PLAY_MS = 500;

/** In a group of its own, so that all its processes die at once. @param {string} profile */
async function launch(profile) {
  const { executablePath, args } = launchOptions();
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const flags = [
    "--headless",
    "--remote-debugging-port=0",
    "--disable-background-networking",
    "--no-first-run",
  ];
  const child = spawn(
    executablePath,
    [...args, ...flags, ...asRoot, `--user-data-dir=${profile}`, "about:blank"],
    {
      detached: true,
      stdio: ["ignore", "ignore", "pipe"],
    },
  );
  for await (const line of createInterface(child.stderr)) {
    const address = /ws:\/\/\S+/.exec(line)?.[0];
    if (!address) continue;
    child.stderr.resume();
    const [page] = (await chromium.connectOverCDP(address)).contexts()[0].pages();
    const kill = () => process.kill(-Number(child.pid), "SIGKILL") && once(child, "exit");
    return { page, kill };
  }
  throw new Error("Chromium did not start");
}

/** In the page: plays random moves with clocks running, and tells each that is acknowledged. */
async function playOn() {
  const { api } = await import("./transport/api.js");
  const seat = { clock: { initialMs: 3_600_000 } };
  for (;;) {
    const { id } = await api("POST /api/games", { body: { silver: seat, bronze: seat } });
    location.hash = `#/game/${id}`;
    let game = await api("GET /api/games/{id}", { path: { id } });
    while (game.status === "playing") {
      const move = game.legal[Math.floor(Math.random() * game.legal.length)];
      const body = { version: game.version, move };
      game = await api("POST /api/games/{id}/moves", { path: { id }, body });
      console.debug(JSON.stringify([id, game.moves]));
    }
  }
}

/** @param {number} kills */
export async function run(kills = 100) {
  const host = await new StaticHost().start();
  const profile = mkdtempSync(join(tmpdir(), "anneau-"));
  /** @type {Map<string, string[]>} */
  const acknowledged = new Map();
  for (let round = 0; round <= kills; round++) {
    const { page, kill } = await launch(profile);
    try {
      await page.goto(`${host.origin}/`);
      await applicationRuns(page);
      for (const [id, moves] of [...acknowledged].slice(round < kills ? -2 : 0)) {
        const kept = (await callApi(page, "GET", `/api/games/${id}`)).moves;
        assert.deepEqual(kept.slice(0, moves.length), moves, `after kill ${round}`);
      }
      if (round === kills) break;
      if (round % 10 === 0) console.log(`${round} kills so far`);
      page.on(
        "console",
        (line) => line.type() === "debug" && acknowledged.set(...JSON.parse(line.text())),
      );
      page.evaluate(playOn).catch(() => {});
      await page.waitForEvent("console", (line) => line.type() === "debug");
      await sleep(Math.random() * LONGEST_PLAY_MS);
    } finally {
      await kill();
    }
  }
  await host.stop();
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  console.log(
    `${kills} kills: all ${[...acknowledged.values()].flat().length} acknowledged moves were kept`,
  );
}
