// The offline app, as `scripts/site` writes it: with no network, and through every mishap.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { FOOLS_MATE } from "./games.js";
import { SIZES } from "./harness.js";
import {
  assertAccessible,
  callApi,
  clickMove,
  coachSays,
  play,
  plyPlayed,
  press,
  screenshot,
  standsOn,
  startGame,
  visit,
} from "./helpers.js";
import { finishLesson } from "./pupil.js";
import { applicationRuns } from "./site.js";
import { movesOf, says, siteTest } from "./site-test.js";

const IPAD = {
  userAgent:
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/15.4 Safari/605.1.15",
  viewport: SIZES.tablet,
};

async function isKept(page) {
  await applicationRuns(page);
  await page.locator(".offline-progress").waitFor({ state: "detached", timeout: 120_000 });
}

siteTest(
  "after one visit, all works with the host stopped and the browser restarted",
  async ({ host, launch, open }) => {
    await launch({ serviceWorkers: "allow" });
    await isKept(await open());
    await host.stop();
    await launch({ serviceWorkers: "allow" });

    const page = await open();
    await applicationRuns(page);
    const { opponents } = await callApi(page, "GET", "/api/opponents");
    await startGame(page, { bronze: { opponent: opponents[0].id } });
    await clickMove(page, "e2e4");
    await plyPlayed(page, 2);

    await visit(page, "#/lesson/rook");
    await finishLesson(page);

    await visit(page, `#/review?moves=${FOOLS_MATE.replaceAll(" ", ",")}`);
    await coachSays(page, /I found .* that mattered/);
  },
);

siteTest("the home page can be used before the application has come", async ({ host, open }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  host.tamper = (path, bytes) => (path.endsWith(".wasm") ? held.then(() => bytes) : bytes);
  const page = await open();
  await says(page, /on its way/);
  await page.locator(".header-language").click();
  await says(page, /Anneau arrive/);
  await screenshot(page, "offline-loading");
  await assertAccessible(page);
  await press(page, "Jouer à deux");
  release();
  await play(page, "e2e4");
  await page.reload();
  await plyPlayed(page, 1);
  assert.equal(await page.locator("html").getAttribute("lang"), "fr");
  const { profiles } = await callApi(page, "POST", "/api/session", {});
  assert.equal(
    (await callApi(page, "GET", `/api/games?profile=${profiles[0].id}`)).games.length,
    1,
  );
});

siteTest("a download that fails says so, and can be tried again", async ({ host, open }) => {
  host.tamper = (path, bytes) => (path.endsWith(".wasm") ? bytes.subarray(0, 1000) : bytes);
  const page = await open();
  await says(page, /did not arrive whole/);
  host.tamper = (_, bytes) => bytes;
  await Promise.all([page.waitForEvent("load"), press(page, "Try again")]);
  await applicationRuns(page);
});

siteTest("a private window is warned", async ({ launch, open }) => {
  await (await launch()).addInitScript(() => {
    if (!isSecureContext) return;
    navigator.storage.getDirectory = () => Promise.reject(new DOMException("", "UnknownError"));
  });
  await says(await open(), /looks like a private window/);
});

siteTest("an iPad is led to install before there is anything to lose", async ({ launch, open }) => {
  const context = await launch(IPAD);
  await context.addInitScript(() =>
    Object.defineProperty(navigator, "maxTouchPoints", { value: 5 }),
  );
  const page = await open();
  await page.getByRole("dialog").getByText("Add to Home Screen").waitFor();
  await screenshot(page, "offline-install");
  await assertAccessible(page);
  await press(page, "Later");
  await says(page, /Safari may erase your stars/);
  await screenshot(page, "offline-install-later");

  await context.addInitScript(() => (navigator.standalone = true));
  await page.reload();
  await says(page, /played in Safari already/);
  assert.equal(await page.getByRole("dialog").count(), 0);
  const tools = await context.newCDPSession(page);
  const { errors, data } = await tools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src } of JSON.parse(data).icons)
    assert((await page.request.get(new URL(src, page.url()).href)).ok());
});

/** Serves the same site as a later release, whose page has another colour. */
function nextRelease(path, bytes) {
  const styles = "body { --release: 2 }";
  if (path === "offline/offline.css") return styles;
  if (path !== "service-worker.js") return bytes;
  const digest = createHash("sha256").update(styles).digest("base64");
  return `${bytes}`
    .replace(/"name": "\w+"/, '"name": "next"')
    .replace(/("offline\/offline.css": )".*"/, `$1"${digest}"`);
}

siteTest(
  "an update arrives whole, waits for the game's end, and keeps the games",
  async ({ host, launch, open }) => {
    await launch({ serviceWorkers: "allow" });
    const page = await open();
    await isKept(page);
    const id = await startGame(page);
    await play(page, "e2e4");
    const isNext = () =>
      page.evaluate(() => getComputedStyle(document.body).getPropertyValue("--release") !== "");
    const seekUpdate = () =>
      page.evaluate(async () => {
        await (await import("./offline/releases.js")).keepRelease();
        return Boolean((await navigator.serviceWorker.getRegistration()).waiting);
      });

    host.tamper = (path, bytes) => (path.endsWith(".css") ? bytes : nextRelease(path, bytes));
    assert.equal(await seekUpdate(), false, "a host that has half of a release gives none");
    host.tamper = nextRelease;
    assert.equal(await seekUpdate(), true);
    await play(page, "e7e5");
    assert.equal(await isNext(), false);

    await Promise.all([page.waitForEvent("load"), page.locator(".header-home:visible").click()]);
    await applicationRuns(page);
    assert.equal(await isNext(), true);
    assert.deepEqual(await movesOf(page, id), ["e2e4", "e7e5"]);
  },
);

siteTest("a take-back stops the computer's thinking", async ({ host, open }) => {
  // These thinkers never finish, as on the slowest of tablets.
  const endless =
    'addEventListener("message", ({ data }) => { if (data.head) { console.log("thinking"); for (;;); } });';
  host.tamper = (path, bytes) => (path.endsWith("in-thinker-worker.js") ? endless : bytes);
  const page = await open();
  await applicationRuns(page);
  const { opponents } = await callApi(page, "GET", "/api/opponents");
  const id = await startGame(page, { bronze: { opponent: opponents.at(-1).id } });
  const thinker = page.workers().find((worker) => worker.url().includes("thinker"));
  await Promise.all([
    page.waitForEvent("console", (line) => line.text() === "thinking"),
    play(page, "e2e4"),
  ]);
  await Promise.all([new Promise((ended) => thinker.on("close", ended)), press(page, "Take back")]);
  await standsOn(page, "e2", "silver-pawn");
  assert.deepEqual(await movesOf(page, id), []);
});

siteTest(
  "what needs a server is not offered, and a sentence says how to get it",
  async ({ open }) => {
    const page = await open();
    await applicationRuns(page);
    const offers = page.locator('[href^="#/join"], [href^="#/invite"], .code-form');
    assert.equal(await offers.count(), 0);
    await startGame(page);
    await press(page, "Menu");
    await page.getByRole("dialog").waitFor();
    assert.equal(await offers.count(), 0);
    await visit(page, "#/join");
    await says(page, /runs the Anneau download/);
  },
);
