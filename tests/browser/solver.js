// Solving the puzzles that ship, and being taught their themes.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, STANDALONE } from "./harness.js";
import { callApi, startGame } from "./helpers.js";

/** Each puzzle's moves, by its placement and first move: a position may start several. */
const SOLUTIONS = new Map(
  readFileSync(join(ROOT, "crates/coach/data/puzzles.csv"), "utf8")
    .split("\n")
    .map((line) => line.split(","))
    .map(([fen, moves = ""]) => [`${fen.split(" ")[0]} ${moves.split(" ")[0]}`, moves.split(" ")]),
);

/** The answer to the request that `action` causes, on either transport. */
async function answerAfter(page, action, route) {
  if (!STANDALONE) {
    const [answer] = await Promise.all([page.waitForResponse(route), action()]);
    return answer.json();
  }
  await page.evaluate(async (path) => {
    const { transport } = await import("./transport/chosen.js");
    const { call } = transport;
    window.overheard = new Promise((hear) => {
      transport.call = (request, ...rest) => {
        const answer = call.call(transport, request, ...rest);
        if (!JSON.stringify(request).includes(path)) return answer;
        transport.call = call;
        hear(answer);
        return answer;
      };
    });
  }, route.replaceAll("*", "").slice(1));
  await action();
  return (await page.evaluate(() => window.overheard)) ?? askAgain(page, route);
}

/** A reload takes the listener with it. Both routes give the same puzzle a second time. */
async function askAgain(page, route) {
  await page.locator(".square.movable").first().waitFor();
  if (route.endsWith("climb")) return callApi(page, "POST", "/api/puzzles/climb", {});
  const id = /puzzle=(\w+)/.exec(page.url())[1];
  return callApi(page, "GET", `/api/puzzles/next?id=${id}`);
}

/** Does something that brings a puzzle, and gives the player's moves of its solution. */
export async function solutionAfter(page, action, route = "**/api/puzzles/next*") {
  const leadIn = (await answerAfter(page, action, route)).turn?.leadIn;
  if (!leadIn) return [];
  const moves = SOLUTIONS.get(`${leadIn.fen.split(" ")[0]} ${leadIn.played.uci}`);
  return moves.filter((_, ply) => ply % 2 === 1);
}

/** Finishes lessons for the page's player, and gives her id. */
export async function teach(page, ...lessons) {
  const { profile } = await callApi(page, "POST", "/api/session", {});
  const record = { stars: Array(30).fill(3) };
  for (const id of lessons)
    await callApi(page, "PUT", `/api/profiles/${profile.id}/progress/lesson/${id}`, record);
  return profile.id;
}

/** The page's player loses her queen to a bishop, and resigns. */
export async function hangQueen(page) {
  const { profile } = await callApi(page, "POST", "/api/session", {});
  const id = await startGame(page, { moves: ["e4", "d5"], silver: { profile: profile.id } });
  const send = async (route, body) => {
    const { version } = await callApi(page, "GET", `/api/games/${id}`);
    await callApi(page, "POST", `/api/games/${id}/${route}`, { version, ...body });
  };
  for (const move of ["d1g4", "c8g4"]) await send("moves", { move });
  await send("commands", { type: "resign" });
}
