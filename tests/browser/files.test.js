import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import {
  assertAccessible,
  assertFits,
  browserTest,
  choose,
  coachSays,
  PLAIN_HOST,
  play,
  plyPlayed,
  press,
  SIZES,
  screenshot,
  square,
  standsOn,
  startGame,
  visit,
} from "./helpers.js";

const ANNOTATED = `[Event "Tournoi de l’école"]
[Site "Québec"]
[Date "2025.03.14"]
[White "Éowyn <b>"]
[Black "Théo"]
[WhiteElo "1210"]
[Result "1-0"]

{A short lesson.} 1. e4 {[%clk 0:09:58]} e5 {[%clk 0:09:55]} 2. Bc4 Nc6
(2... Nf6! {The safe way.} 3. d3 (3. Nc3 -- 4. d3) 3... Bc5 $10) (2... Bc5)
3. Qh5 {Two pieces look at f7. [%cal Rh5f7,Rc4f7] [%csl Yf7] [%clk 0:09:41]}
3... Nf6?? (3... g6 4. Qf3 Nf6) 4. Qxf7# 1-0`;

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

/** Drops bytes on the page, as a file manager would. */
async function drop(page, bytes, beforeRelease) {
  const dataTransfer = await page.evaluateHandle((base64) => {
    const data = new DataTransfer();
    data.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], "club.pgn"));
    return data;
  }, Buffer.from(bytes).toString("base64"));
  await page.dispatchEvent("main", "dragover", { dataTransfer });
  await beforeRelease?.();
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

function paste(page, text) {
  return page.evaluate((copied) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", copied);
    document.activeElement.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true }),
    );
  }, text);
}

const follow = (page, name) => page.getByRole("link", { name }).first().click();
const pdfPages = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

browserTest(
  "a dropped UTF-16 game is stepped through, exported and kept, with no secure context",
  async ({ open }) => {
    const page = await open("#/", { host: PLAIN_HOST });
    await drop(page, utf16(ANNOTATED), () => page.getByText("Drop your file").waitFor());
    await coachSays(page, /A short lesson/);
    assert.equal(await page.locator("h1").textContent(), "Éowyn <b> vs Théo");
    for (let step = 0; step < 3; step++) await press(page, "Next move");
    await press(page, "Variation");
    await page.locator("dialog").getByRole("button", { name: /Nf6!/ }).click();
    await coachSays(page, /Nf6 — A good move\. “The safe way\.”/);
    await standsOn(page, "f6", "bronze-knight");
    await page.keyboard.press("ArrowRight");
    await coachSays(page, /3\. d3/);
    await page.keyboard.press("ArrowDown");
    await standsOn(page, "c3", "silver-knight");
    await page.keyboard.press("ArrowRight");
    await coachSays(page, /bronze army skips a turn/);
    await press(page, "Main line");
    await standsOn(page, "c6", "bronze-knight");

    await page.getByRole("button", { name: /Qh5/ }).click();
    await page.reload();
    await page.locator('.arrow.danger[data-arrow="h5f7"]').waitFor({ state: "attached" });
    assert.equal(await page.locator('[data-side="silver"] .clock').textContent(), "9:41");
    await assertAccessible(page);
    for (const [name, size] of Object.entries(SIZES)) {
      await page.setViewportSize(size);
      await assertFits(page, name);
      await screenshot(page, `viewer-${name}`);
    }
    await page.keyboard.press("End");
    await coachSays(page, /Checkmate.*Éowyn <b> wins/);
    await choose(page, "Play on");
    await coachSays(page, /game is over in this position/);

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      choose(page, "Download (PGN)"),
    ]);
    assert.equal(download.suggestedFilename(), "Éowyn-b-Théo-2025-03-14.pgn");
    assert.match(
      await readFile(await download.path(), "utf8"),
      /\(2\.\.\. Nf6 \$1 \{ The safe way\. \}/,
    );
    await choose(page, "Copy FEN");
    await coachSays(page, /position is copied/);
    await press(page, "Menu");
    await follow(page, "Ask the coach");
    await page.locator(".review-stops").getByText(/Nf6/).waitFor();
    await screenshot(page, "viewer-review");
    await page.goBack();

    await choose(page, "Keep this game");
    await coachSays(page, /is kept/);
    await visit(page, "#/games");
    await follow(page, /Éowyn/);
    await page.getByText("The safe way.").waitFor();
    await visit(page, "#/open");
    await page.locator(".kept-games").waitFor();
    await screenshot(page, "open");
    await press(page, "Remove");
    await page.locator("dialog").getByRole("button", { name: "Remove" }).click();
    await page.locator(".kept-games").waitFor({ state: "detached" });
  },
  ["--allow-host", PLAIN_HOST],
);

