import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { browserTest, choose, coachSays, press, screenshot } from "./helpers.js";

const GAME = "#/view?moves=e2e4,e7e5&at=1";

/** From now on no edit leaves the page, as when it closes before the application has heard. */
function loseEdits(page) {
  return page.evaluate(async () => {
    const { transport } = await import("./transport/chosen.js");
    transport.call = () => new Promise(() => {});
  });
}

async function comment(page, words) {
  await page.getByTitle("Comment", { exact: true }).click();
  await page.getByRole("textbox").fill(words);
}

browserTest("words typed just before a reload are saved", async ({ open }) => {
  const page = await open(GAME);
  await coachSays(page, /e4/);
  await loseEdits(page);
  await comment(page, "Before it was kept.");
  await page.reload();
  await coachSays(page, /Before it was kept/);
  await page.waitForURL(/kept=/);
});

browserTest("words typed just before a tab is closed are saved", async ({ open }) => {
  const page = await open(GAME);
  await choose(page, "Keep this game");
  await page.waitForURL(/kept=/);
  await loseEdits(page);
  await comment(page, "Last words.");
  const [address, next] = [page.url(), await page.context().newPage()];
  await page.close();
  await next.goto(address);
  await coachSays(next, /Last words/);
  await next.waitForFunction(() => !Object.keys(localStorage).join().includes("unsaved"));
});

browserTest("a typed date is exported as PGN writes it, or refused", async ({ open }) => {
  const page = await open(GAME, { size: "phone" });
  await choose(page, "About this game");
  const date = page.getByLabel("Date");
  await date.fill("03/04/2026");
  await date.press("Tab");
  await page.locator("dialog").getByText("I can’t be sure which day").waitFor();
  await screenshot(page, "study-date");
  await date.fill("31/12/2026");
  await press(page, "Done");
  await page.waitForURL(/kept=/);
  const [file] = await Promise.all([page.waitForEvent("download"), choose(page, "Download (PGN)")]);
  assert.match(await readFile(await file.path(), "utf8"), /\[Date "2026\.12\.31"\]/);
});
