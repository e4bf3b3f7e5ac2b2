// How a failure reaches the player.

import { Icon } from "../art/icon.js";
import { ApiError, hasCode } from "../transport/error.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { say, t } from "../words/words.js";
import { Store, useStore } from "./store.js";

const latest = new Store(/** @type {unknown} */ (null));

/**
 * @param {unknown} error
 * @returns {import("../wire.js").Explanation | {phrases: import("../words/words.js").Phrase[]}}
 */
export function explainError(error) {
  if (!(error instanceof ApiError)) return { phrases: [{ id: "shell-unexpected" }] };
  return error.refused?.explanation ?? { phrases: [error.phrase] };
}

/** @param {unknown} error @returns {string} */
export function errorText(error) {
  return explainError(error).phrases.map(say).join(" ");
}

/** Shows a failure above the page until it is dismissed. @param {unknown} error null clears it */
export function showError(error) {
  if (error && !(error instanceof ApiError)) console.error(error);
  latest.set(error);
}

// What was said of a lost network is no longer so.
addEventListener("online", () => hasCode(latest.value, "no-answer") && latest.set(null));

export function ErrorToast() {
  const error = useStore(latest);
  if (!error) return null;
  const close = { icon: "close", label: t("shell-close"), onClick: () => showError(null) };
  return h(
    "div",
    { class: "toast" },
    h(Failure, { error }, h(Button, { ...close, kind: "quiet round" })),
  );
}

/**
 * A failure shown in place.
 * @param {{error: unknown, retry?: () => void, children?: import("preact").ComponentChildren}} props
 */
export function Failure({ error, retry, children }) {
  return h(
    "div",
    { class: "banner danger failure", role: "alert" },
    h(Icon, { name: "warning" }),
    h("p", null, errorText(error)),
    retry && h(Button, { icon: "retry", label: t("shell-retry"), onClick: retry }),
    children,
  );
}

/** A whole page that could not be shown. @param {{error: unknown}} props */
export function Trouble({ error }) {
  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, t("shell-trouble")),
    h(Failure, { error, retry: () => location.reload() }),
  );
}
