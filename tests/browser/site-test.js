// A test of the offline app, with a host and a browser of its own.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { launchProfile } from "./harness.js";
import { callApi } from "./player.js";
import { StaticHost } from "./site.js";

/** A host, and a browser whose profile is on disk. `launch` closes the one before. */
export function siteTest(name, body) {
  test(name, async () => {
    const host = await new StaticHost().start();
    const profile = mkdtempSync(join(tmpdir(), "anneau-"));
    const errors = [];
    let context;
    async function launch(options) {
      await context?.close();
      context = await launchProfile(profile, { serviceWorkers: "block", ...options });
      context.on("weberror", (failure) => errors.push(failure.error().stack));
      return context;
    }
    async function open(hash = "") {
      const page = await (context ?? (await launch())).newPage();
      await page.goto(`${host.origin}/${hash}`);
      return page;
    }
    try {
      await body({ host, launch, open, folder: profile });
    } finally {
      await context?.close();
      await host.stop();
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    }
    assert.deepEqual(errors, []);
  });
}

export const says = (page, pattern) => page.getByText(pattern).first().waitFor();
export const movesOf = async (page, id) => (await callApi(page, "GET", `/api/games/${id}`)).moves;
