// The Windows download under Wine: it counts right, starts once, and keeps a game through a kill.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

/** Wine 8 lacks the library that Rust draws random numbers from. */
const STAND_IN = `#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }`;

export async function run() {
  assert(process.env.ANNEAU_ZIP, "name in ANNEAU_ZIP the archive that scripts/package wrote");
  const cwd = mkdtempSync(join(tmpdir(), "anneau-"));
  const env = {
    ...process.env,
    WINEPREFIX: join(cwd, "wine"),
    WINEDEBUG: "-all",
    WINEDLLOVERRIDES: "mscoree,mshtml=",
  };
  /** @param {string} program @param {string[]} args */
  const output = (program, ...args) =>
    `${execFileSync(program, args, { cwd, env, stdio: ["ignore", "pipe", "ignore"] })}`.trim();

  /** On the default database, as a double click starts it. */
  async function serve() {
    const child = spawn("wine", ["anneau.exe", "serve", "--no-open", "--port", "0"], {
      cwd,
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const exit = once(child, "exit");
    for await (const line of createInterface(child.stdout)) {
      const address = /http:\/\/\S+/.exec(line)?.[0];
      if (address) return { child, exit, origin: new URL(address).origin };
    }
    throw new Error("anneau.exe gave no address");
  }

  /** @param {string} address @param {object} [body] @param {string} [token] */
  async function call(address, body, token) {
    const headers = {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    };
    const response = await fetch(address, {
      method: body ? "POST" : "GET",
      headers,
      body: JSON.stringify(body),
    });
    assert(response.ok, `${address}: ${response.status}`);
    return response.json();
  }

  try {
    output("python3", "-m", "zipfile", "-e", resolve(process.env.ANNEAU_ZIP), ".");
    writeFileSync(join(cwd, "random.c"), STAND_IN);
    output(
      "x86_64-w64-mingw32-gcc",
      "-shared",
      "-o",
      "bcryptprimitives.dll",
      "random.c",
      "-ladvapi32",
    );
    assert.equal(output("wine", "anneau.exe", "perft", "6").split(/\s/).at(-1), "119060324");
    console.log("perft 6 is right");

    const first = await serve();
    const second = await serve();
    assert.equal(second.origin, first.origin);
    assert.deepEqual(await second.exit, [0, null]);
    console.log("a second launch leads to the first");

    const { id, seats, ...created } = await call(`${first.origin}/api/games`, {});
    let { version } = created;
    /** @param {string} origin @param {string} move @param {string} token */
    const play = async (origin, move, token) => {
      ({ version } = await call(`${origin}/api/games/${id}/moves`, { version, move }, token));
    };
    await play(first.origin, "e2e4", seats.silver);
    await play(first.origin, "e7e5", seats.bronze);
    first.child.kill("SIGKILL");
    await first.exit;
    const { origin } = await serve();
    await play(origin, "g1f3", seats.silver);
    assert.deepEqual((await call(`${origin}/api/games/${id}`)).moves, ["e2e4", "e7e5", "g1f3"]);
    console.log("a game goes on after a kill");
  } finally {
    // Ends the programs of this prefix alone.
    spawn("wineserver", ["--kill"], { env }).on("exit", () =>
      rmSync(cwd, { recursive: true, force: true, maxRetries: 5 }),
    );
  }
}
