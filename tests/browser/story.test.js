// The welcome, the scenes, the map and the captains.

import assert from "node:assert/strict";
import {
  assertAccessible,
  browserTest,
  choose,
  chooseSettings,
  play,
  press,
  screenshot,
  startGame,
  visit,
} from "./helpers.js";
import { takeShownStep } from "./pupil.js";
import { goOn, LANDS, ROADS } from "./traveller.js";

/** Runs in the page. */
function installVoice() {
  window.said = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => [{ name: "Amélie", lang: "fr-FR", localService: true }];
  speechSynthesis.speak = ({ text }) => window.said.push(text);
}

/** Runs in the page: what is wrong with a page of the story, if anything. */
async function flaws() {
  const failed = (image) =>
    image.decode().then(
      () => [],
      () => [image.src],
    );
  const { scrollWidth, scrollHeight } = document.documentElement;
  const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight;
  const broken = await Promise.all([...document.images].map(failed));
  return [...broken.flat(), ...(scrolls ? [`it is ${scrollWidth} by ${scrollHeight}`] : [])];
}

browserTest("the owl asks three questions, reads aloud, and leads to a move", async ({ open }) => {
  const page = await open("#/", { lang: "fr", size: "phone" });
  await page.evaluate(installVoice);
  await visit(page, "#/welcome");
  await page.getByLabel("Ton prénom").fill("Zoé");
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: /Bienvenue, Zoé/ }).waitFor();
  assert.deepEqual(await page.evaluate(() => window.said.filter(Boolean)), []);
  await press(page, "Oui, lis pour moi");
  await page.waitForFunction(() => window.said.join().includes("déjà joué"));
  await assertAccessible(page);

  assert.equal(await goOn(page), "#/story/shire");
  await page.waitForFunction(() => window.said.join().includes("Saruman veut l’Anneau"));
  assert.equal(await goOn(page), "#/lesson/rook");
  await page.goBack();
  await page.getByRole("heading", { name: "La Comté" }).waitFor();
});

for (const [lang, size] of [
  ["fr", "phone"],
  ["en", "tablet"],
]) {
  browserTest(`every scene and captain fits the screen (${lang}, ${size})`, async ({ open }) => {
    const page = await open("#/", { lang, size });
    await page.evaluate(installVoice);
    const scenes = [...LANDS, ...ROADS].map(({ id }) => `story/${id}`);
    for (const address of [...scenes, ...LANDS.map(({ id }) => `challenge/${id}`)]) {
      await visit(page, `#/${address}`);
      assert.deepEqual(await page.evaluate(flaws), [], address);
      await screenshot(page, `${size}-${address.replace("/", "-")}`);
    }
  });
}

browserTest("the Ring circles the next stop, and each road has its map", async ({ open }) => {
  const page = await open("#/story/shire", { size: "phone" });
  await visit(page, "#/journey");
  const centre = async (selector) => {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    return [x + width / 2, y + height / 2].map(Math.round);
  };
  assert.equal(
    await page.locator(".journey-stop[aria-current]").getAttribute("href"),
    "#/lesson/rook",
  );
  assert.deepEqual(await centre(".journey-ring"), await centre(".journey-map .next"));

  for (const [i, road] of ROADS.entries()) {
    await page.locator(".journey-roads button").nth(i).click();
    await page.locator(`.journey-ground[src$="/${road.id}.svg"]`).waitFor();
    const stops = road.lands.flatMap((land) => [...land.lessons, land]).length + 1;
    assert.equal(await page.locator(".journey-stop").count(), stops);
    const shape = await page.locator(".journey-ground").evaluate(async (image) => {
      await image.decode();
      return (image.naturalWidth / image.naturalHeight) * (image.height / image.width);
    });
    assert(Math.abs(shape - 1) < 0.01, `the map of ${road.id} is drawn for other lands`);
    await screenshot(page, `map-${road.id}`);
  }
  await page.reload();
  await page.locator(`.journey-ground[src$="/${ROADS.at(-1).id}.svg"]`).waitFor();
});

browserTest(
  "a captain who has won offers greater odds, and is not played twice",
  async ({ open }) => {
    const page = await open("#/challenge/moria");
    const game = await goOn(page);
    await page.goBack();
    await page.getByRole("button", { name: "Go on with the game" }).waitFor();
    assert.equal(await goOn(page), game);

    await play(page, "e2e4");
    await choose(page, "Resign");
    await page.locator("dialog .danger").click();
    await page.getByRole("link", { name: "Continue" }).waitFor();
    assert.equal(await page.locator(".board-page-actions .primary").count(), 1);
    assert.equal(await goOn(page, ".board-page-actions"), "#/challenge/moria");
    await page.getByText("I have mislaid another piece.").waitFor();
    assert.equal(await page.locator(".tale-note img").getAttribute("alt"), "rook");
  },
);

browserTest("a captain's portrait is in the metal of the army that he leads", async ({ open }) => {
  const page = await open();
  await startGame(page, { bronze: { opponent: "hobbit" } });
  await page.locator("[data-side=bronze] .portrait.bronze .in-bronze[src*=silver-pawn]").waitFor();
  await startGame(page, { silver: { opponent: "goblin" } });
  await page.locator("[data-side=silver] .portrait.silver .in-silver[src*=bronze-pawn]").waitFor();
});

browserTest(
  "a captain's game has no swap, and his mini-game survives a reload",
  async ({ open }) => {
    const page = await open("#/challenge/rivendell");
    await goOn(page);
    await press(page, "Menu");
    await page.getByRole("button", { name: "Resign" }).waitFor();
    assert.equal(await page.getByRole("button", { name: /Swap/ }).count(), 0);

    await visit(page, "#/challenge/shire/play");
    await takeShownStep(page);
    await page.waitForURL(/steps=/);
    await page.reload();
    await page.getByText("Moves: 1/5").waitFor();
  },
);

browserTest("Back returns to where the page was scrolled", async ({ open }) => {
  const page = await open("#/rules", { size: "phone" });
  await page.waitForFunction(() => document.documentElement.scrollHeight > 1500);
  await page.evaluate(() =>
    new Promise((moved) => addEventListener("scroll", moved, scrollTo(0, 700))).then(() => {}),
  );
  await visit(page, "#/armies");
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.goBack();
  await page.waitForFunction(() => scrollY === 700);
});

browserTest("the classic set tells no story", async ({ open }) => {
  const page = await open();
  await chooseSettings(page, { set: "classic" });
  for (const address of ["journey", "welcome", "challenge/bree", "test/first", "story/shire"]) {
    await visit(page, `#/${address}`);
    const words = await page.locator("main").textContent();
    assert.doesNotMatch(words, /Ring\b|Shire|Bree|Road|keepsake|Halt/, address);
    assert.equal(
      await page.locator("main img[src*=fellowship]:not([src*=coach])").count(),
      0,
      address,
    );
  }
});
