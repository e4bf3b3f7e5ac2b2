// A worker that thinks, about one job at a time.

import { instantiate } from "./module.js";

/** @type {ReturnType<typeof instantiate>} */
let toModule;

addEventListener("message", ({ data }) => {
  if (data.module) toModule = instantiate(data.module, (message) => postMessage(message));
  else toModule(data);
});
