import assert from "node:assert/strict";
import { FOOLS_MATE } from "./games.js";
import {
  browserTest,
  callApi,
  clickMove,
  coachSays,
  PLAIN_HOST,
  play,
  plyPlayed,
  press,
  serverTest,
  standsOn,
  startGame,
  visit,
} from "./helpers.js";

browserTest(
  "a game goes on through a reload, a second tab and a killed server",
  async ({ open, server }) => {
    const page = await open();
    await startGame(page);
    assert(!page.url().includes("key"), "the household's key leaves the address");
    await play(page, "e2e4");
    await page.reload();
    await play(page, "e7e5");
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await play(tab, "g1f3");
    await plyPlayed(page, 3);
    await tab.close();

    await server.kill();
    await coachSays(page, /connection is lost/);
    await clickMove(page, "b8c6");
    await standsOn(page, "c6", "bronze-knight");
    await server.start();
    await plyPlayed(page, 4);
    await coachSays(page, /Your turn/);
    await play(page, "f1b5");
  },
);

browserTest(
  "a move shows before its answer, is never doubled, and goes back on failure",
  async ({ open }) => {
    const page = await open();
    const id = await startGame(page);
    let tries = 0;
    await page.route("**/moves", async (route) => {
      if (++tries > 1) return route.continue();
      await route.fetch();
      await route.abort();
    });
    const repeated = page.waitForResponse("**/moves");
    await clickMove(page, "e2e4");
    assert.equal((await repeated).status(), 200);
    assert.deepEqual((await callApi(page, "GET", `/api/games/${id}`)).moves, ["e2e4"]);

    const held = new Promise((resolve) => page.route("**/moves", resolve));
    await clickMove(page, "e7e5");
    await standsOn(page, "e5", "bronze-pawn");
    assert.equal(await page.locator(".move").count(), 1, "the list waits for the answer");
    await (await held).fulfill({ status: 503, body: "" });
    await standsOn(page, "e7", "bronze-pawn");
    await coachSays(page, /not answering/);
  },
);

serverTest("a silent socket is replaced, and so is one that slept", async ({ open }) => {
  const page = await open();
  await page.clock.install();
  await startGame(page);
  await play(page, "e2e4");
  await Promise.all([page.waitForEvent("websocket"), page.clock.fastForward(16_000)]);
  await Promise.all([
    page.waitForEvent("websocket"),
    page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
  ]);
  await play(page, "e7e5");
});

serverTest("a page that could not load does at the next visit", async ({ open, server }) => {
  const page = await open("#/settings");
  await server.kill();
  await visit(page, "#/games");
  await page.getByText("not answering").waitFor();
  await server.start();
  await visit(page, "#/settings");
  await page.evaluate(() => location.assign("#/games"));
  await page.locator(".games-none").waitFor();
});

browserTest("a deleted game says so", async ({ open }) => {
  const page = await open();
  const id = await startGame(page);
  await play(page, "e2e4");
  await callApi(page, "DELETE", `/api/games/${id}`);
  assert.match(await page.getByRole("alert").textContent(), /game/);
});

browserTest(
  "a whole game under a name that is not a secure context",
  async ({ open }) => {
    const page = await open("#/", { host: PLAIN_HOST });
    assert.equal(await page.evaluate(() => isSecureContext), false);
    await press(page, "Play together");
    await play(page, FOOLS_MATE);
    await coachSays(page, /Checkmate/);
  },
  ["--allow-host", PLAIN_HOST],
);
