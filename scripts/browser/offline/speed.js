// The offline app's thinking, beside the native program's in the same run.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BINARY, launchBrowser, ROOT, Server } from "../../../tests/browser/harness.js";
import { callApi } from "../../../tests/browser/player.js";
import { applicationRuns, SITE, StaticHost } from "../../../tests/browser/site.js";

const ROUNDS = 5;
const BENCH_DEPTH = 12;
/** Kasparov against Topalov, Wijk aan Zee 1999, as far as move 40. */
const GAME =
  `e4 d6 d4 Nf6 Nc3 g6 Be3 Bg7 Qd2 c6 f3 b5 Nge2 Nbd7 Bh6 Bxh6 Qxh6 Bb7 a3 e5 O-O-O Qe7 Kb1 a6
  Nc1 O-O-O Nb3 exd4 Rxd4 c5 Rd1 Nb6 g3 Kb8 Na5 Ba8 Bh3 d5 Qf4+ Ka7 Rhe1 d4 Nd5 Nbxd5 exd5 Qd6 Rxd4 cxd4
  Re7+ Kb6 Qxd4+ Kxa5 b4+ Ka4 Qc3 Qxd5 Ra7 Bb7 Rxb7 Qc4 Qxf6 Kxa3 Qxa6+ Kxb4 c3+ Kxc3 Qa1+ Kd2 Qb2+ Kd1
  Bf1 Rd2 Rd7 Rxd7 Bxc4 bxc4 Qxh8 Rd3 Qa8 c3`.split(/\s+/);

/** @typedef {import("playwright-core").Page} Page */

/** Seconds of processor used by a Linux process, or by the children that it has waited for. */
function processorTime(/** @type {number} */ id, ofChildren = false) {
  const fields = readFileSync(`/proc/${id}/stat`, "utf8").split(") ")[1].split(" ");
  const first = ofChildren ? 13 : 11;
  return (Number(fields[first]) + Number(fields[first + 1])) / 100;
}

/** @param {() => Promise<number> | number} processor @param {() => unknown} work */
async function timed(processor, work) {
  const [used, began] = [await processor(), performance.now()];
  const outcome = await work();
  return {
    outcome,
    clock: (performance.now() - began) / 1000,
    processor: (await processor()) - used,
  };
}

/** Takes turns, and gives the median of each. @param {string} what @param {(() => ReturnType<typeof timed>)[]} sides */
async function compare(what, ...sides) {
  /** @type {Awaited<ReturnType<typeof timed>>[][]} */
  const runs = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, side] of sides.entries()) runs[i].push(await side());
    assert.deepEqual(runs[1][round].outcome, runs[0][round].outcome, what);
  }
  for (const measure of /** @type {const} */ (["clock", "processor"])) {
    const [native, worker] = runs.map(
      (all) => all.map((one) => one[measure]).sort((a, b) => a - b)[ROUNDS >> 1],
    );
    const first = (runs[1][0][measure] / native).toFixed(2);
    console.log(
      `${what}, by ${measure}: ${worker.toFixed(2)} s against ${native.toFixed(2)} s, ${(worker / native).toFixed(2)} times (the first run ${first})`,
    );
  }
  return runs[0][0].outcome;
}

/** In the page. @param {[string, string, number]} bench */
async function benchInWorker([address, positions, depth]) {
  if (!window.bencher) {
    window.bencher = new Worker("transport/in-thinker-worker.js", { type: "module" });
    window.bencher.postMessage({
      module: await WebAssembly.compile(await (await fetch(address)).arrayBuffer()),
    });
  }
  window.bencher.postMessage({
    head: { type: "bench", depth },
    body: new TextEncoder().encode(positions),
  });
  const { data } = await new Promise((heard) => (window.bencher.onmessage = heard));
  return new TextDecoder().decode(data.body);
}

/** Makes ten games, and gives a way to ask for a hint in each. @param {Page} page */
async function hintsIn(page) {
  const games = [];
  for (let plies = 10; plies < 60; plies += 5) {
    const seat = { coach: { danger: false, warnings: false, hints: true } };
    games.push(
      await callApi(page, "POST", "/api/games", {
        moves: GAME.slice(0, plies),
        silver: seat,
        bronze: seat,
      }),
    );
  }
  return async () => {
    const hints = [];
    for (const { id, version } of games)
      hints.push(await callApi(page, "GET", `/api/games/${id}/hints?version=${version}`));
    return hints;
  };
}

/** @param {Page} page */
async function review(page) {
  const { moves: uci } = await callApi(page, "POST", "/api/position", { moves: GAME });
  return page.evaluate(async (moves) => {
    const { stream } = await import("./transport/api.js");
    const verdicts = [];
    for await (const event of stream("POST /api/review", { body: { moves } })) {
      verdicts.push(...(event.moves ?? []).map(({ verdict }) => verdict));
    }
    return verdicts;
  }, uci);
}

export async function run() {
  const [host, server, browser] = await Promise.all([
    new StaticHost().start(),
    new Server().start(),
    launchBrowser(),
  ]);
  try {
    const tools = await browser.newBrowserCDPSession();
    const inBrowser = async () =>
      (await tools.send("SystemInfo.getProcessInfo")).processInfo.reduce(
        (sum, { cpuTime }) => sum + cpuTime,
        0,
      );
    const withServer = async () => (await inBrowser()) + processorTime(server.process.pid);
    const [served, alone] = await Promise.all(
      [1, 2].map(() => browser.newPage({ serviceWorkers: "block" })),
    );
    await served.goto(`${server.origin}/${server.key}`);
    await served.locator("main h1").waitFor();
    await alone.goto(`${host.origin}/`);
    await applicationRuns(alone);

    const module = readdirSync(SITE).find((name) => name.endsWith(".wasm"));
    const positions = readFileSync(join(ROOT, "crates/anneau/src/commands/bench.fen"), "utf8");
    const nativeBench = () =>
      `${spawnSync(BINARY, ["bench", `${BENCH_DEPTH}`]).stdout}`.trim().split("\n").at(-1);
    const nodes = await compare(
      "anneau bench",
      () => timed(() => processorTime(process.pid, true), nativeBench),
      () => timed(inBrowser, () => alone.evaluate(benchInWorker, [module, positions, BENCH_DEPTH])),
    );
    console.log(`both counted ${nodes} nodes`);
    await compare(
      "ten hints",
      async () => timed(withServer, await hintsIn(served)),
      async () => timed(inBrowser, await hintsIn(alone)),
    );
    await compare(
      "a review of 40 moves",
      () => timed(withServer, () => review(served)),
      () => timed(inBrowser, () => review(alone)),
    );
  } finally {
    await Promise.all([browser.close(), host.stop(), server.stop()]);
  }
}
