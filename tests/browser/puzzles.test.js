import assert from "node:assert/strict";
import {
  assertAccessible,
  assertFits,
  browserTest,
  callApi,
  clickMove,
  coachSays,
  press,
  SIZES,
  screenshot,
  standsOn,
  visit,
} from "./helpers.js";
import { hangQueen, solutionAfter, teach } from "./solver.js";

const FORK = "FEN,Moves,Rating\nr3k3/p4ppp/8/3N4/8/8/5PPP/6K1 b - -,h7h6 d5c7 e8d7 c7a8,600\n";

async function solve(page, moves) {
  for (const move of moves) await clickMove(page, move);
  await page.locator(".coach.good").waitFor();
}

browserTest("puzzles wait for their lesson, and a level is announced once", async ({ open }) => {
  const page = await open("#/puzzles", { size: "phone" });
  await page.getByText("Your puzzles begin after the lesson").waitFor();
  await assertAccessible(page);
  await teach(page, "mate", "mate-in-one");

  let moves = await solutionAfter(page, () => page.reload());
  await coachSays(page, /You play the silver army\. Give checkmate in one move\./);
  for (let solved = 1; ; solved++) {
    await solve(page, moves);
    await page.getByText(`${solved} solved`).waitFor();
    await assertFits(page);
    if ((await page.getByText("Level 1").count()) === 0) break;
    assert(solved < 10, "the level never rose");
    moves = await solutionAfter(page, () => press(page, "Next puzzle"));
  }
  await coachSays(page, /You reach level 2/);
  await screenshot(page, "puzzle-solved");

  // A hint shows its cost at once, and takes no level away.
  await solutionAfter(page, () => press(page, "Next puzzle"));
  await coachSays(page, /Give checkmate/);
  await page.getByText("The other army plays").waitFor({ state: "attached" });
  await press(page, "Hint");
  await page.waitForFunction(() => document.querySelector(".puzzle-standing progress").value === 0);
  await solve(page, await solutionAfter(page, () => press(page, "Skip")));
  assert.equal(await page.getByText("Level 2", { exact: true }).count(), 1);
  assert.equal(await page.getByText("You reach level").count(), 0);

  await press(page, "Themes");
  await page.locator("dialog").getByText("Themes not learnt yet").click();
  await assertAccessible(page);
  await screenshot(page, "puzzle-themes");
  moves = await solutionAfter(page, () => page.getByRole("link", { name: "Mate in two" }).click());
  await clickMove(page, moves[0]);
  await coachSays(page, /Keep going\. Give checkmate in one move/);
  await solve(page, [moves[1]]);
});

