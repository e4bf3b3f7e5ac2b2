// Lichess's board, alone on a page, as the peer of the drop benchmark.

import { join } from "node:path";

const SHEETS = ["base", "brown", "cburnett"];

/**
 * Shows it where our own board was, with its default settings and the legal moves that we had.
 * @param {import("playwright-core").Page} page
 * @param {string} origin
 * @param {{x: number, y: number, width: number}} box
 * @param {string[][]} legal before each move, in UCI
 */
export async function openChessground(page, origin, { x, y, width }, legal) {
  const folder = process.env.CHESSGROUND ?? "";
  const place = `position:absolute;left:${x}px;top:${y}px;width:${width}px;height:${width}px`;
  const body = `<!doctype html><meta name="viewport" content="width=device-width">
    <div id="board" style="${place}"></div>`;
  await page.route("**/peer", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.route("**/peer.js", (route) =>
    route.fulfill({ path: join(folder, "dist/chessground.min.js") }),
  );
  await page.goto(`${origin}/peer`);
  for (const name of SHEETS) {
    await page.addStyleTag({ path: join(folder, `assets/chessground.${name}.css`) });
  }
  await page.evaluate(async (turns) => {
    const { Chessground } = await import(`${location.origin}/peer.js`);
    let ply = 0;
    function turn() {
      const color = ply % 2 ? "black" : "white";
      const dests = new Map();
      for (const uci of turns[ply] ?? []) {
        dests.set(uci.slice(0, 2), [...(dests.get(uci.slice(0, 2)) ?? []), uci.slice(2, 4)]);
      }
      return { turnColor: color, movable: { free: false, color, dests } };
    }
    const board = Chessground(document.getElementById("board"), turn());
    function after() {
      document.body.dataset.ply = String(++ply);
      board.set(turn());
    }
    board.set({ movable: { events: { after } } });
  }, legal);
}
