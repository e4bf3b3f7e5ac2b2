// A teacher and her class, each on a device of their own.

import assert from "node:assert/strict";
import { browserTest, STANDALONE, screenshot, visit } from "./helpers.js";

const SHARED = ["--public-url", "http://localhost"];
const NAMES = ["Zoé Martin", "Hugo Petit", "Inès Roy", "<b>Léo</b> Faure"];
const LIST = "Nom\tPrénom\nMartin\tZoé\nPetit\tHugo\nRoy\tInès\nFaure\t<b>Léo</b>\n";

const press = (page, name) => page.getByRole("button", { name, exact: true }).press("Enter");
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).press("Space");

async function move(page, uci) {
  for (const square of [uci.slice(0, 2), uci.slice(2)]) {
    await page.locator(`[data-square="${square}"]`).click({ force: true });
  }
}

/** Gives the class's address, and each pupil's page by her name. */
async function enrol(teacher, open) {
  await teacher.getByLabel("Name of the class").fill("4B");
  await teacher.getByLabel("Pupils, one a line").fill(LIST);
  await teacher.reload();
  await teacher.getByText("4 pupils").waitFor();
  await screenshot(teacher, "class-club", { fullPage: true });
  await press(teacher, "Make the class");
  await teacher.locator(".club-card svg").nth(3).waitFor();
  await teacher.reload();
  await teacher.locator(".club-card svg").nth(3).waitFor();
  assert.deepEqual(await teacher.locator(".club-card h2").allTextContents(), NAMES);
  await screenshot(teacher, "class-cards", { fullPage: true });
  const pupils = {};
  for (const [i, code] of (await teacher.locator(".club-card-code").allTextContents()).entries()) {
    const page = await open("#/card", { guest: true, size: "phone" });
    await page.getByLabel("The letters on your card").fill(code.toLowerCase());
    await press(page, "Open my player");
    await page.locator(".home").waitFor();
    pupils[NAMES[i]] = page;
  }
  return [await teacher.getByRole("link", { name: "Done" }).getAttribute("href"), pupils];
}

