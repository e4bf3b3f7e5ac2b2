// The second half of `scripts/site`: gathers the page and the module in a folder.

import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const SERVICE_WORKER = "service-worker.js";

/** A static host sends no policy. Before iOS 16, compiling a module counts as `eval`. */
const HEAD = `  <meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'unsafe-eval'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'">
    <link rel="stylesheet" href="offline/offline.css">
    <link rel="manifest" href="anneau.webmanifest">
    <link rel="apple-touch-icon" href="offline/icons/180.png">
  </head>`;

/** @param {string} folder @returns {[string, Buffer][]} each file, by its path in the folder */
function filesIn(folder) {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter(
      (path) => statSync(join(ROOT, folder, path)).isFile() && !/(^|[\\/])\.|\.d\.ts$/.test(path),
    )
    .sort()
    .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(ROOT, folder, path))]);
}

/** @param {Buffer | string} content @param {"hex" | "base64"} form */
const digest = (content, form) => createHash("sha256").update(content).digest(form);

/** @param {Buffer} module @returns {Map<string, Buffer | string>} */
function gather(module) {
  /** @type {Map<string, Buffer | string>} */
  const files = new Map(filesIn("web"));
  /** @param {string} path */
  function take(path) {
    const text = `${files.get(path)}`;
    files.delete(path);
    return text;
  }
  for (const [path, content] of filesIn("themes")) files.set(`themes/${path}`, content);
  for (const lang of ["en", "fr"]) {
    const parts = filesIn(`locales/${lang}`).filter(([path]) => path.endsWith(".ftl"));
    files.set(`locales/${lang}.ftl`, parts.map(([, content]) => content).join("\n"));
  }
  const address = `anneau-${digest(module, "hex").slice(0, 12)}.wasm`;
  files.set(address, module);
  for (const path of ["transport/http.js", "transport/key.js"]) files.delete(path);
  files.set(
    "transport/chosen.js",
    `import { inWorkers } from "./worker.js";
export const transport = inWorkers(${JSON.stringify({ address, bytes: module.length })});\n`,
  );
  files.set("index.html", take("index.html").replace("</head>", HEAD));
  files.set("anneau.webmanifest", take("offline/anneau.webmanifest"));

  const worker = take(`offline/${SERVICE_WORKER}`);
  const digests = Object.fromEntries(
    [...files].map(([path, content]) => [path, digest(content, "base64")]),
  );
  const release = { name: digest(JSON.stringify(digests) + worker, "hex").slice(0, 12), digests };
  return files.set(
    SERVICE_WORKER,
    `const RELEASE = ${JSON.stringify(release, null, 1)};\n\n${worker}`,
  );
}

/** Empties the folder of an earlier release, and of nothing else. @param {string} folder */
function makeRoom(folder) {
  if (!existsSync(folder) || readdirSync(folder).every((name) => name.startsWith("."))) return;
  const worker = join(folder, SERVICE_WORKER);
  const listed =
    existsSync(worker) && /^const RELEASE = (.*?);$/ms.exec(readFileSync(worker, "utf8"));
  if (!listed) {
    console.error(`${folder} holds something else than Anneau. Name an empty folder.`);
    process.exit(1);
  }
  for (const path of Object.keys(JSON.parse(listed[1]).digests))
    rmSync(join(folder, path), { force: true });
}

const [folder, module] = process.argv.slice(2);
const files = gather(readFileSync(module));
makeRoom(folder);
for (const [path, content] of files) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}
console.log(`Wrote ${files.size} files to ${folder}. Serve it over HTTPS, or from localhost.`);
