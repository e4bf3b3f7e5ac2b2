import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { browserTest, callApi, clickMove, startGame } from "./helpers.js";

async function reload(page) {
  await page.reload();
  await page.locator("main h1").first().waitFor({ state: "attached" });
  return callApi(page, "POST", "/api/session", {});
}

async function name(page, name) {
  const { profile } = await callApi(page, "POST", "/api/session", {});
  await callApi(page, "PATCH", `/api/profiles/${profile.id}`, { name });
}

browserTest("another port of the same host is sent no key", async ({ open }) => {
  const cookies = [];
  const neighbour = createServer((request, response) => {
    cookies.push(request.headers.cookie);
    response.setHeader("content-type", "text/html").end('<link rel="icon" href="data:,">');
  }).listen(0, "127.0.0.1");
  await once(neighbour, "listening");
  try {
    for (const guest of [false, true]) {
      const page = await open("#/", { guest });
      await startGame(page);
      await clickMove(page, "e2e4");
      await page.locator("[data-ply='1']").first().waitFor({ state: "attached" });
      const visitor = await page.context().newPage();
      for (const path of guest ? ["/"] : ["/", "/api/session"]) {
        await visitor.goto(`http://127.0.0.1:${neighbour.address().port}${path}`);
      }
      await visitor.close();
    }
  } finally {
    neighbour.close().closeAllConnections();
  }
  assert.deepEqual([...new Set(cookies)], [undefined]);
});

browserTest("a guest keeps her player without her cookie, or her storage", async (app) => {
  const page = await app.open("#/", { guest: true });
  await name(page, "Léa");
  await page.context().clearCookies();
  assert.equal((await reload(page)).profile.name, "Léa");
  await page.evaluate(() => localStorage.clear());
  assert.equal((await reload(page)).profile.name, "Léa");

  await page.goto("about:blank");
  await page.goto(`${app.server.origin}/${app.server.key}`);
  await page.getByText("Hello, Léa!").waitFor();
  assert.equal((await reload(page)).host, true);
  assert.deepEqual(await page.context().cookies(), []);
});
