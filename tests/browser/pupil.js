// A child who knows no chess, and does what the screen shows her. She presses buttons by
// key, since a second tap at one place would have to wait.

import assert from "node:assert/strict";
import { clickMove, plyPlayed, square } from "./player.js";

const PROMOTIONS = { queen: "q", rook: "r", bishop: "b", knight: "n" };

/** Waits for the exercise's number to be the current one, and for it to take a step. */
export async function exerciseBegins(page, number) {
  await page.locator(`.lesson-steps :nth-child(${number})[aria-current]`).waitFor();
  await page.locator(".lesson-hint[aria-disabled=false]").waitFor();
}

function helpButton(label) {
  return `.lesson-hint[aria-disabled=false]:is([aria-label="${label}"], :has-text("${label}"))`;
}

/** What the coach's last hint points at: a gold choice, an arrow, or a marked square. */
function shownStep(page) {
  return page.evaluate(() => {
    const find = (selector) => document.querySelector(selector);
    return {
      choice: find(".lesson-choice.primary")?.dataset.choice,
      arrow: find(".arrow.hint[data-arrow]")?.dataset.arrow,
      mark: find(".mark.hint")?.dataset.mark,
      words: find(".coach-words").textContent,
    };
  });
}

/** Presses Hint, then Show me, and does as shown. Resolves to whether that solved the exercise. */
export async function takeShownStep(page) {
  const help = page.locator(".lesson-hint[aria-disabled=false]");
  for (let hints = Number(await help.getAttribute("data-hints")) + 1; hints <= 2; hints++) {
    await help.press("Enter");
    await page.locator(`.lesson-hint[data-hints="${hints}"]`).waitFor();
  }
  await page
    .locator(".lesson-choice.primary, .arrow.hint, .mark.hint")
    .first()
    .waitFor({ state: "attached" });
  const { choice, arrow, mark, words } = await shownStep(page);
  if (choice) await page.locator(".lesson-choice.primary").press("Enter");
  else if (!arrow) await square(page, mark).click({ force: true });
  else await clickMove(page, arrow + (PROMOTIONS[/choose the (\w+)/.exec(words)?.[1]] ?? ""));
  const outcome = page.locator(`.board-page-actions > .stars, ${helpButton("Hint")}`);
  return outcome.evaluate((element) => element.matches(".stars"));
}

/** From a lesson's example to the dialog at its end. */
export async function finishLesson(page) {
  const goOn = () => page.locator(".board-page-actions .primary").press("Enter");
  await page.locator(".lesson-steps.reading").waitFor({ state: "attached" });
  const exercises = await page.locator(".lesson-steps button").count();
  for (let step = 2; step <= (await page.locator(".lesson-dots i").count()); step++) {
    await goOn();
    await page.locator(`.lesson-dots :nth-child(${step}).seen`).waitFor({ state: "attached" });
  }
  for (let number = 1; number <= exercises; number++) {
    await goOn();
    await exerciseBegins(page, number);
    while (!(await takeShownStep(page)));
  }
  await goOn();
  await page.getByRole("heading", { name: "Lesson finished!" }).waitFor();
}

/** Plays the game on show as the coach's hints say, and fails unless silver wins. */
export async function winWithHints(page) {
  const hint = page.locator(".board-page-actions button:not([aria-disabled=true])", {
    hasText: /^(Hint|More help)$/,
  });
  const over = page.getByText("Well done, you have won!").first();
  for (let ply = 1; ; ply += 2) {
    await hint.or(over).first().waitFor();
    if (await over.isVisible()) break;
    let shown = {};
    while (!shown.arrow) {
      await hint.press("Enter");
      await page.locator(".coach.hint").waitFor();
      shown = await shownStep(page);
    }
    const promotes = await page
      .locator(`[data-on="${shown.arrow.slice(0, 2)}"][data-piece$=pawn]`)
      .count();
    await clickMove(page, shown.arrow + (promotes && shown.arrow.endsWith("8") ? "q" : ""));
    const anyway = page.getByRole("button", { name: "Play it anyway" });
    await anyway
      .or(page.locator(`.move-list [data-ply="${ply}"]`))
      .first()
      .waitFor({ state: "attached" });
    if (await anyway.isVisible()) await anyway.click();
    await plyPlayed(page, ply);
  }
  assert.match((await shownStep(page)).words, /you have won! Checkmate!/);
}
