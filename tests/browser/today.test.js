import assert from "node:assert/strict";
import { assertAccessible, browserTest, clickMove, press, visit } from "./helpers.js";
import { hangQueen, solutionAfter, teach } from "./solver.js";

browserTest(
  "the day's card leads through her mistakes and puzzles, and ticks them",
  async ({ open }) => {
    const page = await open("#/", { size: "phone" });
    assert.equal(
      await page.getByRole("link", { name: "Start here" }).getAttribute("href"),
      "#/welcome",
    );
    await teach(page, "mate", "mate-in-one");
    await hangQueen(page);
    await visit(page, "#/");
    const steps = page.locator(".today li");
    await page.getByText("A move to put right").waitFor();
    assert.deepEqual((await steps.locator("strong").allTextContents()).slice(3), ["Checkmates"]);
    await assertAccessible(page);

    await page.getByRole("link", { name: "Let’s go" }).click();
    await clickMove(page, "e4d5");
    await page.getByRole("link", { name: "Finished!" }).click();
    await steps.nth(0).getByRole("img", { name: "Done" }).waitFor();

    const count = Number.parseInt(await steps.nth(3).locator("small").textContent(), 10);
    let moves = await solutionAfter(page, () => steps.nth(3).getByRole("link").click());
    for (let done = 1; done <= count; done++) {
      for (const move of moves) await clickMove(page, move);
      await page.getByRole("img", { name: `${done} done out of ${count}` }).waitFor();
      if (done < count) moves = await solutionAfter(page, () => press(page, "Next puzzle"));
    }
    await page.getByRole("link", { name: "Finished!" }).click();
    await steps.nth(3).getByRole("img", { name: "Done" }).waitFor();
    assert.equal(await steps.nth(1).getAttribute("aria-current"), "step");

    await visit(page, "#/parent");
    await page.getByText(`Puzzles solved: ${count} of ${count}.`).waitFor();
    await page.getByText("Stronger lately: checkmates.").waitFor();
  },
);
