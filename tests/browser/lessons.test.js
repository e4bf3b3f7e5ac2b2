import assert from "node:assert/strict";
import { PIN } from "./games.js";
import {
  assertAccessible,
  assertFits,
  browserTest,
  clickMove,
  coachSays,
  press,
  SIZES,
  screenshot,
  square,
  standsOn,
  startGame,
  visit,
} from "./helpers.js";
import { doubleTap } from "./player.js";
import { exerciseBegins, finishLesson } from "./pupil.js";

async function begin(page, lesson, number) {
  await visit(page, `#/lesson/${lesson}/${number}`);
  await exerciseBegins(page, number);
}

function earned(page, count) {
  return page.locator(`.board-page-actions .stars[aria-label^="${count} "]`).waitFor();
}

browserTest("extra moves and help cost stars, and the best result is kept", async ({ open }) => {
  const page = await open();
  await begin(page, "rook", 1);
  await square(page, "e7").click();
  await coachSays(page, /First tap your piece/);
  await clickMove(page, "e2f3");
  await coachSays(page, /Boromir/);
  await page.locator('.coach.danger a[href="#/rules/R10"]').waitFor();
  await clickMove(page, "e2e4");
  await coachSays(page, /Keep going/);
  await clickMove(page, "e4e7");
  await earned(page, 2);
  await page.getByText("For three stars, do it in one move.").waitFor();

  await press(page, "Start again");
  await standsOn(page, "e2", "silver-rook");
  await press(page, "Hint");
  await clickMove(page, "e2e7");
  await earned(page, 3);

  await press(page, "Start again");
  await press(page, "Hint");
  await press(page, "Show me");
  await coachSays(page, /Follow the arrow/);
  await press(page, "Start again");
  await coachSays(page, /Tap Boromir/);
  await page.reload();
  await clickMove(page, "e2e7");
  await earned(page, 2);
  await page.reload();
  await page.getByRole("button", { name: "Exercise 1: 3 out of 3 stars" }).waitFor();
});

browserTest("a wrong try is acted out, and waits to be taken back", async ({ open }) => {
  const page = await open("#/", { size: "phone" });
  await begin(page, "strongest", 5);
  await clickMove(page, "d1d7");
  await coachSays(page, "Oops! Then the Uruk-hai takes Galadriel.");
  await standsOn(page, "d7", "bronze-knight");
  await assertAccessible(page);
  await press(page, "Try again");
  await standsOn(page, "d1", "silver-queen");

  await clickMove(page, "d1d7");
  await press(page, "Try again");
  await page.locator(".coach.hint").waitFor();
  await page.locator(".primary", { hasText: "Show me" }).waitFor();

  await press(page, "Explain");
  await coachSays(page, /A pawn is worth 1 point/);
  await press(page, "Skip");
  await exerciseBegins(page, 5);
  await clickMove(page, "d1h5");
  await coachSays(page, /You took the Troll/);
});

browserTest("an example goes at her pace, and she keeps her place", async ({ open }) => {
  const page = await open("#/lesson/fork", { size: "phone" });
  const button = (name) => page.getByRole("button", { name, exact: true });
  await standsOn(page, "b5", "silver-knight");
  await doubleTap(button("Next"), () => standsOn(page, "c7", "silver-knight"));
  await press(page, "Next");
  await coachSays(page, "The king must be saved first.");
  await page.waitForURL(/fork\/0\/2$/);
  await page.reload();
  await standsOn(page, "f7", "bronze-king");
  await press(page, "Back");
  await standsOn(page, "e8", "bronze-king");
  await press(page, "Skip");

  await exerciseBegins(page, 1);
  await clickMove(page, "d5c7");
  await coachSays(page, /A fork!/);
  await clickMove(page, "c7c8");
  await page.getByRole("link", { name: "See the rule" }).click();
  await page.locator(".rule.chosen").waitFor();
  await press(page, "Back");
  await standsOn(page.locator(".board-page"), "c7", "silver-knight");
  await press(page, "Explain");
  await press(page, "Skip");
  await clickMove(page, "c7a8");
  await earned(page, 3);

  await doubleTap(button("Next"), () => exerciseBegins(page, 2));
  await doubleTap(button("Hint"), () => button("Show me").waitFor());
  await clickMove(page, "d4d5");
  await coachSays(page, /A fork!/);
  const prize = (await page.locator('[data-on="c6"]').count()) ? "d5c6" : "d5e6";
  await clickMove(page, prize);
  await earned(page, 3);
});

