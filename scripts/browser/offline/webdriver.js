// The system's WebKit and Firefox, driven by the little of WebDriver that a player needs.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 120_000;

export const ENGINES = {
  webkit: {
    command: [
      "xvfb-run",
      "--auto-servernum",
      "--server-args=-screen 0 1280x1024x24",
      "WebKitWebDriver",
    ],
    capabilities: {
      "webkitgtk:browserOptions": {
        binary: process.env.MINI_BROWSER ?? "/usr/lib/x86_64-linux-gnu/webkit2gtk-4.1/MiniBrowser",
        args: ["--automation"],
      },
    },
  },
  firefox: {
    command: ["geckodriver"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
};

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Tries until something comes. @template T @param {string} what @param {() => Promise<T>} attempt */
export async function until(what, attempt) {
  let failure;
  for (const began = Date.now(); Date.now() - began < PATIENCE_MS; await sleep(100)) {
    const outcome = await attempt().catch((error) => {
      failure = error;
    });
    if (outcome) return outcome;
  }
  throw new Error(`still waiting for ${what}`, { cause: failure });
}

/** @param {keyof typeof ENGINES} engine */
export async function drive(engine) {
  const { command, capabilities } = ENGINES[engine];
  const port = await freePort();
  const driver = spawn(command[0], [...command.slice(1), `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  let base = `http://127.0.0.1:${port}`;

  /** @param {string} path @param {object} [body] @param {string} [method] */
  async function ask(path, body, method = body ? "POST" : "GET") {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(base + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert(response.ok, value?.message);
    return value;
  }
  const end = () => process.kill(-Number(driver.pid));

  let session;
  try {
    await until("the driver", () => ask("/status"));
    session = await ask("/session", { capabilities: { alwaysMatch: capabilities } });
  } catch (error) {
    end();
    throw error;
  }
  base += `/session/${session.sessionId}`;

  /** @param {string} selector */
  const find = async (selector) =>
    Object.values(await ask("/element", { using: "css selector", value: selector }))[0];
  return {
    name: `${session.capabilities.browserName} ${session.capabilities.browserVersion}`,
    /** @param {string} url */
    open: (url) => ask("/url", { url }),
    /** As a player does: the driver's own refresh goes around the service worker in Firefox. */
    async reload() {
      /** @param {string} script */
      const run = (script) => ask("/execute/sync", { script, args: [] });
      await run("document.body.dataset.old = true; setTimeout(() => location.reload())");
      await until("the reload", () => run("return !document.body.dataset.old"));
    },
    /** @param {Function} work runs in the page @param {unknown[]} args */
    evaluate: (work, ...args) =>
      ask("/execute/sync", { script: `return (${work})(...arguments)`, args }),
    /** @param {string} selector */
    waitFor: (selector) => until(selector, () => find(selector)),
    /** @param {string} selector */
    click: (selector) =>
      until(
        selector,
        async () => (await ask(`/element/${await find(selector)}/click`, {})) ?? true,
      ),
    screenshot: async () => Buffer.from(await ask("/screenshot"), "base64"),
    close: () => ask("", undefined, "DELETE").finally(end),
  };
}
