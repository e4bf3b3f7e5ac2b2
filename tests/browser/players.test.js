import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { FOOLS_MATE, PIN } from "./games.js";
import {
  assertAccessible,
  browserTest,
  callApi,
  chooseSettings,
  clickMove,
  press,
  screenshot,
  serverTest,
  startGame,
  visit,
} from "./helpers.js";
import { exerciseBegins } from "./pupil.js";

function card(page, name) {
  return page.locator(".players-card", { has: page.getByRole("heading", { name, exact: true }) });
}

async function addPlayer(page, name) {
  await visit(page, "#/players");
  await press(page, "New player");
  await page.getByLabel("Name").fill(name);
  await press(page, "Save");
  await card(page, name).getByText("Playing now").waitFor();
}

function importFile(page, buffer) {
  const file = { name: "player.json", mimeType: "application/json", buffer };
  return page.locator("input[type=file]").setInputFiles(file);
}

browserTest("each player has her own stars, games and settings", async ({ open }) => {
  const page = await open("#/", { size: "phone" });
  const name = "Léa <b>";
  await addPlayer(page, name);
  await chooseSettings(page, { set: "classic" });
  await visit(page, "#/lesson/rook/1");
  await clickMove(page, "e2e7");
  await page.locator(".coach.good").waitFor();
  await startGame(page, { moves: FOOLS_MATE.split(" ") });

  await visit(page, "#/players");
  await card(page, name).getByText("0 lessons · 3 stars").waitFor();
  await card(page, "Player 1").getByText("0 lessons · 0 stars").waitFor();
  await press(page, "New player");
  await page.getByLabel("Name").fill(" léa <B>");
  await press(page, "Save");
  await page.getByText("Another player has this name.").waitFor();
  await assertAccessible(page);
  await page.keyboard.press("Escape");

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    card(page, name).getByRole("button", { name: "Export" }).click(),
  ]);
  const exported = readFileSync(await download.path());
  await card(page, name).getByRole("button", { name: "Erase" }).click();
  await page.locator("dialog").getByRole("button", { name: "Erase" }).click();
  await page.getByText(`${name} has been erased.`).waitFor();
  await card(page, "Player 1").getByText("Playing now").waitFor();
  assert.deepEqual((await callApi(page, "GET", "/api/games")).games, []);

  await importFile(page, Buffer.from("1. e4 e5"));
  await page.getByText("This file is not a player saved by Anneau").waitFor();
  await importFile(page, Buffer.from(`${exported}`.replace('"stars":3', '"stars":"n/a"')));
  await page.getByText(/The results saved as “.*rook” are damaged/).waitFor();
  await importFile(page, exported);
  await card(page, name).getByText("0 lessons · 3 stars").waitFor();
  await importFile(page, exported);
  await page.getByText(`${name} is already here.`).waitFor();
  await assertAccessible(page);
  await screenshot(page, "players-merge");
  await press(page, "Put them together");
  await page.getByText(`Now up to date: ${name}. The file had no new game.`).waitFor();
  await importFile(page, exported);
  await press(page, "Add a separate copy");
  await card(page, `${name} 2`).getByText("0 lessons · 3 stars").waitFor();
  await card(page, name).getByText("No copy saved yet").waitFor();
  await Promise.all([page.waitForEvent("download"), press(page, "Export everyone")]);
  await card(page, name).getByText("Last copy:").waitFor();
  await assertAccessible(page);
  await screenshot(page, "players", { fullPage: true });

  await press(page, `That’s me! ${name}`);
  await page.getByText(`Hello, ${name}!`).waitFor();
  const { profile } = await callApi(page, "POST", "/api/session", {});
  assert.equal(profile.settings.set, "classic");
  assert.equal((await callApi(page, "GET", `/api/games?profile=${profile.id}`)).games.length, 1);
});

const sheetField = (page) => page.locator("main textarea");

