import assert from "node:assert/strict";
import { ROUTES } from "../../web/shell/routes.js";
import { OPERA, PIN, PROMOTION } from "./games.js";
import {
  assertAccessible,
  browserTest,
  clickMove,
  press,
  screenshot,
  startGame,
  visit,
} from "./helpers.js";

/** Every row of the route table, so that a new page is checked without being listed here. */
function addresses(game) {
  const params = { game, review: game };
  return Object.keys(ROUTES).map((name) => [
    name,
    `#/${name}${params[name] ? `/${params[name]}` : ""}`,
  ]);
}

for (const [lang, size] of [
  ["fr", "phone"],
  ["en", "desktop"],
]) {
  browserTest(`every page passes axe and fits the width (${lang}, ${size})`, async ({ open }) => {
    const page = await open("#/", { lang, size });
    await startGame(page, { moves: PIN });
    const game = await startGame(page, {
      moves: OPERA,
      silver: { name: "Léa" },
      bronze: { name: "Tom" },
    });
    for (const [name, hash] of addresses(game)) {
      await visit(page, hash);
      await page.evaluate(() => {
        for (const folded of document.querySelectorAll(".setup details")) folded.open = true;
      });
      await assertAccessible(page);
      const spill = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      assert(spill <= 0, `${hash} is ${spill} px too wide`);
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
    const doors = await page
      .locator("nav a")
      .evaluateAll((links) => links.map((link) => link.hash.split(/[/?]/)[1]));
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
    await page.getByText("The knight can’t move: the bishop would capture the king.").waitFor();
    assert.match(await page.locator('[data-on="c6"] img').getAttribute("src"), /classic/);
  },
);