browserTest(
  "a puzzle imported on the page refutes, hints and keeps its place",
  async ({ open }) => {
    const page = await open("#/import-puzzles", { lang: "fr" });
    const file = (text) => ({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
    await page.locator("input[type=file]").setInputFiles(file("des courses"));
    await page.locator(".banner.danger").waitFor();
    await page.locator("input[type=file]").setInputFiles(file(`${FORK}rien,e2e4,900\n`));
    await page.getByText(/^Ligne 3/).waitFor();
    // It alone has no theme of ours.
    await visit(page, "#/puzzles?theme=bestMove");

    await clickMove(page, "d5d7");
    await page.locator(".coach.danger").waitFor();
    await clickMove(page, "d5f6");
    await coachSays(page, /Personne ne protège Aragorn en f6/);
    await standsOn(page, "f6", "bronze-pawn");
    for (const [name, size] of Object.entries(SIZES)) {
      await page.setViewportSize(size);
      await assertFits(page, name);
      await screenshot(page, `puzzle-${name}`);
    }
    await assertAccessible(page);

    await press(page, "Réessayer");
    await press(page, "Indice");
    await coachSays(page, /fourchette/);
    await page.reload();
    await coachSays(page, /fourchette/);
    await press(page, "Encore");
    await coachSays(page, /Regarde Aragorn en d5/);
    await clickMove(page, "d5c7");
    await coachSays(page, /Continue/);
    await page.reload();
    await clickMove(page, "c7a8");
    await coachSays(page, /Trouvé/);
    await page.getByText("0 réussie").waitFor();

    await visit(page, "#/puzzles?theme=fork");
    const id = () => new URLSearchParams(page.url().split("?")[1]).get("puzzle");
    await page.waitForURL(/puzzle=/);
    const before = id();
    await visit(page, "#/rules/R5");
    const [again] = await Promise.all([page.waitForResponse("**/puzzles/next*"), page.goBack()]);
    assert.equal((await again.json()).id, before);
  },
);

browserTest("her mistakes come back, and passing the last one is said", async ({ open }) => {
  const page = await open();
  await teach(page, "fork");
  await hangQueen(page);
  await visit(page, "#/puzzles?theme=mistakes");
  await coachSays(page, /one of your games.*Galadriel.*g4/);
  await press(page, "Skip");
  await coachSays(page, /That was your last mistake for now/);
  await press(page, "Skip");
  await coachSays(page, /one of your games/);
  await clickMove(page, "e4d5");
  await press(page, "Next puzzle");
  await coachSays(page, /No mistake of yours is waiting/);
});

browserTest("a sibling in a second tab is not credited with her puzzle", async ({ open }) => {
  const page = await open();
  const hers = await teach(page, "mate", "mate-in-one");
  const moves = await solutionAfter(page, () => visit(page, "#/puzzles"));
  const tab = await page.context().newPage();
  await tab.goto(page.url().split("#")[0]);
  await tab.locator(".home").waitFor();
  const his = (await callApi(tab, "POST", "/api/profiles", { name: "Tom" })).id;
  await callApi(tab, "POST", "/api/session", { profile: his });

  await page.bringToFront();
  await solve(page, moves);
  const solved = async (id) =>
    (await callApi(tab, "GET", `/api/profiles/${id}/report`)).puzzles.count;
  assert.deepEqual([await solved(hers), await solved(his)], [1, 0]);
});

browserTest("a climb with no clock ends at the third miss, with a best score", async ({ open }) => {
  const page = await open("#/", { size: "phone" });
  await teach(page, "mate", "mate-in-one");
  await visit(page, "#/climb");
  const after = (action) => solutionAfter(page, action, "**/api/puzzles/climb");
  const start = page.getByRole("button", { name: /With no clock/ });
  await start.waitFor();
  const moves = await after(() => start.click());
  assert.deepEqual(await after(() => page.reload()), moves);
  await solve(page, moves);
  assert.equal(await page.getByRole("timer").count(), 0);
  await assertFits(page);
  await assertAccessible(page);
  await screenshot(page, "climb");
  await after(() => press(page, "Next puzzle"));
  for (const hearts of [3, 2, 1]) {
    await page.getByRole("img", { name: `Hearts left: ${hearts}` }).waitFor();
    await after(() => press(page, "Skip, for one heart"));
  }
  await page.getByText("That is your best score").waitFor();
  await page.getByText("Your best: 1").waitFor();
  await screenshot(page, "climb-end");

  const timed = page.getByRole("button", { name: /In three minutes/ });
  const [mate] = await after(() => timed.click());
  await page.locator(".square.movable").first().waitFor();
  const board = await page.locator("[data-square=a1]").boundingBox();
  const glimpse = page.waitForFunction(() => {
    const { x, y } = document.querySelector("[data-square=a1]").getBoundingClientRect();
    const buttons = document.querySelectorAll(".board-page-actions button").length;
    return document.querySelector(".coach.good") && { buttons, x, y };
  });
  await clickMove(page, mate);
  assert.deepEqual(await (await glimpse).jsonValue(), { buttons: 0, x: board.x, y: board.y });
  await press(page, "Stop here");
  await page.getByText("puzzle solved").waitFor();
});

browserTest("a sheet prints on one page, and its answers on another", async ({ open }) => {
  const page = await open("#/worksheet?theme=mateIn2&level=3", { lang: "fr" });
  const answers = page.locator(".worksheet-answers li");
  await answers.nth(11).waitFor();
  const before = await answers.allTextContents();
  await page.reload();
  await answers.nth(11).waitFor();
  assert.deepEqual(await answers.allTextContents(), before);
  await assertAccessible(page);
  await screenshot(page, "worksheet", { fullPage: true });
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, margin: { top: "1cm", bottom: "1cm" } });
    assert.match(pdf.toString("latin1"), /\/Count 2\b/, format);
  }
});
