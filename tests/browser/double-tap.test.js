// Two taps do one thing.

import assert from "node:assert/strict";
import { FOOLS_MATE, OPERA } from "./games.js";
import {
  browserTest,
  callApi,
  clickMove,
  doubleTap,
  plyPlayed,
  standsOn,
  startGame,
  visit,
} from "./helpers.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

browserTest(
  "a second tap is lost, but not an aimed key or a step through the moves",
  async ({ open }) => {
    const page = await open();
    const id = await startGame(page, { moves: OPERA.slice(0, 6) });
    await doubleTap(button(page, "Take back"), () => standsOn(page, "c8", "bronze-bishop"));
    await button(page, "Take back").press("Enter");
    await standsOn(page, "d2", "silver-pawn");
    await plyPlayed(page, 4);
    assert.equal((await callApi(page, "GET", `/api/games/${id}`)).moves.length, 4);

    await button(page, "Previous move").click();
    await doubleTap(button(page, "Previous move"));
    await page.locator('[data-ply="1"][aria-current]').waitFor();
    assert.equal(await doubleKey(button(page, "Next move"), "Enter"), 2);
    await page.locator('[data-ply="3"][aria-current]').waitFor();
    assert.equal(await doubleKey(button(page, "Menu"), "Space"), 1);
  },
);

/**
 * Presses a key twice, 200 ms apart by its own clock, the second time once `between` has settled.
 * Gives the number of clicks that the page heard.
 */
async function doubleKey(control, name, between = () => {}) {
  const page = control.page();
  await control.press("Shift");
  const heard = await page.evaluateHandle(() => {
    const clicks = [];
    document.addEventListener("click", (event) => clicks.push(event), true);
    return clicks;
  });
  const devtools = await page.context().newCDPSession(page);
  const key = { Enter: { key: "Enter", text: "\r" }, Space: { key: " ", text: " " } }[name];
  const began = Date.now() / 1000;
  for (const timestamp of [began, began + 0.2]) {
    for (const type of ["keyDown", "keyUp"]) {
      await devtools.send("Input.dispatchKeyEvent", { type, timestamp, ...key });
    }
    if (timestamp === began) await between();
  }
  await devtools.detach();
  return heard.evaluate((clicks) => clicks.length);
}

browserTest("a second Enter does not pass the next question too", async ({ open }) => {
  const page = await open("#/test/placement");
  await page.locator("main .primary").press("Enter");
  const pass = button(page, "I don’t know");
  const clicks = await doubleKey(pass, "Enter", async () => {
    await page.locator('[data-exercise="2"]').waitFor({ state: "attached" });
    await pass.focus();
  });
  assert.deepEqual([clicks, await page.locator(".exam-marks .missed").count()], [1, 1]);
});

const CONTROLS = "main :is(button, a[href], summary):not([aria-disabled=true], :disabled)";
/** One of each kind of button on show. A list of moves, or of exercises, counts as one. */
async function controlsOf(page) {
  const within = (await page.locator("dialog[open]").count()) ? "dialog[open]" : "main";
  const all = page.locator(CONTROLS.replace("main", within)).filter({ visible: true });
  const names = await all.evaluateAll((controls) =>
    controls.map((control) => {
      if (control.closest(".header")) return null;
      return control.closest("ol")?.className ?? (control.ariaLabel || control.textContent);
    }),
  );
  const kinds = [...new Set(names)].filter(Boolean);
  return new Map(kinds.map((name) => [name, all.nth(names.indexOf(name))]));
}

/** Double-taps each button of a state that `reach` brings back, and counts what the page hears. */
async function sweep(page, reach) {
  await page.evaluate(() => {
    if ("heard" in window) return;
    window.heard = 0;
    window.print = () => {};
    // The guard listens on the window, so this hears only what it lets through.
    const hear = ({ target, detail }) => {
      if (detail > 0 && target.closest("button, a, summary, label, dialog")) window.heard++;
    };
    document.addEventListener("click", hear, true);
  });
  const requests = new Set();
  const [note, forget] = [
    (request) => requests.add(request),
    (request) => requests.delete(request),
  ];
  page.on("request", note).on("requestfinished", forget).on("requestfailed", forget);
  /** Until whatever replaces the button has come. */
  async function settled() {
    do
      await page.evaluate(
        () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
      );
    while (
      [...requests].some(
        (request) => request.method() === "POST" && !request.url().includes("review"),
      )
    );
  }

  await reach();
  const names = [...(await controlsOf(page)).keys()];
  assert(names.length >= 2, `only ${names}`);
  for (const [i, name] of names.entries()) {
    if (i > 0) await reach();
    const control = (await controlsOf(page)).get(name);
    assert(control, `${name} did not come back`);
    const repeats = (await control.getAttribute("data-repeats")) !== null;
    await page.evaluate(() => Object.assign(window, { heard: 0 }));
    await doubleTap(control, settled);
    assert.equal(await page.evaluate(() => window.heard), repeats ? 2 : 1, name);
  }
  page.off("request", note).off("requestfinished", forget).off("requestfailed", forget);
}

/** Opens a page afresh, even the one on show. */
async function reopen(page, hash, ready) {
  await visit(page, "#/settings");
  await visit(page, hash);
  await page.locator(ready).first().waitFor();
}

const key = (page, name) => button(page, name).first().press("Enter");

browserTest("every button of a game takes two taps as one", async ({ open }) => {
  const page = await open();
  const coach = { hints: true, warnings: true };
  const playing = () => startGame(page, { moves: ["e4", "d5"], silver: { coach } });
  await sweep(page, playing);
  await sweep(page, async () => {
    await playing();
    await key(page, "Menu");
    await page.locator("dialog").waitFor();
  });
  await sweep(page, async () => {
    await playing();
    await clickMove(page, "d1g4");
    await button(page, "Think again").waitFor();
  });
  await sweep(page, async () => {
    const id = await playing();
    await callApi(page, "POST", `/api/games/${id}/commands`, { type: "offer-draw", version: 0 });
    await button(page, "I agree").waitFor();
  });
  await sweep(page, () => startGame(page, { moves: OPERA }));
});

browserTest(
  "every button of a lesson, a puzzle and a review takes two taps as one",
  async ({ open }) => {
    const page = await open();
    const example = () => reopen(page, "#/lesson/rook", ".board-page-actions .primary");
    await sweep(page, example);
    await sweep(page, async () => {
      await example();
      await page.locator(".lesson-steps button").first().press("Enter");
      await page.locator(".lesson-hint[aria-disabled=false]").waitFor();
    });
    await sweep(page, () => reopen(page, "#/puzzles?theme=all", ".square.movable"));
    const id = await startGame(page, { moves: FOOLS_MATE.split(" ") });
    await sweep(page, async () => {
      await reopen(page, `#/review/${id}`, ".board");
      await page
        .getByRole("button", { name: /g4\?\?/ })
        .first()
        .press("Enter");
      await button(page, "Try again").waitFor();
    });
  },
);
