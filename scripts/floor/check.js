// `node scripts/floor/check.js FOLDER` lists what its pages use that the oldest browsers lack.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { codeFaults } from "./code.js";
import { styleFaults } from "./styles.js";

/** @typedef {{line: number, path: string, browser: string}} Fault */

const folder = process.argv[2] ?? "web";
const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) =>
  join(folder, name),
);
const found = codeFaults(files.filter((file) => file.endsWith(".js")));
for (const file of files.filter((name) => name.endsWith(".css"))) {
  found.set(file, styleFaults(readFileSync(file, "utf8")));
}
for (const [file, faults] of found) {
  for (const { line, path, browser } of faults) {
    console.log(`${file}:${line}: ${browser} lacks ${path}`);
    process.exitCode = 1;
  }
}
