// Reads the application's answers, which are the same however they travel.

import { ApiError, noAnswer, refusal } from "./error.js";
import { saveFile } from "./save.js";

/** @typedef {import("./types.js").Call} Call */

/** A proxy's way to say that the application did not answer it. */
const UNANSWERED = [502, 504];

const lost = () => Promise.reject(noAnswer());

/**
 * @param {(call: Call) => Promise<Response>} send
 * @returns {Omit<import("./types.js").Transport, "watch" | "standalone">}
 */
export function answersThrough(send) {
  /** @param {Call} call */
  async function accepted(call) {
    const response = await send(call).catch(lost);
    if (response.ok) return response;
    const body = await response.json().catch(() => null);
    if (body?.error?.phrase) throw new ApiError(body);
    const silence = noAnswer();
    throw UNANSWERED.includes(response.status) ? silence : refusal(silence.phrase, "bad-answer");
  }

  return {
    async call(call) {
      const response = await accepted(call);
      const type = response.headers.get("Content-Type");
      if (!type) return null;
      return (type.includes("json") ? response.json() : response.blob()).catch(lost);
    },

    async *stream(call) {
      const reader = (await accepted(call)).body?.getReader();
      const decoder = new TextDecoder();
      let unfinished = "";
      while (reader) {
        const { done, value } = await reader.read().catch(lost);
        if (done) return;
        const lines = (unfinished + decoder.decode(value, { stream: true })).split("\n");
        unfinished = lines.pop() ?? "";
        for (const line of lines) yield JSON.parse(line);
      }
    },

    async download(call) {
      const response = await accepted(call);
      const name = fileName(response.headers.get("Content-Disposition") ?? "");
      saveFile(await response.blob().catch(lost), name);
    },
  };
}

/** @param {string} disposition */
function fileName(disposition) {
  const escaped = /filename\*=UTF-8''([^;]+)/.exec(disposition)?.[1];
  if (escaped) return decodeURIComponent(escaped);
  return /filename="([^"]+)"/.exec(disposition)?.[1] ?? "anneau";
}