async function readSheet(page, text) {
  await visit(page, "#/open");
  await sheetField(page).fill(text);
  await page.locator("main [type=submit]").press("Enter");
  await page.waitForURL(/#\/view\/file\//);
  return new URL(page.url()).hash;
}

async function assertNothingOfHers(page, file) {
  await visit(page, "#/open");
  assert.equal(await sheetField(page).inputValue(), "");
  await visit(page, file);
  await page.locator(".failure").waitFor();
}

/** How many things the browser keeps for players. */
function belongings(page) {
  return page.evaluate(async () => {
    const { withFiles } = await import("./shell/belongings.js");
    const keys = [sessionStorage, localStorage].flatMap(Object.keys);
    return keys.filter((key) => key.includes(" of ")).length + (await withFiles((f) => f.count()));
  });
}

browserTest("her drafts are not her brother's, and are erased with her", async ({ open }) => {
  const page = await open();
  await addPlayer(page, "Léa");
  const file = await readSheet(page, "1. e4 e5");
  // As another tab does. The offline app has only one.
  await page.evaluate(async () => {
    const { api } = await import("./transport/api.js");
    const { profiles } = await api("POST /api/session", { body: {} });
    await api("POST /api/session", { body: { profile: profiles[0].id } });
  });
  await page.reload();
  await page.locator(".board").waitFor();
  await visit(page, "#/open");
  assert.equal(await sheetField(page).inputValue(), "1. e4 e5");
  await visit(page, "#/players");
  await card(page, "Léa").getByText("Playing now").waitFor();

  await press(page, "That’s me! Player 1");
  await page.locator(".home").waitFor();
  await assertNothingOfHers(page, file);
  assert.equal(await belongings(page), 2);
  await visit(page, "#/players");
  await card(page, "Léa").getByRole("button", { name: "Erase" }).press("Enter");
  await page.locator("dialog").getByRole("button", { name: "Erase" }).press("Enter");
  await page.getByText("Léa has been erased.").waitFor();
  assert.equal(await belongings(page), 0);
});

serverTest("a new tab is the last player's, and so is one whose player is gone", async (app) => {
  const page = await app.open();
  await addPlayer(page, "Léa");
  const { profile } = await callApi(page, "POST", "/api/session", {});
  const tab = await page.context().newPage();
  await tab.goto(app.server.origin);
  await tab.getByText("Hello, Léa!").waitFor();
  await addPlayer(tab, "Tom");
  await callApi(tab, "DELETE", `/api/profiles/${profile.id}`);
  await page.reload();
  await card(page, "Tom").getByText("Playing now").waitFor();
});

serverTest("a pupil leaves nothing to the next, nor a card once erased", async ({ open }) => {
  const teacher = await open("#/club");
  await teacher.getByLabel("Name of the class").fill("4B");
  await teacher.getByLabel("Pupils, one a line").fill("Ana\nBobby");
  await press(teacher, "Make the class");
  await teacher.getByText("Other devices cannot reach Anneau yet").waitFor();
  const [ana, bobby] = await teacher.locator(".club-card-code").allTextContents();

  const page = await open("#/card", { guest: true });
  async function signIn(code) {
    await page.getByLabel("The letters on your card").fill(code);
    await page.getByRole("button", { name: "Open my player" }).press("Enter");
    await page.locator(".home").waitFor();
  }
  await signIn(ana);
  const { profile } = await callApi(page, "POST", "/api/session", {});
  const file = await readSheet(page, "1. e4 e5");
  await visit(page, "#/players");
  await press(page, "Sign out of this device");
  await page.waitForURL(/#\/card$/);
  assert.equal(await belongings(page), 0);
  await signIn(bobby);
  await assertNothingOfHers(page, file);

  await callApi(teacher, "DELETE", `/api/profiles/${profile.id}`);
  await teacher.reload();
  await teacher.locator(".club-card").waitFor();
  assert.deepEqual(await teacher.locator(".club-card-code").allTextContents(), [bobby]);
});

browserTest("the parent's page tells what is learned and what is still hard", async ({ open }) => {
  const page = await open();
  await addPlayer(page, "Léa");
  const { profile } = await callApi(page, "POST", "/api/session", {});
  const path = `/api/profiles/${profile.id}`;
  for (const [i, step] of ["h1", "c3", "a5", "e4", "b7", "g2"].entries()) {
    await callApi(page, "POST", `${path}/lessons/board/${i + 1}`, { steps: [step] });
  }
  for (const step of ["d1d7", "d1d2"]) {
    await callApi(page, "POST", `${path}/lessons/strongest/5`, { steps: [step] });
  }
  await startGame(page, { moves: PIN, bronze: { profile: profile.id } });
  await clickMove(page, "c6d4");
  await page.locator(".coach.danger").waitFor();
  const themes = { fork: { solved: 1, tried: 4 }, pin: { solved: 5, tried: 6 }, odd: "?" };
  await callApi(page, "PUT", `${path}/progress/puzzles/standing`, { solved: 6, tried: 10, themes });
  await callApi(page, "PUT", `${path}/progress/review/a`, { causes: { hanging: 3, odd: 9 } });

  await visit(page, "#/players");
  await press(page, "That’s me! Player 1");
  await page.locator(".home").waitFor();
  await visit(page, "#/parent");
  await page.getByText("Nothing so far.").waitFor();
  await page.getByLabel("Léa").check();
  await page.locator(".skills").getByText("Level 1 of 5").first().waitFor();
  assert.deepEqual(await page.locator(".parent-figures strong").allTextContents(), [
    "1",
    "18",
    "6",
    "0",
  ]);
  assert.deepEqual(await page.locator(".parent-troubles strong").allTextContents(), [
    "Moving a piece that shields the king",
    "Piece left unprotected",
    "Forks",
    "The strongest first",
  ]);
  await assertAccessible(page);
  await screenshot(page, "parent", { fullPage: true });

  await page.getByRole("button", { name: "The lesson" }).last().click();
  await press(page, "Play as Léa");
  await page.getByRole("button", { name: /^Exercise 5/ }).click();
  await exerciseBegins(page, 5);
  await clickMove(page, "d1h5");
  await page.locator(".coach.good").waitFor();
  // Her wrong tries still counted against that solution, and not against the next.
  await callApi(page, "POST", `${path}/lessons/strongest/5`, { steps: ["d1h5"] });
  await visit(page, "#/parent");
  await page.locator(".parent-troubles").getByText("Forks").waitFor();
  assert.equal(await page.locator(".parent-troubles").getByText("The strongest first").count(), 0);
});
