// `scripts/site` points this at worker.js.
export { transport } from "./http.js";
