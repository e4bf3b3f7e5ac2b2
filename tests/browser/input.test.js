import assert from "node:assert/strict";
import { CASTLES, FOOLS_MATE, PROMOTION } from "./games.js";
import {
  browserTest,
  callApi,
  centreOf,
  chooseSettings,
  clickMove,
  coachSays,
  dragMove,
  play,
  plyPlayed,
  press,
  screenshot,
  square,
  standsOn,
  startGame,
} from "./helpers.js";

const movesOf = async (page, id) => (await callApi(page, "GET", `/api/games/${id}`)).moves;
const focused = (page) => page.evaluate(() => document.activeElement.dataset.square);

async function tabTo(page, selector) {
  for (let tabs = 0; tabs < 30; tabs++) {
    await page.keyboard.press("Tab");
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
  }
  assert.fail(`Tab never reaches ${selector}`);
}

async function enterOn(page, target) {
  for (let at = await focused(page); at !== target; at = await focused(page)) {
    if (at[0] !== target[0])
      await page.keyboard.press(at[0] < target[0] ? "ArrowRight" : "ArrowLeft");
    else await page.keyboard.press(at[1] < target[1] ? "ArrowUp" : "ArrowDown");
  }
  await page.keyboard.press("Enter");
}

browserTest("a whole game, and a promotion, by keyboard alone", async ({ open }) => {
  const page = await open();
  await tabTo(page, ".home-play");
  await page.keyboard.press("Enter");
  await page.locator(".board").waitFor();
  await tabTo(page, ".square");
  await enterOn(page, "g1");
  await page.locator(".square.selected").waitFor();
  assert.equal(await square(page, "g1").getAttribute("aria-label"), "g1, Aragorn, silver knight");
  assert.equal(await square(page, "f3").getAttribute("aria-label"), "f3, empty, you can go here");
  assert.match(
    await page.locator(".board [aria-live]").textContent(),
    /Aragorn can go to f.?3, h.?3/i,
  );
  await page.keyboard.press("Escape");
  await page.locator(".square.target").first().waitFor({ state: "detached" });
  await page.keyboard.press("i");
  assert.match(await page.locator(".engraving").textContent(), /Aragorn.*knight/);

  for (const [i, uci] of FOOLS_MATE.split(" ").entries()) {
    await enterOn(page, uci.slice(0, 2));
    await enterOn(page, uci.slice(2));
    await plyPlayed(page, i + 1);
  }
  await page
    .getByRole("status")
    .filter({ hasText: /bronze army: queen.*checkmate/ })
    .waitFor({ state: "attached" });

  await startGame(page, { fen: PROMOTION });
  await square(page, "d3").focus();
  await press(page, "Flip");
  await page.locator('[data-west="top"]').waitFor();
  const stops = page.locator('.square[tabindex="0"]');
  assert.deepEqual(await stops.evaluateAll((all) => all.map((s) => s.dataset.square)), ["d3"]);
  await press(page, "Flip");
  await tabTo(page, ".square");
  await enterOn(page, "a7");
  await enterOn(page, "a8");
  await page.keyboard.press("Escape");
  assert.equal(await focused(page), "a7");
  await enterOn(page, "a7");
  await enterOn(page, "a8");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await standsOn(page, "a8", "silver-rook");
  assert.equal(await focused(page), "a8");
});

browserTest("a screen reader types moves, or clicks with no pointer", async ({ open }) => {
  const page = await open("#/", { lang: "fr" });
  const id = await startGame(page);
  const type = async (text) => {
    await page.getByRole("textbox").fill(text);
    await page.keyboard.press("Enter");
  };
  await type("Cf3");
  await plyPlayed(page, 1);
  await type("Fc5");
  await page.getByRole("status").filter({ hasText: /Troll/ }).waitFor();
  await type("e7e5");
  await plyPlayed(page, 2);
  // A pointer that was used before must not swallow the next pointerless click.
  await dragMove(page, "a2a3");
  await plyPlayed(page, 3);
  await square(page, "d7").dispatchEvent("click");
  await square(page, "d6").dispatchEvent("click");
  await plyPlayed(page, 4);
  assert.deepEqual(await movesOf(page, id), ["g1f3", "e7e5", "a2a3", "d7d6"]);
});

