// Opens a game or a position that is dropped or pasted on any page.

import { Icon } from "../art/icon.js";
import { showError } from "../shell/errors.js";
import { Store, useStore } from "../shell/store.js";
import { refusal } from "../transport/error.js";
import { h, useEffect } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { openFile } from "./source.js";

const stage = new Store(/** @type {"drop" | "reading" | null} */ (null));

/** Opens a file behind the veil. @param {Blob} blob @param {(error: unknown) => void} onError */
export async function readFile(blob, onError) {
  if (stage.value === "reading") return;
  stage.set("reading");
  await openFile(blob).catch(onError);
  stage.set(null);
}

/** @param {DataTransfer | null} data */
function receive(data) {
  const text = data?.getData("text/plain").trim();
  const files = [...(data?.files ?? [])];
  // A word processor copies its text with a picture of it, and a file manager with the file's name.
  const file = files.find(({ type }) => !text || !type.startsWith("image/"));
  const blob = file ?? (text ? new Blob([text]) : null);
  showError(file && files.length > 1 ? refusal({ id: "files-one-at-a-time", args: {} }) : null);
  if (blob && !(file && files.length > 1)) readFile(blob, showError);
}

/** A field keeps its text, and a page may keep its own drops. @param {Event} event @param {DataTransfer | null} data */
function isOurs({ target, defaultPrevented }, data) {
  const hasFiles = !!data?.types.includes("Files");
  const keeper =
    hasFiles && !data?.types.includes("text/plain") ? "[type=file]" : "input, textarea";
  const kept = defaultPrevented || (target instanceof Element && target.closest(keeper));
  return !kept && (hasFiles || !!data?.types.includes("text/plain"));
}

function listen() {
  const abort = new AbortController();
  const options = { signal: abort.signal };
  let fromThePage = false;
  /** @param {boolean} on */
  const hover = (on) => stage.value === "reading" || stage.set(on ? "drop" : null);
  /** @param {DragEvent} event */
  const claim = (event) => {
    const ours = !fromThePage && isOurs(event, event.dataTransfer);
    if (ours) event.preventDefault();
    return ours;
  };
  /** @param {DragEvent} event */
  const drop = (event) => {
    hover(false);
    if (claim(event)) receive(event.dataTransfer);
  };
  /** @param {ClipboardEvent} event */
  const paste = (event) => isOurs(event, event.clipboardData) && receive(event.clipboardData);
  addEventListener("dragstart", () => (fromThePage = true), options);
  addEventListener("dragend", () => (fromThePage = false), options);
  addEventListener("dragover", (event) => hover(claim(event)), options);
  addEventListener("dragleave", (event) => event.relatedTarget || hover(false), options);
  addEventListener("drop", drop, options);
  addEventListener("paste", paste, options);
  return () => abort.abort();
}

/** Listens for as long as it is rendered, and veils the page during a drag and a reading. */
export function DropVeil() {
  const current = useStore(stage);
  useEffect(listen, []);
  const icon = h(Icon, { name: current === "drop" ? "upload" : "hourglass" });
  return h(
    "div",
    { "aria-live": "polite" },
    current &&
      h(
        "div",
        { class: `veil ${current}` },
        h("p", { class: "card" }, icon, t(`files-${current}`)),
      ),
  );
}
