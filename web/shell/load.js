import { hasCode } from "../transport/error.js";
import { useEffect, useMemo, useState } from "../vendor/preact/index.js";

/**
 * Loads something for a component, again when `inputs` change. A late answer is dropped.
 * `data` is undefined until the answer for these inputs has come; `reload` keeps it meanwhile.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} load
 * @param {unknown[]} inputs
 * @returns {{data?: T, error?: unknown, reload: () => void}}
 */
export function useLoad(load, inputs) {
  const request = useMemo(() => ({}), inputs);
  const [tries, setTries] = useState(0);
  const [answer, setAnswer] = useState(
    /** @type {{to?: object, data?: T, error?: unknown}} */ ({}),
  );
  useEffect(() => {
    const abort = new AbortController();
    load(abort.signal).then(
      (data) => abort.signal.aborted || setAnswer({ to: request, data }),
      (error) => abort.signal.aborted || setAnswer({ to: request, error }),
    );
    return () => abort.abort();
  }, [request, tries]);
  const { data, error } = answer.to === request ? answer : {};
  const reload = () => setTries((count) => count + 1);
  // A failure that the network caused ends with the network's return.
  useEffect(() => {
    if (!hasCode(error, "no-answer")) return;
    addEventListener("online", reload);
    return () => removeEventListener("online", reload);
  }, [error]);
  return { data, error, reload };
}
