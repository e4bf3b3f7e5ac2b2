import { useLoad } from "../shell/load.js";
import { standalone } from "../transport/api.js";
import { h } from "../vendor/preact/index.js";

/** Nothing on a server, where none of the offline app's code is loaded. */
export function Safekeeping() {
  const { data } = useLoad(async () => (standalone ? import("./storage.js") : null), []);
  return data ? h(data.Storage, null) : null;
}
