// The application on a server.

import { answersThrough } from "./answers.js";
import { fetchWithKey, socketWithKey } from "./key.js";

/** Three missed heartbeats: a sleeping phone keeps a dead socket open. */
const SILENCE_MS = 15_000;
const RECONNECT_MS = [200, 500, 1000, 2000, 4000];
/** A shorter break is not worth a message. */
const OFFLINE_AFTER_MS = 1500;

/** @type {import("./types.js").Transport} */
export const transport = {
  ...answersThrough(fetchWithKey),
  watch,
  standalone: false,
};

/** @param {import("./types.js").Call} call @param {import("./types.js").Watcher} watcher */
function watch({ address }, { onMessage, onOffline, catchUp, signal }) {
  /** @type {WebSocket | undefined} */
  let socket;
  let failures = 0;
  let attempt = 0;
  let nextAttempt = 0;
  let offlineSoon = 0;

  function listen() {
    socket = socketWithKey(new URL(address, document.baseURI).href.replace("http", "ws"));
    socket.onmessage = ({ data }) => hear(JSON.parse(data));
    socket.onclose = retrySoon;
    reconnectIn(SILENCE_MS);
  }

  /** @param {import("../wire.js").SocketMessage} message */
  function hear(message) {
    failures = 0;
    clearTimeout(offlineSoon);
    offlineSoon = 0;
    reconnectIn(SILENCE_MS);
    onOffline(false);
    onMessage(message);
  }

  /**
   * A request goes first: it tells a deleted game from a lost network, and Firefox makes each
   * socket that fails delay the next one, by up to a minute.
   */
  async function reconnect() {
    const mine = ++attempt;
    hangUp();
    doubtConnection();
    reconnectIn(SILENCE_MS);
    const answered = await catchUp();
    if (mine !== attempt || signal.aborted) return;
    if (answered) listen();
    else retrySoon();
  }

  function retrySoon() {
    doubtConnection();
    const wait = RECONNECT_MS[Math.min(failures++, RECONNECT_MS.length - 1)];
    // Spread out, so that a class does not come back all at once.
    reconnectIn(wait * (0.75 + Math.random() / 2));
  }

  /** @param {number} delay */
  function reconnectIn(delay) {
    clearTimeout(nextAttempt);
    nextAttempt = setTimeout(reconnect, delay);
  }

  function doubtConnection() {
    offlineSoon ||= setTimeout(() => onOffline(true), OFFLINE_AFTER_MS);
  }

  function hangUp() {
    if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
  }

  signal.addEventListener("abort", () => {
    hangUp();
    clearTimeout(nextAttempt);
    clearTimeout(offlineSoon);
  });
  addEventListener("online", reconnect, { signal });
  addEventListener("pageshow", (event) => event.persisted && reconnect(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden || reconnect(), { signal });
  reconnect();
}
