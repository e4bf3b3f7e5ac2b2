// The whole road, walked by a child who only does what the screen says.

import assert from "node:assert/strict";
import { assertAccessible, browserTest, screenshot } from "./helpers.js";
import { finishLesson, winWithHints } from "./pupil.js";

browserTest("from the first page, the screen leads to a won game", async ({ open }) => {
  const page = await open("#/", { size: "phone" });
  const gold = (within) => page.locator(`${within} .primary`);
  await page.getByRole("link", { name: "New to chess? Start here" }).click();
  await gold(".journey-next").click();

  const games = [];
  let lessons = 0;
  while (games.length < 2) {
    await finishLesson(page);
    lessons++;
    const offersGame = (await gold("dialog").textContent()) === "Play Captain Hobbit";
    if (offersGame) await screenshot(page, `journey-offer-${lessons}`);
    await gold("dialog").press("Enter");
    await page.locator("dialog").waitFor({ state: "detached" });
    if (!offersGame) continue;

    games.push(lessons);
    await winWithHints(page);
    await screenshot(page, `journey-game-${lessons}`);
    if (games.length > 1) break;
    await page.getByRole("link", { name: "Lessons" }).click();
    await page
      .locator(".journey-next")
      .getByText(`Lesson ${lessons + 1} of`)
      .waitFor();
    await screenshot(page, "journey-midway");
    await gold(".journey-next").click();
  }

  await page.getByRole("link", { name: "Anneau, Home" }).click();
  await page.getByRole("link", { name: "New to chess? Start here" }).click();
  await page.getByRole("heading", { name: "You can play chess!" }).waitFor();
  assert.equal(await page.locator(".journey-map li:not(.done)").count(), 0);
  assert.equal(await page.locator(".journey-map li").count(), lessons + games.length);
  assert(lessons >= 25);
  await assertAccessible(page);
  await screenshot(page, "journey-end");
});
