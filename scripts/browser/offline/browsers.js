// A game against the computer, a lesson and a review in WebKit and Firefox, on both transports.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, Server, STANDALONE } from "../../../tests/browser/harness.js";
import { StaticHost } from "../../../tests/browser/site.js";
import { drive, ENGINES, until } from "./webdriver.js";

/** @typedef {Awaited<ReturnType<typeof drive>>} Browser */

/** @param {Browser} browser @param {string} uci */
async function move(browser, uci) {
  await browser.click(`.board:not([data-draft]) [data-square="${uci.slice(0, 2)}"].movable`);
  await browser.click(`[data-square="${uci.slice(2, 4)}"]`);
}

/** Clear of the guard against double taps. @param {Browser} browser @param {string} selector */
function press(browser, selector) {
  return until(selector, () =>
    browser.evaluate((sought) => document.querySelector(sought).click() ?? true, selector),
  );
}

/** @param {Browser} browser @param {string} hash */
const go = (browser, hash) => browser.evaluate((to) => location.assign(to), hash);

const STEPS = {
  /** @param {Browser} browser */
  async game(browser) {
    await go(browser, "#/play?opponent=hobbit");
    await move(browser, "e2e4");
    await browser.waitFor('.move-list [data-ply="2"]');
    await browser.reload();
    await move(browser, "g1f3");
    await browser.waitFor('.move-list [data-ply="4"]');
  },

  /** Does as the hints show, until the dialog at the end. @param {Browser} browser */
  async lesson(browser) {
    await go(browser, "#/lesson/rook");
    await until("the lesson's end", async () => {
      const { over, arrow, mark } = await browser.evaluate(() => {
        const find = (selector) => document.querySelector(selector);
        const hint = find(".lesson-hint[aria-disabled=false]");
        const next = find(".board-page-actions .primary:not(.lesson-hint)");
        if (find("dialog[open] .stars")) return { over: true };
        if (next || Number(hint?.dataset.hints) < 2) return (next ?? hint).click() ?? {};
        return hint
          ? {
              arrow: find(".arrow.hint[data-arrow]")?.dataset.arrow,
              mark: find(".mark.hint")?.dataset.mark,
            }
          : {};
      });
      if (arrow) await move(browser, arrow);
      else if (mark) await browser.click(`[data-square="${mark}"]`);
      if (arrow || mark)
        await browser.waitFor('.lesson-hint[data-hints="0"], .board-page-actions > .stars');
      return over;
    });
  },

  /** @param {Browser} browser */
  async review(browser) {
    await go(browser, "#/play");
    for (const uci of ["f2f3", "e7e5", "g2g4", "d8h4"]) await move(browser, uci);
    await press(browser, '.board-page a[href^="#/review/"]');
    await until("the blunder", () =>
      browser.evaluate(() => document.body.textContent.includes("g4??")),
    );
  },
};

export async function run() {
  mkdirSync(join(ROOT, "test-results"), { recursive: true });
  for (const engine of process.env.ENGINES?.split(" ") ?? Object.keys(ENGINES)) {
    const browser = await drive(engine);
    try {
      for (const Host of STANDALONE ? [StaticHost] : [StaticHost, Server]) {
        const host = await new Host().start();
        try {
          await browser.open(`${host.origin}/${host.key}`);
          await browser.waitFor("main h1");
          if (Host === StaticHost) {
            await browser.waitFor("#app:not(:has(.offline-progress))");
            await host.stop();
          }
          for (const [step, play] of Object.entries(STEPS)) {
            const picture = join(ROOT, "test-results", `${engine}-${Host.name}-${step}.png`);
            await play(browser).finally(async () =>
              writeFileSync(picture, await browser.screenshot()),
            );
            console.log(
              `${browser.name}, ${Host === Server ? "from a server" : "offline"}: the ${step} works`,
            );
          }
        } finally {
          await host.stop();
        }
      }
    } finally {
      await browser.close();
    }
  }
}
