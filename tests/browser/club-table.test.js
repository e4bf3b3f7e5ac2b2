// A club player's table.

import assert from "node:assert/strict";
import {
  assertAccessible,
  assertFits,
  browserTest,
  callApi,
  chooseSettings,
  clickMove,
  coachSays,
  gameOf,
  plyPlayed,
  press,
  screenshot,
  square,
  standsOn,
  visit,
} from "./helpers.js";

browserTest("one setting lays a club player's table", async ({ open }) => {
  const page = await open("#/settings", { size: "desktop" });
  await page.getByRole("switch", { name: "Club player’s table" }).click();
  await visit(page, "#/opponents?seed=1");
  await page.getByRole("radio", { name: "15+10" }).check();
  await page.getByRole("radio", { name: "Black" }).check();
  const orc = page.locator('[data-opponent="orc"]');
  assert.match(await orc.textContent(), /80% against Captain Frodo.*players rated 1100/);
  assert.match(await page.locator('[data-opponent="gandalf"]').textContent(), /not been measured/);
  await assertAccessible(page);
  await screenshot(page, "club-ladder");
  await orc.click();
  await plyPlayed(page, 1);
  const { you, players } = await gameOf(page);
  assert.deepEqual(
    [you, players.bronze.clock],
    [["bronze"], { initialMs: 900_000, incrementMs: 10_000 }],
  );
  assert.equal(await square(page, "d8").getAttribute("aria-label"), "d8, black queen");
  assert.equal(await page.locator(".player-name").last().textContent(), "Black");
  assert.equal(await page.locator(".coach-words").textContent(), "");
  await clickMove(page, "a8a5");
  await coachSays(page, /The black rook/);
  await screenshot(page, "club-game");

  await chooseSettings(page, { lang: "fr" });
  await coachSays(page, /La tour noire/);
  await page.setViewportSize({ width: 360, height: 640 });
  await screenshot(page, "club-game-phone");
  await assertFits(page);
});

browserTest(
  "an opening is practised with her colour and clock, in any language",
  async ({ open }) => {
    const page = await open();
    await chooseSettings(page, { club: true });
    await visit(page, "#/opponents");
    await page.getByRole("radio", { name: "10 min" }).check();
    await page.getByRole("radio", { name: "Black" }).check();
    await chooseSettings(page, { lang: "fr" });
    const clock = { initialMs: 600_000, incrementMs: 0 };
    assert.deepEqual((await callApi(page, "GET", "/api/profiles"))[0].settings.clock, clock);
    // White is to move, and so would be hers if she had not chosen.
    await visit(page, "#/openings?search=C20");
    await page
      .getByRole("button", { name: /^Jouer.: Partie du pion roi$/ })
      .first()
      .click();
    await page.locator('dialog [href^="#/opponents"]').click();
    await page.getByRole("radio", { name: /^10.min/, checked: true }).waitFor();
    await page.locator('[data-opponent="hobbit"]').click();
    await plyPlayed(page, 3);
    const { you, players } = await gameOf(page);
    assert.deepEqual([you, players.bronze.clock], [["bronze"], clock]);
  },
);

browserTest("a premove is played when legal, and dropped when not", async ({ open }) => {
  const page = await open();
  await chooseSettings(page, { club: true });
  // The other player's moves wait at the socket's door until the premove is made.
  let held = null;
  await page.routeWebSocket("**/socket", (socket) =>
    socket.connectToServer().onMessage(async (message) => {
      await held;
      socket.send(message);
    }),
  );
  await page.reload();
  await visit(page, "#/play?opponent=hobbit&seed=1");
  async function withPremove(move, premove, ply) {
    let release;
    held = new Promise((resolve) => {
      release = resolve;
    });
    await clickMove(page, move);
    await plyPlayed(page, ply);
    await clickMove(page, premove);
    assert.match(await square(page, premove.slice(2)).getAttribute("aria-label"), /prepared move/);
    await screenshot(page, "club-premove");
    release();
    await plyPlayed(page, ply + 1);
  }
  await withPremove("e2e3", "g1e2", 1);
  await standsOn(page, "e2", "silver-knight");
  await plyPlayed(page, 4);
  await withPremove("a2a3", "h1h5", 5);
  assert.equal(await page.locator(".square.premove").count(), 0);
  assert.equal((await gameOf(page)).moves.length, 6);
  assert.equal(await page.locator(".coach-words").textContent(), "");

  await press(page, "Offer a draw");
  await coachSays(page, /wants to play on/);
});
