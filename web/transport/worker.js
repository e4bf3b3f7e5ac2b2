// The application in this browser's own workers, with no server.

import { answersThrough } from "./answers.js";
import { launch } from "./launch.js";

/** @import { Call, Transport, Watcher } from "./types.js" */
/** @typedef {() => Promise<import("./application.js").Application>} Running */

/** Her id on a first visit, chosen here since the module is still on its way. */
export const FIRST_PLAYER = Array.from(crypto.getRandomValues(new Uint8Array(26)), (byte) =>
  (byte % 32).toString(32),
).join("");
const SESSION = "api/session";
const REWATCH_MS = 500;

/** @param {import("./launch.js").ModuleFile} file @returns {Transport} */
export function inWorkers(file) {
  const { isFirstVisit, running } = launch(file, FIRST_PLAYER);
  const answers = answersThrough(send);
  let isGreeted = false;

  /** @param {Call} call */
  async function send({ body, ...call }) {
    const application = await running();
    const bytes =
      body instanceof Blob
        ? new Uint8Array(await body.arrayBuffer())
        : new TextEncoder().encode(body ?? "");
    return exchange(application, call, bytes);
  }

  return {
    ...answers,
    standalone: true,
    watch: (call, watcher) => watch(running, call, watcher),
    async call(call) {
      if (call.address !== SESSION || isGreeted) return answers.call(call);
      isGreeted = true;
      // Nothing is stored yet, so the session is known, and the home page need not wait.
      return (await isFirstVisit) ? /** @type {never} */ (emptySession()) : answers.call(call);
    },
  };
}

/** @returns {import("../wire.js").Session} */
function emptySession() {
  const profile = { id: FIRST_PLAYER, name: "", settings: {}, story: true };
  return {
    host: true,
    mayCreateGames: true,
    teaches: true,
    byCard: false,
    together: false,
    profile,
    profiles: [profile],
  };
}

/**
 * @param {import("./application.js").Application} application
 * @param {Call} call
 * @param {Uint8Array<ArrayBuffer>} body
 * @returns {Promise<Response>}
 */
function exchange(application, { signal, ...call }, body) {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return reject(signal.reason);
    /** @type {ReadableStreamDefaultController<Uint8Array>} */
    let chunks;
    const stream = new ReadableStream({
      start: (controller) => {
        chunks = controller;
      },
    });
    function giveUp() {
      stop();
      reject(new Error("no answer"));
      chunks.error(new Error("no answer"));
    }
    const stop = application.follow(
      (id) => ({ head: { type: "call", id, call }, body }),
      ({ head, body: chunk }) => {
        if (head.type === "head") resolve(new Response(head.status === 204 ? null : stream, head));
        else if (head.type === "chunk") chunks.enqueue(chunk);
        else {
          signal?.removeEventListener("abort", giveUp);
          if (application.ended) return giveUp();
          chunks.close();
          // Too late to count, if there was a head.
          reject(new Error("no answer"));
        }
      },
    );
    signal?.addEventListener("abort", giveUp);
  });
}

/** @param {Running} running @param {Call} call @param {Watcher} watcher */
async function watch(running, { address }, { onMessage, catchUp, signal }) {
  const game = decodeURIComponent(address.split("/")[2]);
  const named = new URLSearchParams(address.split("?")[1]).get("player");
  // With none named, the application takes the device's player, who is then the first.
  const player = named === FIRST_PLAYER ? null : named;
  while (!signal.aborted) {
    const application = (await catchUp()) && (await running());
    if (application && !signal.aborted) {
      await new Promise((ended) => {
        const stop = application.follow(
          (id) => ({ head: { type: "watch", id, game, player } }),
          ({ head, body }) =>
            head.type === "end"
              ? ended(undefined)
              : onMessage(JSON.parse(new TextDecoder().decode(body))),
        );
        signal.addEventListener("abort", stop);
      });
    }
    await new Promise((resume) => setTimeout(resume, REWATCH_MS));
  }
}
