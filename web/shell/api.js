// Requests to the server. The device's cookie carries its keys, so the page holds no token.

export class ApiError extends Error {
  /**
   * @param {number} status 0 when no answer came
   * @param {import("../wire.js").ErrorBody | null} body
   */
  constructor(status, body) {
    super(body?.error?.message ?? `HTTP ${status}`);
    this.status = status;
    this.code = body?.error?.code;
    this.refused = body?.refused;
    /** @type {import("../words/words.js").Phrase} */
    this.phrase = body?.error?.phrase ?? { id: "shell-unreachable" };
  }
}

/**
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @param {string} path
 * @param {unknown} [body] sent as JSON, or as it is when a Blob
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>} the answer's JSON, or null when it has none
 * @throws {ApiError}
 */
export async function api(method, path, body, signal) {
  /** @type {Record<string, string>} */
  const headers = { "Accept-Language": document.documentElement.lang };
  const raw = body instanceof Blob || body === undefined;
  if (!raw) headers["Content-Type"] = "application/json";
  let response;
  let answer = null;
  try {
    response = await fetch(path, {
      method,
      headers,
      signal,
      body: raw ? body : JSON.stringify(body),
    });
    if (response.headers.get("Content-Type")?.includes("json")) answer = await response.json();
  } catch {
    throw new ApiError(0, null);
  }
  if (!response.ok) throw new ApiError(response.status, answer);
  return answer;
}
