// Plays a few scenes in the real program, and saves each as FOLDER/NAME.png.

import { join } from "node:path";
import { FORKED, OPERA, PIN } from "../../tests/browser/games.js";
import { launchBrowser, visit, withApp } from "../../tests/browser/harness.js";
import {
  chooseSettings,
  clickMove,
  play,
  square,
  standsOn,
  startGame,
} from "../../tests/browser/player.js";
import { crossLand, goOn } from "../../tests/browser/traveller.js";

const [folder] = process.argv.slice(2);
/** Both armies in good order, and bronze's knight on c6 pinned. */
const FORMATION = "e4 e5 Nf3 Nc6 Bb5 d6 d4 exd4 Nxd4 Nf6 Nf5 g6 Ng3 Be7 O-O".split(" ");
const MID_CEREMONY_MS = 2500;
const SETTLE_MS = 700;
const coach = { hints: true };
const clock = { initialMs: 600_000 };

/** @param {import("playwright-core").Page} page @param {string} name */
async function shoot(page, name) {
  await page.waitForTimeout(SETTLE_MS);
  await page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));
  await page.screenshot({ path: join(folder, `${name}.png`) });
}

/** @param {import("playwright-core").Page} page @param {string} uci */
async function refuse(page, uci) {
  await clickMove(page, uci);
  await page.mouse.move(0, 0);
  await page.locator(".coach.danger").waitFor();
}

const browser = await launchBrowser();
await withApp(browser, async ({ open }) => {
  const desktop = await open("#/", { size: "desktop" });
  await shoot(desktop, "home");
  const players = { silver: { name: "Léa", coach }, bronze: { name: "Tom", coach } };
  await startGame(desktop, { ...players, moves: FORMATION });
  await refuse(desktop, "c6d4");
  await shoot(desktop, "table");
  await visit(desktop, "#/armies");
  await shoot(desktop, "armies");

  const wide = await open("#/", { motion: true });
  await startGame(wide, { ...players, moves: OPERA.slice(0, -1) });
  await play(wide, "d1d8");
  await wide.mouse.move(0, 0);
  await wide.locator(".flourish").waitFor();
  await wide.evaluate((time) => {
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime = time;
    }
  }, MID_CEREMONY_MS);
  await shoot(wide, "mate");

  const tablet = await open("#/", { size: "tablet" });
  await startGame(tablet, {
    silver: { coach, clock },
    bronze: { coach, clock },
    moves: OPERA.slice(0, 11),
  });
  for (const view of ["map", "across", "side"]) {
    await chooseSettings(tablet, { view });
    await shoot(tablet, view);
  }

  const phone = await open("#/", { size: "phone", scale: 2 });
  await chooseSettings(phone, { lang: "fr" });
  await startGame(phone, { silver: { coach }, bronze: { coach }, moves: PIN });
  await refuse(phone, "c6d4");
  await shoot(phone, "phone-refusal");
  await startGame(phone, { moves: OPERA.slice(0, 12) });
  await square(phone, "c4").hover();
  await phone.locator(".engraving").waitFor();
  await shoot(phone, "phone-engraving");
  await startGame(phone, { moves: "a4 h6 a5 h5 a6 h4 axb7 h3".split(" ") });
  await clickMove(phone, "b7a8");
  await shoot(phone, "phone-promotion");
  await chooseSettings(phone, { set: "classic" });
  await startGame(phone, { moves: OPERA.slice(0, 12) });
  await square(phone, "f3").click();
  await shoot(phone, "phone-classic");

  const reviewing = await open(`#/review?moves=${FORKED}&silver=Léa&bronze=Tom`);
  await reviewing.locator(".review-stops button").first().click();
  await shoot(reviewing, "review");
});
await withApp(browser, async ({ open }) => {
  const phone = await open("#/lesson/armies/5", { size: "phone", scale: 2 });
  await phone.locator(".lesson-meeting").waitFor();
  await shoot(phone, "lesson-meeting");
  await visit(phone, "#/lesson/strongest/5");
  await refuse(phone, "d1d7");
  await standsOn(phone, "d7", "bronze-knight");
  await shoot(phone, "lesson-wrong");
  await visit(phone, "#/lesson/mate/5");
  await clickMove(phone, "g5f7");
  await phone.mouse.move(0, 0);
  await phone.locator(".coach.good").waitFor();
  await shoot(phone, "lesson-solved");

  await visit(phone, "#/story/shire");
  await crossLand(phone, "shire");
  await shoot(phone, "quest-keepsake");
  await goOn(phone);
  await shoot(phone, "quest-scene");
  await visit(phone, "#/challenge/rohan");
  await shoot(phone, "quest-captain");
  const desktop = await open("#/journey", { size: "desktop" });
  await desktop.locator(".journey-map").waitFor();
  await shoot(desktop, "journey");
});
await browser.close();