browserTest("a game is picked from a large file, through a restart", async ({ open, server }) => {
  const page = await open("#/open", { lang: "fr", size: "phone", touch: true });
  const games = Array.from({ length: 3000 }, (_, i) => {
    const name = i === 2500 ? "Zoé Lefèvre" : `Joueur ${i + 1}`;
    const moves = i === 1999 ? "1. e4 e5 2. Cf3 d6 3. Fb5+ Cc6 4. a3 Cd4" : "1. e4 e5 2. Cf3 Cc6";
    return `[White "${name}"]\r\n[Black "Tom"]\r\n\r\n${moves} *\r\n\r\n`;
  });
  const buffer = Buffer.from(games.join(""), "latin1");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "club.pgn", mimeType: "text/plain", buffer });
  await page.getByText(/club\.pgn · 3\s000 parties/).waitFor();
  await page.getByRole("navigation").getByRole("button", { name: "Page suivante" }).click();
  await page.getByRole("link", { name: /Joueur 13 / }).waitFor();
  await assertAccessible(page);

  await page.getByRole("switch").click();
  await page
    .getByRole("link", { name: /Ligne 9999, coup 4\.\.\. Cd4.*ne peut pas bouger/ })
    .waitFor();
  await screenshot(page, "list-phone");
  await follow(page, /Joueur 2000/);
  await page.locator('[data-arrow="b5e8"]').waitFor({ state: "attached" });
  await assertFits(page);
  await screenshot(page, "viewer-broken");
  await press(page, "Coup précédent");
  await coachSays(page, /3… Cc6/);
  await press(page, "Menu");
  await follow(page, "Autres parties du fichier");
  await page.getByText("1 partie trouvée").waitFor();

  await server.kill();
  await server.start();
  await page.reload();
  await page.getByText(/club\.pgn/).waitFor();
  await page.getByRole("switch").click();
  await page.getByRole("searchbox").fill("zoe LEFEVRE");
  await follow(page, /Zoé Lefèvre/);
  for (let step = 0; step < 3; step++) await press(page, "Coup suivant");
  await coachSays(page, /2\. Cf3/);
  await press(page, "Menu");
  await assertAccessible(page);
  await screenshot(page, "viewer-menu");
  await page.locator("dialog").getByRole("button", { name: "Jouer", exact: true }).click();
  await page.locator('dialog [href^="#/new"]').click();
  await press(page, "Commencer");
  await plyPlayed(page, 3);
  await play(page, "d7d6");
});