browserTest("dragging works in every view, and an illegal drop goes home", async ({ open }) => {
  const page = await open("#/", { motion: true });
  await startGame(page);
  await dragMove(page, "g1e2");
  await coachSays(page, /can’t capture a friend/);
  await standsOn(page, "g1", "silver-knight");
  const moves = { side: "e2e4", map: "d7d5", across: "e4d5" };
  for (const [i, [view, uci]] of Object.entries(moves).entries()) {
    await chooseSettings(page, { view });
    const [a1, h8] = [await centreOf(page, "a1"), await centreOf(page, "h8")];
    assert.deepEqual([a1.x < h8.x, a1.y < h8.y], [true, view === "map"], `a1 in the ${view} view`);
    await dragMove(page, uci);
    await plyPlayed(page, i + 1);
  }
  assert.equal(await page.locator(".figure.far[data-on]").count(), 15);
  await square(page, "c1").hover();
  assert.match(await page.locator(".engraving").textContent(), /Frodo.*bishop/);
});

browserTest(
  "castling onto the rook, promotion and the confirm step commit nothing until agreed",
  async ({ open }) => {
    const page = await open();
    let id = await startGame(page, { fen: CASTLES });
    await clickMove(page, "e1h1");
    await standsOn(page, "f1", "silver-rook");
    await screenshot(page, "castling-preview");
    await press(page, "No");
    await standsOn(page, "h1", "silver-rook");
    assert.deepEqual(await movesOf(page, id), []);
    await dragMove(page, "e1a1");
    await press(page, "Yes");
    await plyPlayed(page, 1);
    assert.deepEqual(await movesOf(page, id), ["e1c1"]);

    await startGame(page);
    await clickMove(page, "e1h1");
    await coachSays(page, /can’t castle yet/);

    id = await startGame(page, { fen: PROMOTION });
    await clickMove(page, "a7b8");
    await coachSays(page, /diagonally only to capture/);
    await clickMove(page, "a7a8");
    await press(page, "Cancel");
    await standsOn(page, "a7", "silver-pawn");
    await clickMove(page, "a7a8");
    await callApi(page, "POST", `/api/games/${id}/commands`, {
      type: "resign",
      version: (await callApi(page, "GET", `/api/games/${id}`)).version,
    });
    await page.locator(".board-question").waitFor({ state: "detached" });
    assert.deepEqual(await movesOf(page, id), []);

    id = await startGame(page);
    await press(page, "Settings");
    await page.getByLabel("Ask before each move").check();
    await press(page, "Close");
    await clickMove(page, "e2e3");
    await press(page, "No");
    await clickMove(page, "e2e4");
    await press(page, "Yes");
    await plyPlayed(page, 1);
    await chooseSettings(page, { confirm: false });
    await play(page, "e7e5");
    assert.deepEqual(await movesOf(page, id), ["e2e4", "e7e5"]);
  },
);

