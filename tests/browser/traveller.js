// A child on the journey, who follows the gold button from stop to stop.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { ROOT, visit } from "./harness.js";
import { callApi, clickMove, square } from "./player.js";
import { finishLesson, takeShownStep, winWithHints } from "./pupil.js";

const LESSONS = join(ROOT, "crates/coach/lessons");
const SEED = 1;

export const ROADS = JSON.parse(readFileSync(join(ROOT, "crates/coach/course.json"), "utf8"));
export const LANDS = ROADS.flatMap((road) => road.lands);

/** Presses the gold button, and waits for the stop that it leads to. Gives its address. */
export async function goOn(page, within = "main") {
  const before = new URL(page.url()).hash;
  const last = await page.locator("main > *").first().elementHandle();
  await page.locator(`${within} .primary`).first().press("Enter");
  await page.waitForURL(({ hash }) => hash !== before && hash !== "#/journey/next");
  await page.waitForFunction((element) => !element.isConnected, last);
  await page.locator("main h1").first().waitFor({ state: "attached" });
  return new URL(page.url()).hash;
}

/** From a captain's dare to his keepsake. */
export async function beatCaptain(page, land) {
  await visit(page, `#/challenge/${land}?seed=${SEED}`);
  if ((await goOn(page)).startsWith("#/game/")) await winWithHints(page);
  else while (!(await takeShownStep(page)));
  await page.getByRole("main").getByText("Continue", { exact: true }).waitFor();
  await goOn(page, ".board-page-actions");
  await page.locator(".tale-prize").waitFor();
}

/** From a land's scene to its keepsake. Gives the ids of the lessons on the way. */
export async function crossLand(page, land) {
  await page.locator(`.tale-picture > img[src$="/${land}.svg"]`).waitFor();
  const lessons = [];
  let address = await goOn(page);
  while (address.startsWith("#/lesson/")) {
    lessons.push(address.split("/")[2]);
    await finishLesson(page);
    address = await goOn(page, "dialog");
  }
  assert.equal(address, `#/challenge/${land}`);
  await beatCaptain(page, land);
  return lessons;
}

/**
 * A test gives no hint, so an older sister looks each question up in the lessons. Gives a way to
 * answer the test on show: rightly while `knows(number)`, and else with "I don't know".
 */
export async function prompter(page) {
  const sister = await callApi(page, "POST", "/api/profiles", { name: "Sister" });
  const { profile } = await callApi(page, "POST", "/api/session", {});
  const exercises = readdirSync(LESSONS).flatMap((file) => {
    const { id, exercises } = JSON.parse(readFileSync(join(LESSONS, file), "utf8"));
    const path = (i) => `/api/profiles/${sister.id}/lessons/${id}/${i + 1}`;
    return exercises.map(({ fen }, i) => ({ board: fen.split(" ")[0], path: path(i) }));
  });

  async function solution(asked) {
    const board = (asked.prelude[0] ?? asked.scene).fen.split(" ")[0];
    const candidates = [];
    for (const { path } of exercises.filter((exercise) => exercise.board === board)) {
      const view = await callApi(page, "POST", path, { steps: [] });
      if (view.input === asked.input && isDeepStrictEqual(view.scene, asked.scene)) {
        candidates.push({ path, view });
      }
    }
    const goal = (view) => JSON.stringify(view.question.phrases.at(-1));
    let { path, view } = candidates.find((it) => goal(it.view) === goal(asked)) ?? candidates[0];
    const steps = [];
    while (!view.stars) {
      const answer = { steps, hint: true, guidance: { hints: 1, slips: 0 } };
      steps.push((await callApi(page, "POST", path, answer)).hint.step);
      view = await callApi(page, "POST", path, { steps });
    }
    return steps;
  }

  return async function sit(test, knows) {
    const path = `/api/profiles/${profile.id}/journey/tests/${test}`;
    let reloaded = false;
    for (;;) {
      const { question } = await callApi(page, "GET", path);
      if (!question) return page.locator(".tale").waitFor();
      await page.locator(`.exam-marks :nth-child(${question}).now`).waitFor({ state: "attached" });
      await page.locator(`[data-exercise="${question}"]`).waitFor({ state: "attached" });
      const asked = await callApi(page, "POST", `${path}/${question}`, { steps: [] });
      const answered = () => page.waitForResponse(`**${path}/${question}{,/pass}`);
      if (!knows(question)) {
        await Promise.all([
          answered(),
          page.getByRole("button", { name: "I don’t know" }).press("Enter"),
        ]);
        continue;
      }
      for (const [index, step] of (await solution(asked)).entries()) {
        const ready = page.locator("[data-phase=playing]");
        // A question that is half done outlives a reload.
        if (index === 1 && !reloaded) {
          await page.waitForURL(/steps=/);
          await page.reload();
          reloaded = true;
        }
        await ready.waitFor({ state: "attached" });
        const act = {
          move: () => clickMove(page, step),
          tap: () => square(page, step).click({ force: true }),
          choice: () => page.locator(`[data-choice="${step}"]`).press("Enter"),
        };
        await Promise.all([answered(), act[asked.input]()]);
      }
      await page.getByRole("button", { name: "Next", exact: true }).press("Enter");
    }
  };
}