browserTest("pasted text: two readings, a position, and what is not a game", async ({ open }) => {
  const page = await open("#/open");
  await paste(page, '[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"]\n1. Rd1 *');
  await coachSays(page, /read two ways/);
  await press(page, "King (French)");
  await press(page, "Next move");
  await standsOn(page, "d1", "silver-king");
  await choose(page, "Flip");
  await square(page, "d4").click();
  await page.keyboard.press("ArrowLeft");
  await standsOn(page, "e1", "silver-king");

  await drop(page, gzipSync("1. e4 e5 2. Pf3 Pc6 3. Lb5 {Spaans} *"));
  await page.getByText("Spaans").waitFor();
  await page.keyboard.press("End");
  await coachSays(page, /Opening: Ruy Lopez \(C60\)/);

  await paste(page, "“4k3/8/8/8/8/8/4P3/4K3 b – – 0 7”");
  await coachSays(page, /can be played\. The bronze army moves next/);
  await standsOn(page, "e2", "silver-pawn");

  await drop(page, "PK\x03\x04\0\0\0\0");
  await page.getByRole("alert").getByText("The compressed file is damaged").waitFor();
  await visit(page, "#/open");
  await page.getByRole("textbox").fill("1. e4 e5\n2. Nf3 {oops");
  await page.reload();
  await press(page, "Read");
  await follow(page, "See it on the board");
  await coachSays(page, /^Line 2.*never closes/);
  await standsOn(page, "f3", "silver-knight");
  await follow(page, "Mend the text");
  assert.match(await page.getByRole("textbox", { name: "The text" }).inputValue(), /oops/);
  await page.getByRole("textbox").fill('[Variant "Atomic"]\n\n1. e4 e5 *');
  await press(page, "Read");
  await page
    .getByRole("alert")
    .getByText(/Atomic/)
    .waitFor();
  await visit(page, "#/open/aaaaaaaaaaaaaaaaaaaaaaaaaa");
  await page.getByText("This file is no longer open").waitFor();

  const guest = await open("#/", { guest: true });
  await paste(guest, " 1. e4".repeat(2 << 20));
  await guest.getByText("This file is over 10 MB").waitFor();
});

browserTest("a score sheet prints on one page for each sixty moves", async ({ open }) => {
  const page = await open("#/sheet", { lang: "fr" });
  await page.locator(".sheet").waitFor();
  assert.equal(pdfPages(await page.pdf({ format: "A4" })), 1);
  const fen = "r3k3/8/8/8/8/8/8/R3K1N1 b Qq - 0 12";
  await startGame(page, { fen, moves: ["e8c8", "g1f3"], silver: { name: "Léa" } });
  await press(page, "Menu");
  await follow(page, "Feuille de partie");
  await page.locator(".sheet td").getByText("Cf3").waitFor();
  const cells = await page.locator(".sheet tbody :is(th, td)").allTextContents();
  assert.deepEqual(cells.slice(0, 6), ["12", "…", "O-O-O", "13", "Cf3", ""]);
  assert.equal(await page.locator(".sheet figure").count(), 2);
  await assertAccessible(page);
  await screenshot(page, "sheet", { fullPage: true });
  assert.equal(pdfPages(await page.pdf({ format: "Letter" })), 1);

  await paste(page, ANNOTATED.replace(/\n\n.*/s, `\n\n${"Nf3 Nf6 Ng1 Ng8 ".repeat(31)}`));
  await page.locator(".viewer-panel").waitFor();
  await press(page, "Menu");
  await follow(page, "Feuille de partie");
  await page.getByText("Page 2 sur 2").waitFor();
  assert.equal(pdfPages(await page.pdf({ format: "A4" })), 2);
});

browserTest(
  "a pasted sheet with a fault opens at its line, and is mended there",
  async ({ open }) => {
    const page = await open("#/", { lang: "fr", size: "phone", touch: true });
    await paste(
      page,
      "Argent (Blancs) : Léa\n\n1. e4 e5\n2. Cf3 Cc6\n3. Fc5 Fc5\n4. petit roque\nRésultat : 1-0",
    );
    await page
      .getByRole("alert")
      .getByText(/Ligne 5, coup 3\. Fc5/)
      .waitFor();
    const field = page.getByRole("textbox");
    const selection = () => field.evaluate((box) => [box.selectionStart, box.selectionEnd]);
    assert.deepEqual(await selection(), [46, 49]);
    assert.equal(await page.locator(".faulty").textContent(), "3. Fc5 Fc5");
    await assertAccessible(page);
    await screenshot(page, "mend-phone");
    await page.keyboard.type("Fc4");
    await page.reload();
    await page.setViewportSize(SIZES.wide);
    await field.waitFor();
    await screenshot(page, "mend-wide");
    await press(page, "Lire");
    await page.locator(".viewer-panel").waitFor();
    await page.keyboard.press("End");
    await coachSays(page, /O-O.*Léa gagne/);
  },
);
