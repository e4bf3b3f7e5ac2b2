import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { FOOLS_MATE } from "./games.js";
import {
  assertAccessible,
  assertFits,
  browserTest,
  choose,
  clickMove,
  coachSays,
  play,
  plyPlayed,
  press,
  SIZES,
  screenshot,
  square,
  standsOn,
  startGame,
  visit,
} from "./helpers.js";

const SCHOLAR = "#/view?moves=e2e4,e7e5,f1c4,b8c6,d1h5&at=end";

const listed = (page, text) => page.locator(".viewer-panel .move-tree").getByText(text);
const drawn = (page, selector, state = "attached") => page.locator(selector).waitFor({ state });

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, name)]);
  return readFile(await download.path());
}

browserTest(
  "a game is reviewed, varied, annotated, exported and opened again whole",
  async ({ open }) => {
    const page = await open();
    await startGame(page);
    await play(page, FOOLS_MATE);
    await page.getByRole("link", { name: "Review", exact: true }).click();
    await coachSays(page, /I found/);
    await listed(page, "e5").click();
    await clickMove(page, "f1c4");
    await coachSays(page, /can’t jump over/);
    await clickMove(page, "e2e4");
    await coachSays(page, /Move 2, e4.*(even|better)/);

    await press(page, "Comment");
    await page.getByRole("textbox").fill("Safer, très sûr.");
    await page.getByRole("button", { name: "! A good move." }).click();
    await page.getByRole("button", { name: "! A good move.", pressed: true }).waitFor();
    await assertAccessible(page);
    await screenshot(page, "study-notes");
    await press(page, "Done");
    await press(page, "Draw arrows");
    await press(page, "Danger");
    for (const name of ["d8", "h4"]) await square(page, name).press("Enter");
    await coachSays(page, /An arrow goes from d8 to h4/);
    await screenshot(page, "study-drawing");
    await press(page, "Done");
    await square(page, "g3").click({ button: "right" });
    await drawn(page, '.mark.good[data-mark="g3"]');

    await page.reload();
    await coachSays(page, /e4 — A good move\. “Safer, très sûr\.”/);
    const pgn = await saved(page, "Download (PGN)");
    assert.match(
      String(pgn).replaceAll("\n", " "),
      /\[ECO "A00"\].* 2\. g4 \(2\. e4 \$1 \{ Safer, très sûr\. \[%csl Gg3\] \[%cal Rd8h4\] \}\) 2\.\.\. Qh4# 0-1/,
    );
    assert.equal(String((await saved(page, "Save a picture")).subarray(1, 4)), "PNG");

    await visit(page, "#/open");
    await page
      .locator(".kept-games")
      .getByText(/Barnes/)
      .waitFor();
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "game.pgn", mimeType: "text/plain", buffer: pgn });
    await listed(page, "e4!").click();
    await drawn(page, '.arrow.danger[data-arrow="d8h4"]');
    assert.deepEqual(await saved(page, "Download (PGN)"), pgn);
  },
);

browserTest(
  "variations are promoted, deleted and brought back, and a second tab overwrites nothing",
  async ({ open }) => {
    const page = await open("#/view?moves=e2e4,e7e5&at=1");
    const reads = (text) =>
      page.locator(".viewer-panel .move-tree > div").filter({ hasText: text }).waitFor();
    await clickMove(page, "c7c5");
    await reads(/^1\.\se4e51…\sc5$/);
    await choose(page, "Promote this line");
    await reads(/^1\.\se4c51…\se5$/);
    await choose(page, "Delete from here");
    await reads(/^1\.\se4e5$/);
    await page.keyboard.press("Control+z");
    await standsOn(page, "c5", "bronze-pawn");
    await choose(page, "About this game");
    await page.getByLabel("Name of this game").fill("Tuesday’s lesson");
    await press(page, "Done");
    await page.locator("h1").getByText("Tuesday’s lesson").waitFor({ state: "attached" });

    const other = await page.context().newPage();
    await other.goto(page.url());
    await clickMove(other, "g1f3");
    await listed(other, "Nf3").waitFor();
    await clickMove(page, "c2c3");
    await coachSays(page, /changed on another page/);
    await clickMove(page, "c2c3");
    await reads(/Nf3.*c3/);

    await visit(page, "#/view?moves=d2d4");
    await choose(page, "Keep this game");
    await coachSays(page, /is kept/);
    await visit(page, "#/games");
    await page.getByRole("searchbox").fill("tuesday");
    await page.getByText("1 game found").waitFor({ state: "attached" });
  },
);

for (const lang of ["en", "fr"]) {
  browserTest(
    `the engine's lines, its bar and the threat fit every screen (${lang})`,
    async ({ open }) => {
      const page = await open(SCHOLAR, { lang });
      await page.locator('.board-page-actions [aria-pressed="false"]').click();
      await page.locator(".engine-line").nth(2).waitFor();
      await page.locator(".engine-state").getByText(/ 1\d$/).waitFor();
      await page.keyboard.press("x");
      await coachSays(page, /Qxf7#|Dxf7#/);
      await drawn(page, '.arrow.danger[data-arrow="h5f7"]');
      await assertAccessible(page);
      for (const [name, size] of Object.entries(SIZES)) {
        await page.setViewportSize(size);
        await assertFits(page, name);
        await screenshot(page, `study-${name}-${lang}`);
      }
      await clickMove(page, "g8f6");
      await coachSays(page, /blunder|gaffe/);
      await page.locator(".engine-line").first().getByText("#1").click();
      await standsOn(page, "f7", "silver-queen");
      await choose(page, lang === "fr" ? "Plein écran" : "Full screen");
      await page.locator(".coach").waitFor({ state: "hidden" });
      await screenshot(page, "study-projector");
      await page.keyboard.press("Escape");
      await page.locator(".coach").waitFor();
    },
  );
}

browserTest(
  "a game that is still being played has no engine, and its pieces stay put",
  async ({ open }) => {
    const page = await open();
    const id = await startGame(page, { moves: ["e2e4"] });
    await visit(page, `#/view/game/${id}?engine=on`);
    await square(page, "e2").click();
    await coachSays(page, /still being played/);
    assert.equal(await page.locator(".engine").count(), 0);
    const tools = [
      "Engine",
      "Why?",
      "Show the threat",
      "Play on",
      "Change the position",
      "Ask the coach",
    ];
    async function offered() {
      await press(page, "Menu");
      await page.locator("dialog[open]").waitFor();
      const all = await page.locator("dialog :is(a, button)").allTextContents();
      return tools.filter((name) => all.includes(name));
    }
    assert.deepEqual(await offered(), []);
    const over = await startGame(page, { moves: FOOLS_MATE.split(" ") });
    await visit(page, `#/view/game/${over}`);
    assert.deepEqual(await offered(), tools);
  },
);

browserTest(
  "an opening is found by its French name, and played against a captain",
  async ({ open }) => {
    const page = await open("#/openings", { lang: "fr", size: "phone" });
    await page.getByText("Défense sicilienne").waitFor();
    await assertAccessible(page);
    await screenshot(page, "openings-phone");
    await page.getByRole("searchbox").fill("partie ecossaise");
    await page
      .getByRole("button", { name: /^Jouer.: Partie écossaise$/ })
      .first()
      .click();
    await page.locator('dialog [href^="#/opponents"]').click();
    await page.getByRole("button", { name: /Jouer/ }).first().click();
    await plyPlayed(page, 5);
    await standsOn(page, "f3", "silver-knight");
  },
);
