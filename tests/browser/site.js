// A static host for the offline app, as plain as they come: a folder under a sub-path.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Where `scripts/site` wrote. */
export const SITE =
  process.env.ANNEAU_SITE ??
  fileURLToPath(new URL("../../target/site-under-test", import.meta.url));

const SUB_PATH = "/school/chess";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export class StaticHost {
  port = 0;
  key = "#/";
  /** A test may change, hold back or withhold a file: `(path, bytes) => bytes | undefined`. */
  tamper = (_path, bytes) => bytes;

  constructor(folder = SITE) {
    assert(existsSync(join(folder, "index.html")), `run scripts/site ${folder}`);
    this.folder = folder;
  }

  async start() {
    this.http = createServer((request, response) => this.#answer(request, response));
    await once(this.http.listen(this.port, "127.0.0.1"), "listening");
    this.port = this.http.address().port;
    this.origin = `http://127.0.0.1:${this.port}${SUB_PATH}`;
    return this;
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, this.origin);
    const path = pathname.slice(SUB_PATH.length + 1) || "index.html";
    const stored =
      pathname.startsWith(`${SUB_PATH}/`) &&
      (await readFile(join(this.folder, path)).catch(() => null));
    const bytes = stored && (await this.tamper(path, stored));
    response.writeHead(bytes ? 200 : 404, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
    });
    response.end(bytes || undefined);
  }

  async stop() {
    if (!this.http.listening) return;
    this.http.close().closeAllConnections();
    await once(this.http, "close");
  }
}

/** Waits for the application to answer, which on a first visit is after the home page shows. */
export function applicationRuns(page) {
  return page.evaluate(async () => {
    const { session } = await import("./shell/session.js");
    const { api } = await import("./transport/api.js");
    if (!session.value) await new Promise((done) => session.follow(done));
    const players = await api("GET /api/profiles");
    if (!players.some(({ id }) => id === session.value.profile.id))
      throw new Error("no such player");
  });
}

/** Thrown at a test that asks the offline app for what only a server has. It is then skipped. */
export class NeedsServer extends Error {}

/** Makes each of these throw when a test reaches for it. */
export function withhold(object, ...names) {
  for (const name of names) {
    Object.defineProperty(object, name, {
      get() {
        throw new NeedsServer(name);
      },
    });
  }
  return object;
}
