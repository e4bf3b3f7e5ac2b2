// The page's one way to a game. `connect` implements it over the server.

import { ApiError, api } from "../shell/api.js";
import { Store } from "../shell/store.js";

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
 * @property {(game: Game, command: import("../wire.js").GameCommand, side?: string) => Promise<void>} command
 * @property {(game: Game, text: string, notation: string) => Promise<string>} readMove gives UCI
 * @property {(game: Game, square?: string) => Promise<Explanation | null>} help why a piece cannot
 *   move, or with no square the ways out of check
 * @property {(game: Game) => Promise<Explanation | null>} danger the mover's pieces in danger
 * @property {(game: Game, uci: string) => Promise<Explanation | null>} warning why to think again
 * @property {(game: Game) => Promise<import("../wire.js").CoachHints>} hints
 * @property {() => Promise<import("../wire.js").Ply[]>} plies
 * @property {() => void} close
 */

/** Three missed heartbeats: a sleeping phone keeps a dead socket open. */
const SILENCE_MS = 15_000;
const RECONNECT_MS = [200, 500, 1000, 2000, 4000];
/** A shorter break is not worth a message. */
const OFFLINE_AFTER_MS = 1500;
const RETRY_MS = [300, 1000, 2000, 3000];
const REQUEST_MS = 12_000;
/** No answer, from the server or through a proxy: the command may or may not have arrived. */
const UNANSWERED = [0, 502, 504];

/** @param {string} id @returns {GameClient} */
export function connect(id) {
  const path = `/api/games/${id}`;
  const state = new Store(/** @type {GameState} */ ({ heardAt: 0, offline: false }));
  const closed = new AbortController();
  /** @type {WebSocket | undefined} */
  let socket;
  let failures = 0;
  let nextAttempt = 0;
  let offlineSoon = 0;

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

  async function refresh() {
    try {
      accept(await api("GET", path, undefined, closed.signal), false);
    } catch (error) {
      const final = error instanceof ApiError && [400, 401, 403, 404].includes(error.status);
      if (final || !state.value.game) update({ error });
      if (final) close();
    }
  }

  /** @param {number} delay */
  function listenAgainIn(delay) {
    clearTimeout(nextAttempt);
    nextAttempt = setTimeout(listen, delay);
  }

  function hangUp() {
    if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
  }

  function listen() {
    hangUp();
    doubtConnection();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}/socket`);
    socket.onmessage = ({ data }) => hear(JSON.parse(data));
    socket.onclose = () => {
      doubtConnection();
      const wait = RECONNECT_MS[Math.min(failures++, RECONNECT_MS.length - 1)];
      // Spread out, so that a class does not come back all at once.
      listenAgainIn(wait * (0.75 + Math.random() / 2));
      // A socket's failure gives no cause. A request tells a deleted game from a lost network.
      refresh();
    };
    listenAgainIn(SILENCE_MS);
  }

  function doubtConnection() {
    offlineSoon ||= setTimeout(() => update({ offline: true }), OFFLINE_AFTER_MS);
  }

  /** @param {import("../wire.js").SocketMessage} message */
  function hear(message) {
    failures = 0;
    clearTimeout(offlineSoon);
    offlineSoon = 0;
    listenAgainIn(SILENCE_MS);
    if (state.value.offline) update({ offline: false });
    if (message.type === "state") accept(message.game, true);
    if (message.type === "deleted") refresh();
  }

  /** Commands are safe to repeat. @param {string} route @param {object} body */
  async function post(route, body) {
    for (let tries = 0; ; tries++) {
      try {
        return accept(
          await api("POST", path + route, body, AbortSignal.timeout(REQUEST_MS)),
          false,
        );
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (error.status === 409) await refresh();
        if (!UNANSWERED.includes(error.status) || tries === RETRY_MS.length) throw error;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS[tries]));
      }
    }
  }

  function close() {
    closed.abort();
    hangUp();
    clearTimeout(nextAttempt);
    clearTimeout(offlineSoon);
  }

  /** @param {string} question for the coach */
  const ask = (question) =>
    api("GET", `${path}/${question}`, undefined, AbortSignal.timeout(REQUEST_MS));

  const { signal } = closed;
  addEventListener("online", listen, { signal });
  addEventListener("pageshow", (event) => event.persisted && listen(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden || listen(), { signal });
  listen();
  refresh();

  return {
    state,
    close,
    move: ({ version }, move) => post("/moves", { version, move }),
    command: ({ version }, command, side) => post("/commands", { ...command, version, side }),
    plies: () => api("GET", `${path}/plies`),
    danger: async ({ version }) => (await ask(`danger?version=${version}`)).explanation,
    warning: async ({ version }, move) =>
      (await ask(`warning?version=${version}&move=${move}`)).explanation,
    hints: ({ version }) => ask(`hints?version=${version}`),
    async readMove({ startFen: fen, moves }, text, notation) {
      const after = await api("POST", "/api/position", { fen, moves: [...moves, text], notation });
      return after.lastMove.uci;
    },
    async help({ startFen: fen, moves }, square) {
      return (await api("POST", "/api/position/help", { fen, moves, square })).explanation;
    },
  };
}
