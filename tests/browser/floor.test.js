// The oldest browsers that we serve, and those older still.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "./harness.js";
import { browserTest } from "./helpers.js";

test("the lint names what iOS 15.4 lacks, and passes what is guarded", () => {
  const lint = ["scripts/floor/check.js", "tests/browser/too-new"];
  const { stdout, status } = spawnSync(process.execPath, lint, { cwd: ROOT, encoding: "utf8" });
  const faults = [...stdout.matchAll(/\.(\w+:\d+): .*\.(\S+)$/gm)].map((m) => `${m[1]} ${m[2]}`);
  assert.deepEqual(faults, [
    "js:1 lookbehind_assertion",
    "js:2 timeout_static",
    "js:3 toReversed",
    "js:4 with",
    "js:5 requestIdleCallback",
    "css:2 color-mix",
    "css:3 container_query_length_units",
    "css:4 user-select",
    "css:5 nesting",
    "css:9 container",
    "css:14 range_syntax",
  ]);
  assert.equal(status, 1);
});

browserTest("an older browser is told so, in both languages", async ({ open }) => {
  const page = await open();
  const notice = page.locator(".old-browser");
  assert(await notice.isHidden());
  const styles = await readFile(join(ROOT, "web/start/old-browser.css"), "utf8");
  await page.route("**/old-browser.css", (route) =>
    route.fulfill({ contentType: "text/css", body: styles.replace("1dvh", "1unknown") }),
  );
  await page.reload();
  assert(await notice.isVisible());
  assert.match(await notice.innerText(), /too old.*trop ancien/s);
  assert(await page.locator("#app").isHidden());
});
