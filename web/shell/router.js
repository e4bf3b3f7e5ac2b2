// From the address to a page, whose code and styles are fetched when first needed.

import { noAnswer } from "../transport/error.js";
import { Store } from "./store.js";

/**
 * @typedef {{params: string[], query: URLSearchParams}} PageProps
 *
 * @typedef {object} Route
 * @property {() => Promise<{Page: import("preact").ComponentType<PageProps>}>} load
 * @property {string[]} [styles]
 * @property {boolean} [server] the offline app shows instead how to get one
 *
 * @typedef {object} Visit
 * @property {number} serial each visit gets a page of its own, even at the same address
 * @property {PageProps} props
 * @property {import("preact").ComponentType<PageProps>} [Page] absent for an unknown address
 * @property {unknown} [error]
 */

export const visit = new Store(/** @type {Visit | null} */ (null));

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();
/** @type {Record<string, Route>} */
let routes = {};
let visits = 0;

/** @param {Record<string, Route>} table */
export function setRoutes(table) {
  routes = table;
}

/** @param {string} hash such as "#/game/abc" @param {{replace?: boolean}} [how] */
export function navigate(hash, { replace = false } = {}) {
  if (replace) location.replace(hash);
  else location.hash = hash;
}

/** Shows the page of the current address. The page before it stays until this one is ready. */
export async function followAddress() {
  const { hash } = location;
  const [path, search] = hash.replace(/^#\/?/, "").split("?");
  const [name, ...params] = path.split("/").filter(Boolean);
  /** @type {Visit} */
  const next = { serial: ++visits, props: { params, query: new URLSearchParams(search) } };
  const isWanted = () => next.serial === visits && hash === location.hash;
  try {
    if (Object.hasOwn(routes, name ?? "home")) next.Page = await loadPage(name ?? "home");
  } catch (error) {
    next.error = noAnswer();
    if (await hostAnswers()) {
      // A browser never asks again for a module that failed, so only a new document can load it.
      if (next.serial > 1 && isWanted()) return location.reload();
      console.error(error);
    }
  }
  if (isWanted()) visit.set(next);
}

function hostAnswers() {
  return fetch(".", { cache: "no-store" }).then(
    ({ ok }) => ok,
    () => false,
  );
}

/** Also called ahead of time, for a page that is likely to come next. @param {string} name */
export async function loadPage(name) {
  const { load, styles = [] } = routes[name];
  const [module] = await Promise.all([load(), ...styles.map(loadStyle)]);
  return module.Page;
}

/** @param {string} href */
function loadStyle(href) {
  if (!sheets.has(href)) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    const loading = new Promise((onload, reject) => {
      Object.assign(link, { onload, onerror: () => reject(new Error(`cannot load ${href}`)) });
    });
    sheets.set(href, loading);
    document.head.append(link);
  }
  return sheets.get(href);
}
