// What must hold of the page's files, read as text.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";
import { ROOT } from "./harness.js";

/** @returns {[string, string][]} each file's path from the root, and its text */
function sources(folder, pattern) {
  return readdirSync(join(ROOT, folder), { recursive: true })
    .map((name) => `${folder}/${name}`)
    .filter((path) => pattern.test(path) && !/^web\/(vendor\/|wire\.d\.ts)/.test(path))
    .map((path) => [path, readFileSync(join(ROOT, path), "utf8")]);
}

/** Every match, as "file: text". */
function found(files, pattern) {
  return files.flatMap(([path, text]) => text.match(pattern)?.map((m) => `${path}: ${m}`) ?? []);
}

/** The imports, of types too, that make a circle of folders. */
function circleAmong(files) {
  const uses = new Map();
  for (const [path, text] of files) {
    const from = path.split("/")[1];
    for (const [, target] of text.matchAll(/(?:from |import ?\(?)"(\.[^"]+)"/g)) {
      const to = posix.join(posix.dirname(path), target).split("/")[1];
      if (to !== from) uses.set(from, (uses.get(from) ?? new Map()).set(to, `${path}: ${target}`));
    }
  }
  const cleared = new Set();
  function search(folder, above, imports) {
    if (above.includes(folder)) return imports.slice(above.indexOf(folder));
    if (cleared.has(folder)) return [];
    for (const [next, link] of uses.get(folder) ?? []) {
      const circle = search(next, [...above, folder], [...imports, link]);
      if (circle.length > 0) return circle;
    }
    cleared.add(folder);
    return [];
  }
  return [...uses.keys()].map((folder) => search(folder, [], [])).find((c) => c.length > 0) ?? [];
}

const ABSOLUTE = /(?:["'`]|url\()\/[a-z$][^\s"'`)]*/g;

test("the folders of web/ import one another in no circle", () => {
  assert.deepEqual(circleAmong(sources("web", /\.[jt]s$/)), []);
  const circle = [
    ["web/a/x.js", 'import { y } from "../b/y.js";'],
    ["web/b/y.js", '/** @type {import("../a/x.js").X} */'],
  ];
  assert.equal(circleAmong(circle).length, 2);
});

test("no path is absolute, so the page works from any folder of a host", () => {
  const text = /\.(js|css|html|svg|ftl|webmanifest)$/;
  const files = ["web", "themes", "locales"].flatMap((folder) => sources(folder, text));
  assert.deepEqual(found(files, ABSOLUTE), []);
  assert.equal(found([["a", 'url(/a.svg) src="/b.js" `/c`']], ABSOLUTE).length, 3);
});

test("only the transport reaches the application", () => {
  const pages = sources("web", /\.js$/).filter(([path]) => !path.startsWith("web/transport/"));
  assert.deepEqual(found(pages, /["'`]api\/|new (WebSocket|EventSource)|error\.status/g), []);
});

test("a field of codes or moves is not corrected as if it held words", () => {
  for (const [path, text] of sources("web", /\.js$/)) {
    // Preact would turn "off" into true.
    const count = (word) => text.split(`${word}: false`).length;
    assert.equal(count("autocorrect"), count("spellcheck"), path);
  }
});
