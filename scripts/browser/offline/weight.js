// What the offline app weighs with gzip: whole, and until its home page can be used.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launchBrowser } from "../../../tests/browser/harness.js";
import { SITE, StaticHost } from "../../../tests/browser/site.js";

/** @param {Buffer} bytes */
const packed = (bytes) => Math.min(gzipSync(bytes).length, bytes.length);

/** @param {string} what @param {Map<string, number>} sizes */
function report(what, sizes) {
  const kilobytes = (/** @type {number} */ bytes) => `${Math.round(bytes / 1000)} KB`;
  const largest = [...sizes].sort((a, b) => b[1] - a[1]).slice(0, 8);
  console.log(
    `${what}: ${kilobytes([...sizes.values()].reduce((a, b) => a + b))} in ${sizes.size} files`,
  );
  console.log(`  ${largest.map(([path, size]) => `${path} ${kilobytes(size)}`).join(", ")}`);
}

export async function run() {
  const paths = readdirSync(SITE, { recursive: true, encoding: "utf8" }).filter((path) =>
    statSync(join(SITE, path)).isFile(),
  );
  report(
    "the whole app",
    new Map(paths.map((path) => [path, packed(readFileSync(join(SITE, path)))])),
  );

  const host = await new StaticHost().start();
  const browser = await launchBrowser();
  const page = await browser.newPage({ locale: "fr" });
  const sizes = new Map();
  // The module is asked for once the home page is drawn, and is kept waiting here.
  await new Promise((drawn) => {
    host.tamper = (path, bytes) => {
      if (path.endsWith(".wasm")) return new Promise(() => drawn(undefined));
      sizes.set(path, packed(bytes));
      return bytes;
    };
    page.goto(`${host.origin}/`);
  });
  await page.waitForFunction(
    () =>
      document.querySelector("main h1") && [...document.images].every(({ complete }) => complete),
  );
  await page.evaluate(() => document.fonts.ready);
  report("the home page in French, with its pictures and fonts", sizes);
  await browser.close();
  await host.stop();
}
