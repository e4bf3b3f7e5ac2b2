import assert from "node:assert/strict";
import { FORKED } from "./games.js";
import {
  assertAccessible,
  assertFits,
  browserTest,
  callApi,
  clickMove,
  coachSays,
  play,
  press,
  SIZES,
  screenshot,
  standsOn,
  startGame,
  visit,
} from "./helpers.js";

function follow(page, name) {
  return page.getByRole("link", { name, exact: true }).click();
}

browserTest(
  "a lost game is reviewed, tried again, and comes back as a puzzle",
  async ({ open }) => {
    const page = await open();
    await startGame(page);
    await play(page, "f2f3 e7e5 g2g4 d8h4");
    await follow(page, "Review");
    await coachSays(page, /I found .* that mattered/);
    await page
      .getByRole("button", { name: /g4\?\?/ })
      .first()
      .click();
    await coachSays(page, /Move 2, g4: a blunder\. Now the Ringwraith can give checkmate on h4/);
    await assertAccessible(page);
    for (const [way, address] of [
      ["The lesson", /#\/lesson\/stop-mate/],
      ["Puzzles like this", /#\/puzzles\?theme=defendMate/],
    ]) {
      await page.getByRole("link", { name: way }).first().press("Enter");
      await page.waitForURL(address);
      await page.locator(".lesson-steps, .puzzle-choose").waitFor({ state: "attached" });
      await page.goBack();
      await coachSays(page, /Move 2, g4/);
    }

    await press(page, "Show me");
    await standsOn(page, "h4", "bronze-queen");
    await press(page, "Try again");
    await coachSays(page, /the Hobbit went to g4\. Find a better move/);
    await page.reload();
    await coachSays(page, /Find a better move/);
    await clickMove(page, "d1d3");
    await coachSays(page, /Galadriel/);
    await assertAccessible(page);
    await press(page, "Review");
    await press(page, "Next");
    await coachSays(page, /Move \d/);

    await visit(page, "#/puzzles");
    await coachSays(page, /comes from one of your games/);
    await clickMove(page, "e2e4");
    await page.locator(".coach.good").waitFor();
    await follow(page, "What if?");
    await page.getByRole("button", { name: "Engine" }).waitFor();
    await standsOn(page, "f3", "silver-pawn");
    const { profile } = await callApi(page, "POST", "/api/session", {});
    const rows = await callApi(page, "GET", `/api/profiles/${profile.id}/progress`);
    const value = (kind) => rows.find((row) => row.kind === kind).value;
    assert.deepEqual(value("review").causes, { "allowed-mate": 1 });
    assert.equal(Math.round((value("mistake").due - Date.now()) / 3_600_000), 24);

    await visit(page, "#/games");
    await follow(page, "Review");
    await coachSays(page, /I found/);
  },
);

for (const lang of ["en", "fr"]) {
  browserTest(`an imported game's review fits every screen (${lang})`, async ({ open }) => {
    const page = await open(`#/review?moves=${FORKED}&silver=Léa&bronze=<b>Tom</b>`, { lang });
    await page.locator(".review-stops button").first().click();
    await coachSays(page, /fork|fourchette/);
    assert.equal(await page.locator(".review-stops .review-badge:not(.praise)").count(), 3);
    for (const [name, size] of Object.entries(SIZES)) {
      await page.setViewportSize(size);
      await assertFits(page, name);
      await screenshot(page, `review-${name}-${lang}`);
    }
    await assertAccessible(page);

    await page.getByRole("slider").press("Home");
    await standsOn(page, "e2", "silver-pawn");
    await press(page, "<b>Tom</b>");
    const onward = page.locator(".board-page-actions button.primary");
    const stops = await page.locator(".review-stops button").count();
    for (let stop = 0; stop <= stops; stop++) await onward.click();
    await page.locator('.board-page-actions a[href="#/puzzles"]').waitFor();
  });
}

browserTest("a review that cannot be made says why", async ({ open }) => {
  const page = await open("#/review?moves=e2e4,e7e4");
  await page
    .getByRole("alert")
    .filter({ hasText: /Goblin/ })
    .waitFor();
  await visit(page, `#/review?moves=${"g1f3,g8f6,f3g1,f6g8,".repeat(251)}`);
  await page.getByText("games of up to 500 moves").waitFor();
  await visit(page, "#/review");
  await coachSays(page, /no move to review/);
});

browserTest(
  "on a phone the moments are one tap away, and Back returns to the same one",
  async ({ open }) => {
    const page = await open(`#/review?moves=${FORKED}`, { size: "phone", touch: true });
    await coachSays(page, /I found/);
    assert.equal(
      await page
        .locator(".board-page-panel")
        .evaluate((panel) => panel.scrollHeight - panel.clientHeight),
      0,
    );
    await press(page, "Moments");
    assert.equal(
      await page
        .locator("dialog")
        .getByText(/Accuracy \d+%/)
        .count(),
      2,
    );
    await screenshot(page, "review-moments");
    await page.locator("dialog .review-stops button").first().click();
    await coachSays(page, /fork/);
    await visit(page, "#/rules");
    await page.goBack();
    await coachSays(page, /fork/);
  },
);
