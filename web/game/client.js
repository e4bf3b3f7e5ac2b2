// The page's one way to a game.

import { useSession } from "../shell/session.js";
import { Store } from "../shell/store.js";
import { api, watch } from "../transport/api.js";
import { hasCode, isLasting } from "../transport/error.js";
import { useEffect, useLayoutEffect, useMemo } from "../vendor/preact/index.js";

/**
 * @typedef {import("../wire.js").GameView} Game
 * @typedef {import("../wire.js").Explanation} Explanation
 *
 * @typedef {object} GameState
 * @property {Game} [game]
 * @property {number} heardAt when `game` came, by `performance.now()`: its clocks count from then
 * @property {boolean} offline
 * @property {unknown} [error] why the game cannot be shown
 *
 * @typedef {object} GameClient Each method acts on the state that the player was looking at.
 * @property {Store<GameState>} state
 * @property {(game: Game, uci: string) => Promise<void>} move resolves once the move is durable
 * @property {(game: Game, command: import("../wire.js").GameCommand, side?: import("../wire.js").Side) => Promise<void>} command
 * @property {(game: Game, text: string, notation: "en" | "fr") => Promise<import("../wire.js").MoveView>} readMove
 * @property {(game: Game, square?: string) => Promise<Explanation | null>} help why a piece cannot
 *   move, or with no square the ways out of check
 * @property {(game: Game) => Promise<Explanation | null>} danger the mover's pieces in danger
 * @property {(game: Game, uci: string) => Promise<Explanation | null>} warning why to think again
 * @property {(game: Game) => Promise<import("../wire.js").CoachHints>} hints
 * @property {(game: Game) => Promise<Explanation | null>} lastMove what it did and threatens
 * @property {() => Promise<import("../wire.js").Ply[]>} plies
 * @property {() => Promise<void>} answersAgain resolves once a request gets through
 * @property {() => () => void} follow keeps `state` current, for the player of this screen, until stopped
 * @property {() => void} close
 */

const RETRY_MS = [300, 1000, 2000, 3000];
const ASK_AGAIN_MS = 2500;
const REQUEST_MS = 12_000;

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {string} id */
export function useGameClient(id) {
  const client = useMemo(() => connect(id), [id]);
  useEffect(() => client.close, [client]);
  useLayoutEffect(client.follow, [client, useSession().profile.id]);
  return client;
}

/** @param {string} id @returns {GameClient} */
function connect(id) {
  const path = { id };
  const timeout = REQUEST_MS;
  const state = new Store(/** @type {GameState} */ ({ heardAt: 0, offline: false }));
  const closed = new AbortController();
  const { signal } = closed;

  /** @param {Partial<GameState>} change */
  const update = (change) => state.set({ ...state.value, ...change });

  /**
   * The socket is in order with itself, so it wins a tie; an answer may be overtaken.
   * @param {Game} game @param {boolean} fromSocket
   */
  function accept(game, fromSocket) {
    const known = state.value.game?.seq ?? -1;
    if (game.seq < known || (game.seq === known && !fromSocket)) return;
    update({ game, heardAt: performance.now(), error: undefined });
  }

  /** @returns {Promise<boolean>} whether the game came */
  async function refresh() {
    try {
      accept(await api("GET /api/games/{id}", { path, signal }), false);
      return true;
    } catch (error) {
      // A guest's address is refused while sharing is off, and works again when it is back on.
      const final = isLasting(error) && !hasCode(error, "foreign-host", "foreign-origin");
      if (final || !state.value.game) update({ error });
      if (final) closed.abort();
      return false;
    }
  }

  /** Commands are safe to repeat. @param {() => Promise<Game>} send */
  async function insist(send) {
    for (let tries = 0; ; tries++) {
      try {
        return accept(await send(), false);
      } catch (error) {
        if (hasCode(error, "stale-version", "seat-taken", "no-such-offer")) await refresh();
        if (!hasCode(error, "no-answer") || tries === RETRY_MS.length) throw error;
        await pause(RETRY_MS[tries]);
      }
    }
  }

  function follow() {
    const left = new AbortController();
    signal.addEventListener("abort", () => left.abort());
    watch(
      "GET /api/games/{id}/socket",
      { path },
      {
        signal: left.signal,
        catchUp: refresh,
        onOffline: (offline) => offline === state.value.offline || update({ offline }),
        onMessage(message) {
          if (message.type === "state") accept(message.game, true);
          if (message.type === "deleted") refresh();
        },
      },
    );
    return () => left.abort();
  }

  return {
    state,
    follow,
    close: () => closed.abort(),
    move: ({ version }, move) =>
      insist(() => api("POST /api/games/{id}/moves", { path, body: { version, move }, timeout })),
    command({ version }, command, side) {
      const body = { ...command, version, side };
      return insist(() => api("POST /api/games/{id}/commands", { path, body, timeout }));
    },
    async answersAgain() {
      do await pause(ASK_AGAIN_MS);
      while (!signal.aborted && !(await refresh()));
    },
    plies: () => api("GET /api/games/{id}/plies", { path }),
    async danger({ version }) {
      const query = { version };
      return (
        (await api("GET /api/games/{id}/danger", { path, query, timeout })).explanation ?? null
      );
    },
    async warning({ version }, move) {
      const query = { version, move };
      return (
        (await api("GET /api/games/{id}/warning", { path, query, timeout })).explanation ?? null
      );
    },
    hints: ({ version }) => api("GET /api/games/{id}/hints", { path, query: { version }, timeout }),
    async lastMove({ version }) {
      const request = { path, query: { version }, timeout };
      return (await api("GET /api/games/{id}/last-move", request)).explanation ?? null;
    },
    readMove({ startFen: fen, moves }, text, notation) {
      return api("POST /api/position/typed", { body: { fen, moves, text, notation }, timeout });
    },
    async help({ startFen: fen, moves }, square) {
      const body = { fen, moves, square };
      return (await api("POST /api/position/help", { body })).explanation ?? null;
    },
  };
}
