// This device's key. Over plain HTTP a cookie would also go to the host's other ports, so the page
// keeps the key itself. Over HTTPS, or with no storage, the server sets a cookie.

const NAME = "anneau-key";

const storage = usableStorage();

function usableStorage() {
  try {
    localStorage.setItem(NAME, localStorage.getItem(NAME) ?? "");
    return location.protocol === "http:" ? localStorage : null;
  } catch {
    return null;
  }
}

/** @param {import("./types.js").Call} call */
export async function fetchWithKey({ address, headers, ...request }) {
  const key = storage?.getItem(NAME);
  const response = await fetch(address, {
    ...request,
    headers: {
      ...headers,
      ...(storage && { "Anneau-Key": "kept-by-the-page" }),
      ...(key && { Authorization: `Bearer ${key}` }),
    },
  });
  const given = response.headers.get("Anneau-Key");
  if (given && given !== key) storage?.setItem(NAME, given);
  return response;
}

/** A WebSocket takes no header, so the key goes among its protocols. @param {string} address */
export function socketWithKey(address) {
  const key = storage?.getItem(NAME);
  return new WebSocket(address, key ? ["anneau", key] : []);
}
