// A child who knows no chess, and does what the screen shows her.

import { clickMove, square } from "./player.js";

const PROMOTIONS = {
  q: /Galadriel|Ringwraith/,
  r: /Boromir|Orc/,
  b: /Frodo|Troll/,
  n: /Aragorn|Uruk/,
};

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
      arrow: find(".arrow.hint")?.dataset.arrow,
      mark: find(".mark.hint")?.dataset.mark,
      words: find(".coach-words").textContent,
    };
  });
}

/** Presses Hint, then Show me, and does as shown. Resolves to whether that solved the exercise. */
export async function takeShownStep(page) {
  for (const label of ["Hint", "Show me"]) {
    await page.locator(helpButton(label)).click({ force: true });
  }
  const { choice, arrow, mark, words } = await shownStep(page);
  if (choice) await page.locator(".lesson-choice.primary").click({ force: true });
  else if (!arrow) await square(page, mark).click({ force: true });
  else {
    const promotes = words.includes("choose");
    const letter = promotes && Object.keys(PROMOTIONS).find((key) => PROMOTIONS[key].test(words));
    await clickMove(page, arrow + (letter || ""));
  }
  const outcome = page.locator(`.board-page-actions > .stars, ${helpButton("Hint")}`);
  return outcome.evaluate((element) => element.matches(".stars"));
}
