// What the oldest browsers that we serve can do, according to MDN's compatibility data.

import { createRequire } from "node:module";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */

/** @type {import("@mdn/browser-compat-data").CompatData} */
const DATA = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** `web/start/old-browser.css` turns away what is older. */
const FLOOR = /** @type {const} */ ([
  ["safari_ios", 15.4],
  ["chrome", 108],
  ["firefox", 121],
]);

/** @param {string} path such as "css.properties.inset" @returns {Feature | undefined} */
export function feature(path) {
  /** @type {any} */
  let found = DATA;
  for (const name of path.split(".")) found = found?.[name];
  return found?.__compat && found;
}

/**
 * The first browser of the floor that lacks a feature. One that MDN does not list is no fault.
 * @param {string} path
 * @param {string} [prefix] with which the feature is also written
 * @returns {string | undefined}
 */
export function lacking(path, prefix) {
  const support = feature(path)?.__compat?.support;
  if (!support) return undefined;
  /** @param {unknown} version */
  const number = (version) => Number.parseFloat(`${version}`.replace("≤", ""));
  const without = FLOOR.find(
    ([browser, floor]) =>
      ![support[browser] ?? []]
        .flat()
        .some(
          (way) =>
            number(way.version_added) <= floor &&
            !(number(way.version_removed) <= floor) &&
            !way.flags &&
            !way.alternative_name &&
            (!way.prefix || way.prefix === prefix),
        ),
  );
  return without?.join(" ");
}
