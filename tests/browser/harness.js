// Runs the real program on a temporary database, and drives it with the system's Chromium.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { applicationRuns, NeedsServer, StaticHost, withhold } from "./site.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SIZES = {
  phone: { width: 360, height: 640 },
  tablet: { width: 768, height: 1024 },
  wide: { width: 1024, height: 768 },
  desktop: { width: 1440, height: 900 },
};
/** A name that leads to loopback. Unlike localhost, it is not a secure context. */
export const PLAIN_HOST = "anneau.test";

/** With ANNEAU_TRANSPORT=worker, the same tests run in the offline app. */
export const STANDALONE = process.env.ANNEAU_TRANSPORT === "worker";
export const BINARY = process.env.ANNEAU_BIN ?? join(ROOT, "target/debug/anneau");
const BROWSERS = [
  process.env.CHROMIUM,
  "/usr/bin/chromium",
  "/usr/bin/chromium-browser",
  "/usr/bin/google-chrome",
];

/** Chromium's own toolbar costs a second a window. This list replaces Playwright's. */
const UNWANTED = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIReloadButton,InitialWebUI",
  "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,DestroyProfileOnBrowserClose",
  "MediaRouter,LensOverlay,OptimizationHints,NetworkTimeServiceQuerying",
].join();

export function launchOptions() {
  const executablePath = BROWSERS.find((path) => path && existsSync(path));
  assert(executablePath, "no Chromium found: install it, or name it in CHROMIUM");
  return {
    executablePath,
    // With no graphics card, drawing in software is far quicker than imitating one.
    args: [
      "--disable-gpu",
      `--disable-features=${UNWANTED}`,
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
    ],
  };
}

export function launchBrowser() {
  return chromium.launch(launchOptions());
}

/** A browser whose storage is in `folder`, and outlasts it. */
export async function launchProfile(folder, options) {
  const usual = { locale: "en", viewport: SIZES.wide, reducedMotion: "reduce" };
  const all = { ...launchOptions(), ...usual, ...options };
  const context = await chromium.launchPersistentContext(folder, all);
  context.on("page", aimBeforeEachKey);
  return context;
}

/**
 * `locator.press` jumps to its control, and faster than anyone reads, so the page would take two
 * in a row for a double tap. A key before each stands for the Tabs that lead there.
 */
function aimBeforeEachKey(page) {
  const locators = Object.getPrototypeOf(page.locator("*"));
  locators.pressAtOnce ??= locators.press;
  locators.press = async function (...how) {
    await this.page().keyboard.press("Shift");
    return this.pressAtOnce(...how);
  };
}

export class Server {
  folder = mkdtempSync(join(tmpdir(), "anneau-"));
  port = "0";

  constructor(args = []) {
    this.args = args;
  }

  /** After `kill`, starts again on the same port and database. */
  async start() {
    const database = join(this.folder, "anneau.db");
    const args = ["serve", "--no-open", "--port", this.port, "--database", database, ...this.args];
    this.process = spawn(BINARY, args, { cwd: ROOT, stdio: ["ignore", "pipe", "pipe"] });
    let log = "";
    this.process.on("error", (error) => (log += error));
    this.process.stderr.on("data", (text) => (log += text));
    for await (const line of createInterface(this.process.stdout)) {
      const address = /http:\/\/\S+/.exec(line)?.[0];
      if (!address) continue;
      const url = new URL(address);
      Object.assign(this, { origin: url.origin, port: url.port, key: url.hash });
      this.process.stdout.resume();
      return this;
    }
    throw new Error(`${BINARY} gave no address:\n${log}`);
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  async stop() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/**
 * Runs `body({server, open})` on a fresh server, and fails if a page logged an error.
 * `open(hash, options)` gives a page on a device of its own: the host's, unless `guest`.
 */
export async function withApp(browser, body, args) {
  if (STANDALONE && args) throw new NeedsServer(args.join(" ") || "by its nature");
  const server = await (STANDALONE ? new StaticHost() : new Server(args)).start();
  const contexts = [];
  const errors = [];

  async function open(hash = "#/", options = {}) {
    const {
      lang = "en",
      size = "wide",
      touch = false,
      motion = false,
      guest,
      host,
      scale,
    } = options;
    if (STANDALONE && (guest || host)) throw new NeedsServer("another device");
    const context = await browser.newContext({
      serviceWorkers: "block",
      locale: lang,
      viewport: SIZES[size] ?? size,
      deviceScaleFactor: scale,
      hasTouch: touch,
      isMobile: touch,
      reducedMotion: motion ? "no-preference" : "reduce",
    });
    contexts.push(context);
    context.on("page", aimBeforeEachKey);
    context.on("weberror", (failure) => errors.push(failure.error().stack));
    context.on("console", (message) => {
      if (isFault(message)) errors.push(`${message.text()} (${message.location().url})`);
    });
    const page = await context.newPage();
    const origin = host ? `http://${host}:${server.port}` : server.origin;
    await page.goto(`${origin}/${guest ? hash : server.key}`);
    await page.locator("main > *").first().waitFor();
    if (STANDALONE) {
      await applicationRuns(page);
      withhold(page, "route", "routeWebSocket", "waitForResponse", "waitForRequest");
      withhold(context, "newPage", "route", "setOffline");
    }
    if (!guest && hash !== "#/") await visit(page, hash);
    return page;
  }

  try {
    await body({
      server: STANDALONE
        ? withhold({ origin: server.origin }, "kill", "start", "folder", "key")
        : server,
      open,
    });
  } catch (failure) {
    if (errors.length > 0) console.error(errors.join("\n"));
    throw failure;
  } finally {
    await Promise.all(contexts.map((context) => context.close()));
    await server.stop();
  }
  assert.deepEqual([...new Set(errors)], [], "the page logged errors");
}

/** Chromium also logs each refused move and lost connection, which the page deals with. */
function isFault(message) {
  const text = message.text();
  const fromApi = text.startsWith("Failed to load") && message.location().url.includes("/api/");
  // A test has killed the server. Chromium asks for the tab's icon when it likes.
  const killed =
    text.includes("net::ERR_CONNECTION_REFUSED") ||
    (text.includes("net::ERR_") && message.location().url.endsWith("/logo.svg"));
  return (
    message.type() === "error" && !fromApi && !killed && !text.startsWith("WebSocket connection")
  );
}

/** Goes to another page of the app, and waits for its heading. */
export async function visit(page, hash) {
  const before = await page.locator("main > *").first().elementHandle();
  if (new URL(page.url()).hash !== hash) {
    await page.evaluate((to) => location.assign(to), hash);
    await page.waitForFunction((element) => !element.isConnected, before);
  }
  await page.locator("main h1").first().waitFor({ state: "attached" });
}
