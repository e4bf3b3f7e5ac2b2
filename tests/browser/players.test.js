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
  await page.getByText("The stars of the lesson “rook” are damaged.").waitFor();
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
