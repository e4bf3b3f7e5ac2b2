import assert from "node:assert/strict";
import { ROUTES } from "../../web/start/routes.js";
import { FOOLS_MATE, PIN, PROMOTION } from "./games.js";
import {
  assertAccessible,
  browserTest,
  callApi,
  clickMove,
  coachSays,
  press,
  screenshot,
  startGame,
  visit,
} from "./helpers.js";

/** Gives what follows each name of the route table in an address that has something to show. */
async function furnish(page, game) {
  const pupils = ["Jean-François Le Goff de Kerguelen", "Inès", "Hugo"];
  const players = (await callApi(page, "PATCH", "/api/classes/host", { pupils })).pupils.map(
    ({ id }) => id,
  );
  const cup = { name: "Coupe", players, system: "swiss" };
  const { id: tournament } = await callApi(page, "POST", "/api/tournaments", cup);
  await callApi(page, "POST", `/api/tournaments/${tournament}/rounds`, {});
  const task = { kind: "position", fen: PROMOTION, answers: ["a7a8q"] };
  await callApi(page, "POST", "/api/classes/host/homework", { task, due: "2999-01-01" });
  await callApi(page, "PUT", "/api/classes/host/question", { fen: PROMOTION });
  const [{ id: homework }] = await callApi(page, "GET", "/api/homework");
  const club = { class: "host", projector: "host", pupil: players[0], tournament, homework };
  return { game, review: game, sheet: `game/${game}`, lesson: "rook", ...club };
}

/** Runs in the page. `settled()` then waits until it has had every answer, and asks for no more. */
async function watchRequests() {
  const { transport } = await import("./transport/chosen.js");
  const [{ call, stream }, asked] = [transport, []];
  transport.call = (request) => {
    asked.push(call(request));
    return asked.at(-1);
  };
  transport.stream = async function* (request) {
    const { promise, resolve } = Promise.withResolvers();
    asked.push(promise);
    try {
      yield* stream(request);
    } finally {
      resolve();
    }
  };
  window.settled = async () => {
    do {
      await Promise.allSettled(asked.splice(0));
      // An answer is drawn at one frame, and what that asks for is sent after it.
      for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    } while (asked.length > 0);
  };
}

/** Runs in the page. */
function spillingButtons() {
  const spills = (button) => button.clientWidth > 1 && button.scrollWidth > button.clientWidth + 1;
  return [...document.querySelectorAll(".button")].filter(spills).map((b) => b.textContent);
}

/** Runs in the page. Words that a narrow box has cut in two, though they are no long name. */
function brokenWords() {
  const [texts, broken] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (text.parentElement.closest("legend, .visually-hidden")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => top));
      if (word.length < 20 && lines.size > 1) broken.push(word);
    }
  }
  return broken;
}

const WIDEST_NAME = "Wwwwwwwwwwmmmmmmmmmm".repeat(2);

// Every row of the route table, so that a new page is checked without being listed here. A wide
// window adds the header's links, the map frame and the panel.
for (const [lang, size, names] of [
  ["fr", "phone", Object.keys(ROUTES)],
  ["en", "desktop", ["home", "new", "game", "games"]],
]) {
  browserTest(`pages pass axe and fit the width (${lang}, ${size})`, async ({ open }) => {
    const page = await open("#/", { lang, size });
    const { profile } = await callApi(page, "POST", "/api/session", {});
    await callApi(page, "PATCH", `/api/profiles/${profile.id}`, { name: WIDEST_NAME });
    await callApi(page, "POST", "/api/games", { moves: PIN, silver: { name: WIDEST_NAME } });
    const game = await startGame(page, {
      moves: FOOLS_MATE.split(" "),
      silver: { name: "Léa" },
      bronze: { name: "Tom" },
    });
    const params = await furnish(page, game);
    await page.evaluate(async () => (await import("./shell/session.js")).openSession());
    await page.evaluate(watchRequests);
    for (const name of names) {
      const hash = `#/${name}${params[name] ? `/${params[name]}` : ""}`;
      await visit(page, hash);
      await page.evaluate(() => window.settled());
      assert.deepEqual(await page.locator(".failure").allTextContents(), []);
      await page.evaluate(() => {
        for (const folded of document.querySelectorAll(".setup details")) folded.open = true;
      });
      await assertAccessible(page);
      const spill = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      assert(spill <= 0, `${hash} is ${spill} px too wide`);
      assert.deepEqual(await page.evaluate(spillingButtons), [], hash);
      assert.deepEqual(await page.evaluate(brokenWords), [], hash);
      await screenshot(page, `page-${name}-${size}`, { fullPage: true });
    }
  });
}

browserTest("a game's refusal, dialogs and promotion pass axe", async ({ open }) => {
  const page = await open("#/", { size: "phone" });
  await startGame(page, { moves: PIN, silver: { clock: { initialMs: 600_000 } } });
  await clickMove(page, "c6d4");
  await page.locator(".coach.danger").waitFor();
  await assertAccessible(page);
  for (const name of ["Menu", "Settings"]) {
    await press(page, name);
    await assertAccessible(page);
    await screenshot(page, `dialog-${name}`);
    await page.keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
    assert(
      await page
        .getByRole("button", { name })
        .evaluate((button) => button === document.activeElement),
    );
  }
  await startGame(page, { fen: PROMOTION });
  await clickMove(page, "a7a8");
  await assertAccessible(page);
});

browserTest(
  "every door of the home page leads to a page, and an unknown address says so",
  async ({ open }) => {
    const page = await open();
    const names = (links) => links.map((link) => link.hash.split(/[/?]/)[1]);
    const doors = await page.locator("main a").evaluateAll(names);
    await visit(page, "#/more");
    doors.push(...(await page.locator("main a").evaluateAll(names)));
    assert.deepEqual(
      doors.filter((name) => !(name in ROUTES)),
      [],
    );
    await visit(page, "#/mordor");
    assert.equal(await page.title(), "This page is not on the map · Anneau");
  },
);

browserTest(
  "the classic set changes the pictures and the names, and is remembered",
  async ({ open }) => {
    const page = await open("#/settings");
    await Promise.all([
      page.waitForResponse("**/api/profiles/*"),
      page.getByLabel("Classic").click(),
    ]);
    await page.reload();
    await startGame(page, { moves: PIN });
    await clickMove(page, "c6d4");
    await coachSays(page, /knight can’t move: the silver bishop would capture the bronze king/);
    assert.match(await page.locator('[data-on="c6"] img').getAttribute("src"), /classic/);
  },
);
