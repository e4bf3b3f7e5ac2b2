import assert from "node:assert/strict";
import { assertAccessible, browserTest, screenshot } from "./helpers.js";

const card = (page, role) => page.locator(`.army-role[data-role="${role}"]`);

browserTest("each character is shown with its piece, worth and moves", async ({ open }) => {
  const page = await open("#/armies", { size: "desktop" });
  const expected = {
    king: ["The king", "Gandalf", "Saruman", "Worth the whole game", 8],
    queen: ["The queen", "Galadriel", "Ringwraith", "Worth 9 pawns", 16],
    rook: ["The rook", "Boromir", "Orc", "Worth 5 pawns", 8],
    bishop: ["The bishop", "Frodo", "Cave Troll", "Worth 3 pawns", 8],
    knight: ["The knight", "Aragorn", "Uruk-hai", "Worth 3 pawns", 8],
    pawn: ["The pawn", "Hobbit", "Goblin", "Worth one pawn", 2],
  };
  for (const [role, facts] of Object.entries(expected)) {
    const texts = await card(page, role).locator("h2, h3").allTextContents();
    const worth = await card(page, role).locator(".army-worth").textContent();
    assert.deepEqual([...texts, worth, await card(page, role).locator(".reach").count()], facts);
  }
  await assertAccessible(page);

  const frodo = page.getByRole("button", { name: "Look under Frodo" });
  assert.equal(await frodo.locator(".engraving").isVisible(), false);
  await frodo.hover();
  await frodo.locator(".engraving", { hasText: "Frodo, bishop" }).waitFor();

  const orc = page.getByRole("button", { name: "Look under the Orc" });
  await orc.press("Enter");
  await orc.locator(".engraving", { hasText: "Orc, rook" }).waitFor();
  await screenshot(page, "armies-desktop", { fullPage: true });

  await page.getByRole("radio", { name: "Classic" }).click();
  await card(page, "king").locator('img[src="themes/classic/silver-king.svg"]').waitFor();
  assert.doesNotMatch(await page.locator("main").textContent(), /Gandalf/);
  await assertAccessible(page);
});

browserTest("a phone in French gets the rulebook's names, and « dame » once", async ({ open }) => {
  const page = await open("#/armies", { lang: "fr", size: "phone", touch: true });
  const wraith = card(page, "queen").locator(".army-character.bronze");
  assert.equal(await wraith.locator("h3").textContent(), "Spectre de l’Anneau");
  assert.equal(await wraith.locator("small").textContent(), "Dans le livret\u00a0: Ringwraith");
  assert.match(await card(page, "rook").textContent(), /Chaque armée a 2 tours au départ/);
  assert.match(await card(page, "queen").textContent(), /une seule reine/);
  assert.equal((await page.locator("main").textContent()).match(/«\sdame\s»/g).length, 1);

  await wraith.getByRole("button").tap();
  await wraith.locator(".engraving", { hasText: "Spectre de l’Anneau, reine" }).waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await assertAccessible(page);
  await screenshot(page, "armies-phone", { fullPage: true });
});

/** In the page: which pixels of a picture are inked, row by row. */
async function silhouette([url, size]) {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const canvas = new OffscreenCanvas(size, size).getContext("2d");
  canvas.drawImage(image, 0, 0, size, size);
  return [...canvas.getImageData(0, 0, size, size).data]
    .filter((_, i) => i % 4 === 3)
    .map((alpha) => alpha > 127);
}

browserTest("figurines stand at their heights, each with its own outline", async ({ open }) => {
  const page = await open();
  const heights = { king: 0.98, queen: 0.92, rook: 0.8, knight: 0.84, bishop: 0.76, pawn: 0.58 };
  for (const side of ["silver", "bronze"]) {
    const seen = [];
    for (const [role, height] of Object.entries(heights)) {
      const url = `themes/fellowship/${side}-${role}.svg`;
      const large = await page.evaluate(silhouette, [url, 100]);
      const rows =
        Math.floor(large.lastIndexOf(true) / 100) - Math.floor(large.indexOf(true) / 100);
      assert(Math.abs(rows + 1 - height * 100) <= 3, `${url} is ${rows + 1}% of a square`);

      const small = await page.evaluate(silhouette, [url, 40]);
      for (const other of seen) {
        const differing = small.filter((inked, i) => inked !== other.small[i]).length;
        assert(differing >= 120, `${url} and ${other.url} differ by ${differing} pixels`);
      }
      seen.push({ url, small });
    }
  }
});
