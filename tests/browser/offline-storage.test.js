// The offline app's games, through every mishap of a browser's storage.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, Server } from "./harness.js";
import {
  assertAccessible,
  callApi,
  clickMove,
  coachSays,
  play,
  plyPlayed,
  press,
  screenshot,
  standsOn,
  startGame,
  visit,
} from "./helpers.js";
import { applicationRuns } from "./site.js";
import { movesOf, says, siteTest } from "./site-test.js";

const RELEASED = join(ROOT, "crates/server/tests/released/backup.db");
const RUN_SQL = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])";

const applicationWorker = (page) =>
  page.workers().findLast((worker) => worker.url().includes("application"));

siteTest("a second tab says where the game is, and takes it over", async ({ open }) => {
  const first = await open();
  await applicationRuns(first);
  const id = await startGame(first);
  await play(first, "e2e4");
  const second = await open(`#/game/${id}`);
  await says(second, /open in another tab/);
  await screenshot(second, "offline-elsewhere");
  await assertAccessible(second);
  await play(first, "e7e5");
  await press(second, "Play here");
  await says(first, /open in another tab/);
  await plyPlayed(second, 2);
  await play(second, "g1f3");
  await press(first, "Play here");
  await plyPlayed(first, 3);
});

siteTest(
  "with no locks, two tabs still lose none of each other's moves",
  async ({ launch, open }) => {
    await (await launch()).addInitScript(() => delete Navigator.prototype.locks);
    const first = await open();
    await applicationRuns(first);
    const one = await startGame(first);
    const second = await open();
    await applicationRuns(second);
    const other = await startGame(second);
    await play(second, "d2d4");
    await play(first, "e2e4");
    await play(second, "d7d5");
    await first.reload();
    await applicationRuns(first);
    assert.deepEqual(
      [await movesOf(first, one), await movesOf(first, other)],
      [["e2e4"], ["d2d4", "d7d5"]],
    );
  },
);

siteTest(
  "on a full disk a move is refused, and play goes on once there is room",
  async ({ open }) => {
    const page = await open();
    await applicationRuns(page);
    const id = await startGame(page);
    await play(page, "e2e4");
    await applicationWorker(page).evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      let room = 1;
      self.makeRoom = () => (room = Infinity);
      IDBObjectStore.prototype.put = function (...entry) {
        if (room-- <= 0) throw new DOMException("", "QuotaExceededError");
        return put.apply(this, entry);
      };
    });
    await clickMove(page, "e7e5");
    await coachSays(page, /full, so this was not saved/);
    await standsOn(page, "e7", "bronze-pawn");
    await applicationWorker(page).evaluate(() => self.makeRoom());
    await play(page, "c7c5");
    await page.reload();
    await plyPlayed(page, 2);
    assert.deepEqual(await movesOf(page, id), ["e2e4", "c7c5"]);
  },
);

siteTest("storage that is erased during play is written again, whole", async ({ host, open }) => {
  const page = await open();
  await applicationRuns(page);
  const id = await startGame(page);
  await play(page, "e2e4");
  const tools = await page.context().newCDPSession(page);
  await tools.send("Storage.clearDataForOrigin", {
    origin: new URL(host.origin).origin,
    storageTypes: "indexeddb",
  });
  await play(page, "e7e5");
  await page.reload();
  await plyPlayed(page, 2);
  assert.deepEqual(await movesOf(page, id), ["e2e4", "e7e5"]);
});

siteTest(
  "a browser that lets nothing be saved says so, and still lets her play",
  async ({ host, open }) => {
    const refuse = 'indexedDB.open = () => { throw new DOMException("", "SecurityError"); };';
    host.tamper = (path, bytes) => (path.endsWith("archive.js") ? refuse + bytes : bytes);
    const page = await open();
    await says(page, /does not let Anneau save/);
    await press(page, "Play without saving");
    await says(page, /Nothing is being saved/);
    await applicationRuns(page);
    await startGame(page);
    await play(page, "e2e4");
  },
);

/** Leaves in the browser the first release's database, changed by `sql`, as if the app had. */
async function storeReleased(page, folder, sql) {
  const file = join(folder, "released.db");
  copyFileSync(RELEASED, file);
  execFileSync("python3", ["-c", RUN_SQL, file, `PRAGMA journal_mode = DELETE; ${sql}`]);
  await page.evaluate(
    async (bytes) => {
      const { Archive } = await import("../transport/archive.js");
      const { Disk } = await import("../transport/disk.js");
      const archive = new Archive(`anneau ${new URL("..", location.href).pathname}`);
      const disk = new Disk(await archive.load(), archive);
      disk.truncate(0);
      disk.write(new Uint8Array(bytes), 0);
      await disk.flush();
    },
    [...readFileSync(file)],
  );
}

siteTest(
  "an older release's data is migrated, and a newer one's is left alone",
  async ({ open, folder }) => {
    const aside = await open("art/logo.svg");
    await storeReleased(aside, folder, "INSERT INTO anneau_schema VALUES (999)");
    const page = await open();
    await says(page, /saved by a newer Anneau/);

    await storeReleased(aside, folder, "");
    await Promise.all([page.waitForEvent("load"), press(page, "Try again")]);
    await applicationRuns(page);
    const { profiles } = await callApi(page, "POST", "/api/session", {});
    assert.deepEqual(
      profiles.map(({ name }) => name),
      ["Léa", "Tom"],
    );
    assert.equal((await callApi(page, "GET", "/api/games")).games.length, 5);
  },
);

async function carry(from, to) {
  await Promise.all([from, to].map((page) => visit(page, "#/players")));
  const [download] = await Promise.all([
    from.waitForEvent("download"),
    press(from, "Export everyone"),
  ]);
  await to.locator("main input[type=file]").setInputFiles(await download.path());
  const merge = to.getByRole("button", { name: "Put them together" });
  const done = to.getByRole("status").getByText(/Léa/);
  await merge.or(done).waitFor();
  if (await merge.isVisible()) await merge.click();
  await done.waitFor();
  await Promise.all([from, to].map((page) => visit(page, "#/")));
}

siteTest(
  "a household goes to a server and back, with nothing lost or doubled",
  async ({ open }) => {
    const server = await new Server().start();
    try {
      const tablet = await open();
      await applicationRuns(tablet);
      const { profile } = await callApi(tablet, "POST", "/api/session", {});
      await callApi(tablet, "PATCH", `/api/profiles/${profile.id}`, { name: "Léa" });
      await startGame(tablet, { moves: ["e4"], silver: { profile: profile.id } });
      const computer = await tablet.context().newPage();
      await computer.goto(`${server.origin}/${server.key}`);
      await computer.locator("main h1").waitFor();
      const household = async (page) => {
        const { profiles } = await callApi(page, "POST", "/api/session", {});
        const named = profiles.filter(({ name }) => name);
        const { games } = await callApi(page, "GET", `/api/games?profile=${named[0].id}`);
        return { named, plies: games.map(({ plies }) => plies).sort() };
      };

      await carry(tablet, computer);
      const [{ id }] = (await household(computer)).named;
      await startGame(computer, { moves: ["d4", "d5"], silver: { profile: id } });
      await carry(computer, tablet);
      await carry(tablet, computer);
      for (const page of [tablet, computer]) {
        const { named, plies } = await household(page);
        assert.deepEqual([named.map(({ name }) => name), plies], [["Léa"], [1, 2]]);
      }
    } finally {
      await server.stop();
    }
  },
);
