import assert from "node:assert/strict";
import {
  assertAccessible,
  assertFits,
  browserTest,
  centreOf,
  coachSays,
  dragMove,
  play,
  press,
  SIZES,
  screenshot,
  square,
  standsOn,
  visit,
} from "./helpers.js";

const tool = (page, name) => page.locator(`[data-tool="${name}"]`);
const draft = (page) => new URLSearchParams(page.url().split("?")[1]).get("fen");

browserTest(
  "a real board is copied by touch, with its castling and en passant",
  async ({ open }) => {
    const page = await open("#/editor", { size: "phone", touch: true });
    const put = async (piece, ...squares) => {
      await tool(page, piece).tap();
      for (const name of squares) await square(page, name).tap();
    };
    await assertFits(page);
    await press(page, "Empty");
    await put("silver-king", "e1");
    await press(page, "Play");
    await page.locator(".coach.danger").waitFor();
    await coachSays(page, /bronze army has no king/);
    await put("bronze-king", "e8");
    await put("silver-rook", "a1", "h1", "e4");
    await coachSays(page, /on e4 already attacks/);
    await screenshot(page, "editor-phone");
    await square(page, "e4").tap();
    await put("silver-pawn", "e5", "b8");
    await coachSays(page, /never on the first or last rank/);
    await put("eraser", "b8");
    await put("bronze-pawn", "d5");
    await coachSays(page, /can be played/);

    await press(page, "Details");
    await page.getByRole("radio", { name: "Yes, past d6" }).tap();
    await page.getByRole("switch", { name: "Silver, long" }).tap();
    assert.equal(await page.getByRole("switch").count(), 2, "bronze has no rook to castle with");
    await assertAccessible(page);
    await screenshot(page, "editor-details");
    await page.reload();
    await press(page, "Play");
    await page.getByRole("link", { name: "Play together" }).tap();
    await page.locator(".setup").waitFor();
    assert.equal(draft(page), "4k3/8/8/3pP3/8/8/8/R3K2R w K d6 0 1");
    await press(page, "Start");
    await play(page, "e5d6");
    await standsOn(page, "d5", null);
  },
);

browserTest(
  "pieces are dragged and typed, and a finished position is not played",
  async ({ open }) => {
    const page = await open("#/editor", { lang: "fr" });
    await dragMove(page, "e2e4");
    await standsOn(page, "e4", "silver-pawn");
    const target = await centreOf(page, "h5");
    await tool(page, "bronze-queen").hover();
    await page.mouse.down();
    await page.mouse.move(target.x, target.y, { steps: 3 });
    await page.mouse.up();
    await standsOn(page, "h5", "bronze-queen");
    assert.equal(await tool(page, "hand").getAttribute("aria-pressed"), "true");

    await square(page, "d4").focus();
    for (const key of ["Shift+C", "ArrowUp", "t", "ArrowUp", "ArrowUp", "Delete"])
      await page.keyboard.press(key);
    await standsOn(page, "d7", null);
    await page.getByRole("radio", { name: "Bronze" }).click();
    await coachSays(page, /17 pièces/);
    assert.equal(draft(page), "rnbqkbnr/ppp1pppp/8/3r3q/3NP3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
    for (let step = 0; step < 4; step++) await press(page, "Annuler");
    await standsOn(page, "d4", null);
    await assertAccessible(page);
    for (const [name, size] of Object.entries(SIZES)) {
      await page.setViewportSize(size);
      await assertFits(page, name);
      await screenshot(page, `editor-fr-${name}`);
    }

    await visit(page, "#/editor?fen=7k/5Q2/6K1/8/8/8/8/8+b+-+-");
    await press(page, "Jouer");
    await page.locator(".coach.danger").waitFor();
    await coachSays(page, /pat/i);
    await visit(page, "#/editor?fen=9/8");
    await page
      .getByRole("alert")
      .getByText(/8 rangées/)
      .waitFor();
  },
);