browserTest("a tap beside the pieces costs no star", async ({ open }) => {
  const page = await open();
  await begin(page, "armies", 1);
  await square(page, "a1").click();
  await coachSays(page, /Nobody is on that square/);
  for (const name of ["f6", "b4", "d2"]) await square(page, name).click();
  await earned(page, 3);
});

browserTest("a lesson is played by keyboard, and the enemy's moves are told", async ({ open }) => {
  const page = await open("#/lesson/first-hunt/3");
  await exerciseBegins(page, 3);
  const keys = async (names) => {
    for (const name of names.split(" ")) await page.keyboard.press(name);
  };
  await square(page, "a2").focus();
  await keys("Enter ArrowRight ArrowRight ArrowRight ArrowRight Enter");
  await page.locator("[aria-live]", { hasText: "goes to e5" }).waitFor({ state: "attached" });
  await page.locator("[data-phase=playing]").waitFor({ state: "attached" });
  await keys("Enter ArrowUp ArrowUp ArrowUp Enter");
  await earned(page, 3);
  await page.locator(".primary:focus").press("Enter");
  await exerciseBegins(page, 4);
  await page.locator("[data-square]:focus").waitFor();
});

browserTest("the screen alone leads through an ending held to the end", async ({ open }) => {
  const page = await open("#/lesson/philidor", { size: "phone" });
  await finishLesson(page);
  await page.locator('.lesson-finish .stars[aria-label^="2 "]').waitFor();
  await page.getByRole("link", { name: "On with the journey" }).waitFor();
});

browserTest("each kind of exercise fits every screen, and passes axe", async ({ open }) => {
  const page = await open("#/", { lang: "fr", size: "phone" });
  const fitsEverywhere = async (name) => {
    for (const [size, viewport] of Object.entries(SIZES).reverse()) {
      await page.setViewportSize(viewport);
      await assertFits(page, `${name} at ${size}`);
      await screenshot(page, `lesson-${name}-${size}`);
    }
    await assertAccessible(page);
  };
  await visit(page, "#/lesson/en-passant");
  await fitsEverywhere("introduction");
  await begin(page, "armies", 4);
  await fitsEverywhere("taps");
  await begin(page, "stalemate", 1);
  await fitsEverywhere("choices");
  await press(page, "Pat");
  await earned(page, 3);
  await fitsEverywhere("solved");
  await begin(page, "pawn-race", 5);
  await fitsEverywhere("moves");
});

browserTest("a refusal leads to its rule, whose board can be tried", async ({ open }) => {
  const page = await open("#/", { size: "phone" });
  const game = await startGame(page, { moves: PIN });
  await clickMove(page, "c6d4");
  await page.getByRole("link", { name: "See the rule" }).click();
  const rule = page.locator(".rule.chosen");
  await rule.getByRole("heading", { name: "The king" }).waitFor();
  await clickMove(rule, "g6e5");
  await rule.getByText("Aragorn can’t move: the Troll would capture Gandalf.").waitFor();
  await clickMove(rule, "e4f3");
  await rule.getByText("Gandalf goes to f3.").waitFor();
  await screenshot(page, "rule-tried");

  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await standsOn(rule, "e4", "silver-king");
  await press(page, "Back");
  await standsOn(page.locator(".board-page"), "c6", "bronze-knight");
  assert(page.url().endsWith(game));
});

browserTest("lessons and rules are read aloud with a local voice", async ({ open }) => {
  const page = await open("#/", { lang: "fr" });
  // A headless browser has no voice.
  await page.evaluate(() => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [{ lang: "fr-FR", localService: true }];
    speechSynthesis.speak = ({ text }) => window.said.push(text);
  });
  const heard = async (within) => {
    await within.getByRole("button", { name: "Lire à voix haute" }).click();
    return page.evaluate(() => window.said.splice(0).join(" ").trim());
  };
  await begin(page, "board", 5);
  assert.match(await heard(page), /^Touche la case \S+ 7\.$/);
  await visit(page, "#/rules/R8");
  assert.match(await heard(page.locator(".rule.chosen")), /^Un fou glisse en diagonale.*Frodo/);
});