browserTest(
  "touch: a lifted piece, a second finger, a cancel, a hold and a promotion",
  async ({ open }) => {
    const page = await open("#/", { size: "phone", touch: true });
    const id = await startGame(page);
    const screen = await page.context().newCDPSession(page);
    async function touch(type, ...names) {
      const points = names.map(
        async (name, i) => name && { ...(await centreOf(page, name)), id: i },
      );
      const touchPoints = (await Promise.all(points)).filter(Boolean);
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }

    // A hesitant child holds the piece, which tilts it, before she drags it.
    await touch("touchStart", "d2");
    await page.locator(".figure.tilted").waitFor();
    await touch("touchMove", "d4");
    await page.locator(".figure[data-dragged]").waitFor();
    await touch("touchCancel");
    await page.locator(".figure[data-dragged]").waitFor({ state: "detached" });

    await touch("touchStart", "e2");
    await touch("touchMove", "e4");
    const piece = await page.locator(".figure[data-dragged]").boundingBox();
    assert(
      piece.y + piece.height < (await centreOf(page, "e4")).y,
      "the piece rides above the finger",
    );
    await screenshot(page, "touch-drag");
    await touch("touchStart", "e4", "g1");
    await touch("touchMove", "e4", "f3");
    await touch("touchEnd", null, "f3");
    await touch("touchEnd");
    await plyPlayed(page, 1);
    assert.deepEqual(await movesOf(page, id), ["e2e4"]);
    const disturbed = () => [scrollX, scrollY, visualViewport.scale, String(getSelection())];
    assert.deepEqual(await page.evaluate(disturbed), [0, 0, 1, ""]);

    await touch("touchStart", "c8");
    assert.match(await page.locator(".engraving").textContent(), /Cave Troll.*bishop/);
    await screenshot(page, "touch-hold");
    await touch("touchEnd");

    await startGame(page, { fen: PROMOTION });
    await square(page, "a7").tap();
    await square(page, "a8").tap();
    await page.locator('[data-promote="b"]').tap();
    await plyPlayed(page, 1);
    await standsOn(page, "a8", "silver-bishop");
  },
);

browserTest("pieces glide and topple, unless motion is unwanted", async ({ open }) => {
  const page = await open("#/", { motion: true });
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.animated = new Set();
    Element.prototype.animate = function (...args) {
      window.animated.add(this.closest(".figure").dataset.piece);
      return animate.apply(this, args);
    };
  });
  async function animatedByCapture() {
    await startGame(page, { moves: "Nf3 e5".split(" ") });
    await page.evaluate(() => window.animated.clear());
    await play(page, "f3e5");
    return page.evaluate(() => [...window.animated].sort());
  }
  assert.deepEqual(await animatedByCapture(), ["bronze-pawn", "silver-knight"]);
  await chooseSettings(page, { motion: false });
  assert.deepEqual(await animatedByCapture(), []);
  await chooseSettings(page, { motion: true });
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.deepEqual(await animatedByCapture(), []);
});

/** The squares under each kind of light that shows, read from the screen. */
function litSquares(page) {
  return page.evaluate(() => {
    const under = (selector) =>
      [...document.querySelectorAll(selector)]
        .filter((light) => light.checkVisibility({ opacityProperty: true }))
        .map((light) => light.getBoundingClientRect())
        .map((box) => document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))
        .map((cell) => cell.dataset.square)
        .sort()
        .join(" ");
    const [last, selected, check] = ["last", "selected", "check"].map((kind) =>
      under(`.board-light.${kind}`),
    );
    return { last, selected, check, dots: under(".board-dot") };
  });
}

browserTest("the last move, a check, a chosen piece and its targets are lit", async ({ open }) => {
  const page = await open();
  const dark = { last: "", selected: "", check: "", dots: "" };
  await startGame(page);
  assert.deepEqual(await litSquares(page), dark);

  await startGame(page, { moves: "e4 d6".split(" ") });
  await dragMove(page, "f1b5");
  await plyPlayed(page, 3);
  const inCheck = { ...dark, last: "b5 f1", check: "e8" };
  assert.deepEqual(await litSquares(page), inCheck);
  await square(page, "b8").click();
  for (const view of ["map", "side"]) {
    await page.locator(".square.selected").waitFor();
    assert.deepEqual(await litSquares(page), { ...inCheck, selected: "b8", dots: "c6 d7" });
    await chooseSettings(page, { view });
    await square(page, "b8").click();
  }

  // A drop is lit before the server has answered, so a failure must put the lights back.
  await page.route("**/api/games/*/moves", (route) => route.fulfill({ status: 500 }));
  const failed = page.waitForResponse("**/api/games/*/moves");
  await dragMove(page, "c7c6");
  await failed;
  await standsOn(page, "c7", "bronze-pawn");
  assert.deepEqual(await litSquares(page), inCheck);
  const pawn = await page.locator('.figure[data-on="c7"]').boundingBox();
  const home = await square(page, "c7").boundingBox();
  assert(Math.hypot(pawn.x - home.x, pawn.y - home.y) < 1, "the pawn is back on its square");
});
