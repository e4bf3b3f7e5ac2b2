// The first road and a land of each other, walked by a child who only does what the screen says.

import assert from "node:assert/strict";
import { assertAccessible, browserTest, screenshot, visit } from "./helpers.js";
import { teach } from "./solver.js";
import { crossLand, goOn, LANDS, prompter } from "./traveller.js";

const FIRST_ROAD = ["shire", "old-forest", "bree", "weathertop", "trollshaws", "rivendell"];

/** Leaves the last lesson of a land to do on screen, unless EVERY_LESSON is set. Gives the others. */
async function shorten(page, land) {
  const { lessons } = LANDS.find(({ id }) => id === land);
  const skipped = process.env.EVERY_LESSON ? [] : lessons.slice(0, -1);
  await teach(page, ...skipped);
  return skipped;
}

browserTest("from her name, the screen leads a beginner to her first diploma", async ({ open }) => {
  const page = await open("#/", { size: "phone" });
  await page.getByRole("link", { name: "Start here" }).press("Enter");
  await page.getByLabel("Your first name").fill("Léa <b>");
  await page.keyboard.press("Enter");
  await page.getByText("Have you played chess before?").waitFor();
  await goOn(page);

  const lessons = [];
  for (const land of FIRST_ROAD) {
    lessons.push(...(await shorten(page, land)), ...(await crossLand(page, land)));
    await screenshot(page, `keepsake-${land}`);
    await goOn(page);
  }
  assert.equal(new URL(page.url()).hash, "#/story/first");
  assert.equal(await goOn(page), "#/test/first");

  const sit = await prompter(page);
  await page.getByRole("button", { name: "Begin" }).click();
  await page.locator(".exam-marks").waitFor({ state: "attached" });
  await sit("first", () => true);
  await page.getByText("Right answers: 15 of 15. You have passed!").waitFor();
  assert.equal(await goOn(page), "#/diploma/first");
  assert.equal(await page.locator(".diploma-name").textContent(), "Léa <b>");
  assert.equal(await page.locator(".diploma .keepsake").count(), FIRST_ROAD.length);
  await assertAccessible(page);
  for (const format of ["A4", "Letter"]) {
    const margin = { top: "15mm", bottom: "15mm", left: "15mm", right: "15mm" };
    const sheets = (await page.pdf({ format, margin }))
      .toString("latin1")
      .match(/\/Type \/Page\b/g);
    assert.equal(sheets.length, 1, format);
  }
  assert.equal(await goOn(page), "#/story/caradhras");

  await visit(page, "#/journey?road=first");
  assert.equal(await page.locator(".journey-map li:not(.done)").count(), 0);
  assert.equal(await page.locator(".journey-map .lesson").count(), lessons.length);
  await screenshot(page, "journey-end", { fullPage: true });
});

browserTest("a player is placed on the second road, then on the third", async ({ open }) => {
  const page = await open("#/test/placement", { size: "tablet" });
  const sit = await prompter(page);
  for (const [button, known, land] of [
    ["Begin", 10, "anduin"],
    ["Try again", 12, "fangorn"],
  ]) {
    await visit(page, "#/test/placement");
    await page.getByRole("button", { name: button }).click();
    await page.locator(".exam-marks").waitFor({ state: "attached" });
    await sit("placement", (number) => number <= known);
    assert.equal(await goOn(page), `#/story/${land}`);
    const done = [...(await shorten(page, land)), ...(await crossLand(page, land))];
    assert.deepEqual(done.sort(), [...LANDS.find(({ id }) => id === land).lessons].sort());
  }
});
