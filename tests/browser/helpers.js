// What a test does and sees, in a player's terms.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { launchBrowser, ROOT, withApp } from "./harness.js";
import { NeedsServer } from "./site.js";

export { assertFits } from "./fit.js";
export { PLAIN_HOST, SIZES, STANDALONE, visit } from "./harness.js";
export * from "./player.js";

let browser;
after(async () => (await browser)?.close());

/** A test with a server of its own, started with `args`. The file's tests share one browser. */
export function browserTest(name, body, args) {
  test(name, async (t) => {
    browser ??= launchBrowser();
    await withApp(await browser, body, args).catch((failure) => {
      if (!(failure instanceof NeedsServer)) throw failure;
      t.skip(`needs a server: ${failure.message}`);
    });
  });
}

/** For a test of what only a server does. */
export function serverTest(name, body) {
  browserTest(name, body, []);
}

/** Fails on any breach of WCAG 2.2 AA that axe finds. */
export async function assertAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const breaches = await page.evaluate(
    async (options) => {
      const { violations } = await window.axe.run(options);
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`),
      );
    },
    { runOnly, resultTypes: ["violations"], preload: false },
  );
  assert.deepEqual(breaches, [], page.url());
}

/** Saves test-results/NAME.png, when SCREENSHOTS is set. */
export async function screenshot(page, name, options) {
  if (!process.env.SCREENSHOTS) return;
  await page.waitForFunction(() =>
    [...document.images].every((image) => image.complete || image.loading === "lazy"),
  );
  await page.screenshot({ path: join(ROOT, "test-results", `${name}.png`), ...options });
}