browserTest(
  "a teacher enrols a class, sets homework, asks it a question and runs three rounds",
  async ({ server, open }) => {
    const teacher = await open("#/club", { size: "desktop" });
    const [group, pupils] = await enrol(teacher, open);
    const [zoe, hugo] = Object.values(pupils);

    await visit(teacher, `${group}?tab=homework&fen=6k1/5ppp/8/8/8/8/8/R5K1+w+-+-+0+1`);
    await move(teacher, "a1a8");
    await teacher.locator(".arrow.good").first().waitFor({ state: "attached" });
    await teacher.getByLabel("Your question").fill("Find the mate");
    await teacher.reload();
    await press(teacher, "Set this homework");
    await teacher.getByText("done by 0 of 4").waitFor();
    await zoe.reload();
    await zoe
      .getByRole("link", { name: /Find the mate/ })
      .first()
      .waitFor();
    await screenshot(zoe, "class-home", { fullPage: true });
    await zoe
      .getByRole("link", { name: /Find the mate/ })
      .first()
      .press("Enter");
    await move(zoe, "a1a7");
    await zoe
      .getByText(/not the move.*Find the mate/)
      .first()
      .waitFor();
    await move(zoe, "a1a8");
    await zoe.getByText("that is the move").first().waitFor();
    await zoe.reload();
    await zoe.getByText("You have already found this move").first().waitFor();
    await teacher.reload();
    await teacher.getByText("done by 1 of 4").waitFor();
    await screenshot(teacher, "class-homework", { fullPage: true });

    await choose(teacher, "Progress");
    await teacher.getByRole("link", { name: NAMES[0] }).waitFor();
    await screenshot(teacher, "class-progress", { fullPage: true });
    await teacher.getByRole("link", { name: NAMES[0] }).press("Enter");
    await teacher.getByText("Tried a1–a7").waitFor();
    await screenshot(teacher, "class-pupil", { fullPage: true });

    await visit(teacher, `${group}?tab=ask`);
    await teacher.getByRole("link", { name: "Set it up in the editor" }).press("Enter");
    await teacher.getByRole("link", { name: "Give this position to a class" }).press("Enter");
    await press(teacher, "Send it to the class");
    for (const [page, uci] of [
      [zoe, "e2e4"],
      [hugo, "e2e4"],
      [pupils[NAMES[2]], "g1f3"],
    ]) {
      await page.getByText("Which move would you play?").first().waitFor();
      await move(page, uci);
    }
    await teacher.getByText("Answers: 3 of 4").waitFor();
    await press(teacher, "Show the answers");
    await teacher.locator(".club-votes li").nth(1).waitFor();
    assert.deepEqual(await teacher.locator(".club-votes li").allTextContents(), ["e42", "Nf31"]);
    await screenshot(teacher, "class-projector", { fullPage: true });
    await press(teacher, "End");

    await choose(teacher, "Tournaments");
    await teacher.getByLabel("Name of the tournament").fill("Winter cup");
    await press(teacher, "Make the tournament");
    const points = Object.fromEntries(NAMES.map((name) => [name, 0]));
    for (const round of [1, 2, 3]) {
      await press(teacher, `Pair round ${round}`);
      await teacher.getByRole("heading", { name: `Round ${round}` }).waitFor();
      const [silver, bronze, one, other] = await teacher
        .locator(".club-seat bdi")
        .allTextContents();
      const game = await teacher.getByRole("link", { name: "Watch board 1" }).getAttribute("href");
      for (const [ply, uci] of ["f2f3", "e7e5", "g2g4", "d8h4"].entries()) {
        if (round === 2 && ply === 2) {
          await server.kill();
          await server.start();
          await screenshot(teacher, "class-tournament", { fullPage: true });
        }
        const page = pupils[ply % 2 ? bronze : silver];
        await page.waitForURL((url) => url.hash.startsWith(game));
        await page
          .locator(ply ? `[data-ply="${ply}"]` : "[data-square]")
          .first()
          .waitFor({ state: "attached" });
        await move(page, uci);
        await page
          .locator(`[data-ply="${ply + 1}"]`)
          .first()
          .waitFor({ state: "attached" });
      }
      if (round === 3) {
        await move(pupils[one], "e2e4");
        await pupils[one].locator('[data-ply="1"]').first().waitFor({ state: "attached" });
      }
      await teacher.getByLabel("Result of board 2").selectOption("1/2-1/2");
      if (round === 3) {
        await pupils[one].getByText("The arbiter’s decision").first().waitFor();
        await screenshot(pupils[one], "class-adjudicated");
      }
      points[bronze] += 1;
      points[one] += 0.5;
      points[other] += 0.5;
    }
    await teacher.getByText("Finished").waitFor();
    for (const name of NAMES) {
      const shown = await teacher.getByRole("row", { name }).locator("td").nth(1).textContent();
      assert.equal(Number(shown.replace("½", ".5")), points[name], name);
    }

    await visit(teacher, `${group}?tab=tournaments`);
    await teacher.getByLabel("Name of the tournament").fill("Spring cup");
    await press(teacher, "Make the tournament");
    await press(teacher, "Pair round 1");
    await zoe.getByRole("heading", { name: "Move 1" }).waitFor();
    for (const board of [1, 2]) {
      await teacher.getByLabel(`Result of board ${board}`).selectOption("1-0");
    }
    await zoe.getByText("Your teacher has closed that game.").waitFor();
    await press(zoe, "All right");

    await visit(zoe, "#/together");
    await press(zoe, `Play with ${NAMES[1]}`);
    await screenshot(zoe, "class-together", { fullPage: true });
    await press(hugo, "Play");
    await zoe.waitForURL(/#\/game\//);
    await hugo.waitForURL(zoe.url());
  },
  SHARED,
);

browserTest("a class plays on wooden boards, is saved, and comes back", async ({ open }) => {
  const teacher = await open("#/club", { size: "tablet" });
  const makeClass = async (name, list) => {
    await teacher.getByLabel("Name of the class").fill(name);
    await teacher.getByLabel("Pupils, one a line").fill(list);
    await press(teacher, "Make the class");
    if (!STANDALONE && list) await teacher.getByRole("link", { name: "Done" }).press("Enter");
  };
  await makeClass("4B", LIST);
  await choose(teacher, "Tournaments");
  await teacher.getByLabel("Name of the tournament").fill("Cup");
  if (!STANDALONE) await teacher.getByRole("switch", { name: /screens/ }).press("Space");
  await press(teacher, "Make the tournament");
  await teacher.getByRole("button", { name: "Pair round 1" }).waitFor();
  await teacher.getByRole("checkbox", { name: NAMES[0] }).press("Space");
  await press(teacher, "Pair round 1");
  await teacher.getByLabel("Result of board 1").selectOption("0-1");
  await teacher.getByRole("button", { name: "Pair round 2" }).waitFor();
  await teacher.reload();
  assert.equal(await teacher.getByLabel("Result of board 1").inputValue(), "0-1");

  await teacher.locator('main a[href^="#/class/"]').first().press("Enter");
  await choose(teacher, "Pupils and cards");
  const [saved] = await Promise.all([
    teacher.waitForEvent("download"),
    press(teacher, "Save the class"),
  ]);
  await visit(teacher, "#/club");
  assert.equal(await teacher.getByLabel("Pupils, one a line").inputValue(), "");
  await makeClass("5B", "");
  await choose(teacher, "Pupils and cards");
  await teacher.locator("input[type=file]").setInputFiles(await saved.path());
  await teacher.getByRole("link", { name: NAMES[3] }).waitFor();
  await choose(teacher, "Tournaments");
  await teacher.getByRole("link", { name: "Cup" }).press("Enter");
  assert.equal(await teacher.getByLabel("Result of board 1").inputValue(), "0-1");
  await teacher.getByRole("button", { name: "Pair round 2" }).waitFor();
  const ticked = NAMES.map((name) => teacher.getByRole("checkbox", { name }).isChecked());
  assert.deepEqual(await Promise.all(ticked), [false, true, true, true]);
});
