// A player's place on a page, kept in the address so that a reload, or Back, returns to it.

import { useMemo, useState } from "../vendor/preact/index.js";

/** Browsers ration changes to the history, which a held arrow key can use up. */
const RETRY_MS = 1000;

/** The address that the page on show believes it has, and the one that the browser has taken. */
let address = { wanted: "", written: "" };

/** @returns {[string, URLSearchParams]} */
function currentAddress() {
  if (address.written !== location.hash)
    address = { wanted: location.hash, written: location.hash };
  const [path, search] = address.wanted.split("?");
  return [path, new URLSearchParams(search)];
}

function write() {
  if (address.written !== location.hash || address.wanted === location.hash) return;
  try {
    history.replaceState(history.state, "", address.wanted);
  } catch {
    // Safari throws where Chromium ignores.
  }
  address.written = location.hash;
  if (address.written !== address.wanted) setTimeout(write, RETRY_MS);
}

/**
 * `useState` for one field of the address's query. A change adds nothing to the history, and does
 * not load the page again. Anyone can edit an address, so check the value.
 * @param {string} name
 * @returns {[string | null, (value: string | null) => void]} null leaves the field out
 */
export function usePlace(name) {
  const [page, query] = useMemo(currentAddress, []);
  const [value, setValue] = useState(query.get(name));
  /** @param {string | null} next */
  function keep(next) {
    setValue(next);
    const [path, fields] = currentAddress();
    // A page stays on show while the next one loads, and must not write in its address.
    if (path !== page) return;
    if (next === null) fields.delete(name);
    else fields.set(name, next);
    const search = String(fields);
    address.wanted = (path || "#/") + (search && `?${search}`);
    write();
  }
  return [value, useMemo(() => keep, [name])];
}
