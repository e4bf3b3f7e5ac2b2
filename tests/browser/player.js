// A player's hands and eyes.

import assert from "node:assert/strict";
import { visit } from "./harness.js";

/** `within` is a page, or a locator around one of its boards. */
export function square(within, name) {
  return within.locator(`[data-square="${name}"]`);
}

export async function centreOf(page, name) {
  const { x, y, width, height } = await square(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Clicks a move's two squares once its piece may move, then the piece of a promotion. */
export async function clickMove(within, uci) {
  // Nothing covers a square, and Playwright's wait for two still frames would double a test's time.
  await within
    .locator(`.board:not([data-draft]) [data-square="${uci.slice(0, 2)}"].movable`)
    .click({ force: true });
  await square(within, uci.slice(2, 4)).click({ force: true });
  if (uci[4]) await within.locator(`[data-promote="${uci[4]}"]`).click();
}

/** Plays moves such as "e2e4 e7e5" on the game page, each until it is acknowledged. */
export async function play(page, moves) {
  for (const uci of moves.split(" ")) {
    const before = await page.locator(".move-list [data-ply]").count();
    await clickMove(page, uci);
    await plyPlayed(page, before + 1);
  }
}

export function plyPlayed(page, ply) {
  return page.locator(`.move-list [data-ply="${ply}"]`).first().waitFor({ state: "attached" });
}

/** Waits for a piece, such as "silver-king", to stand on a square; null waits for it to empty. */
export function standsOn(within, name, piece) {
  const figure = `.figure[data-on="${name}"]${piece ? `[data-piece="${piece}"]` : ""}`;
  return within.locator(figure).waitFor({ state: piece ? "attached" : "detached" });
}

/** Waits for the coach to say something that matches. */
export async function coachSays(page, pattern) {
  const words = page.locator(".coach-words");
  try {
    await words.filter({ hasText: pattern }).waitFor();
  } catch {
    assert.fail(`the coach says "${await words.textContent()}", not ${pattern}`);
  }
}

/** Calls the API as this page's device. */
export function callApi(page, method, path, body) {
  return page.evaluate(
    async ([route, body]) => (await import("./transport/api.js")).api(route, { body }),
    [`${method} ${path}`, body],
  );
}

/** Creates a game from a `NewGame`, opens it, and gives its id. */
export async function startGame(page, newGame = {}) {
  const { id } = await callApi(page, "POST", "/api/games", newGame);
  await visit(page, `#/game/${id}`);
  await page.locator(".board").waitFor();
  return id;
}

export function chooseSettings(page, change) {
  return page.evaluate(async (settings) => {
    const { saveProfileSettings, session } = await import("./shell/session.js");
    await saveProfileSettings(settings);
    await (await import("./shell/settings.js")).applySettings(session.value.profile.settings);
  }, change);
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Presses a button of the game's menu. */
export async function choose(page, name) {
  await press(page, "Menu");
  await page.locator("dialog").getByRole("button", { name, exact: true }).click();
}

export async function dragMove(page, uci, steps = 3) {
  const [from, to] = [await centreOf(page, uci.slice(0, 2)), await centreOf(page, uci.slice(2, 4))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps });
  await page.mouse.up();
}

/** Taps twice at the middle of a control, the second time as soon as `between` has settled. */
export async function doubleTap(control, between = () => {}) {
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  const devtools = await control.page().context().newCDPSession(control.page());
  // Each tap bears its own time, so a slow machine does not part them.
  const began = Date.now() / 1000;
  async function tap(timestamp) {
    const at = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1, timestamp };
    for (const type of ["mousePressed", "mouseReleased"]) {
      await devtools.send("Input.dispatchMouseEvent", { type, ...at });
    }
  }
  await tap(began);
  await between();
  await tap(began + 0.25);
  await devtools.detach();
}

/** The game on show, as the application has it. */
export function gameOf(page) {
  return callApi(page, "GET", `/api/games/${/#\/game\/(\w+)/.exec(page.url())[1]}`);
}
