// The games of a file, a page at a time.

import { useLoad } from "../shell/load.js";
import { usePlace } from "../shell/place.js";
import { Button } from "../ui/button.js";
import { Switch } from "../ui/fields.js";
import { h, useEffect, useLayoutEffect, useRef, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { askFile, fileName } from "./source.js";
import { RecordLink } from "./summary.js";
import { FileTrouble } from "./trouble.js";

/** @typedef {{currentTarget: HTMLInputElement}} Typed */

const TYPING_PAUSE_MS = 200;

let lastSeen = "";

/** The way back to a file's list, with its search and page. @param {string} id */
export function listAddress(id) {
  return lastSeen.startsWith(`#/open/${id}?`) ? lastSeen : `#/open/${id}`;
}

/** @param {{id: string}} props */
export function FileList({ id }) {
  const [search, setSearch] = usePlace("search");
  const [broken, setBroken] = usePlace("broken");
  const [page, setPage] = usePlace("page");
  const choice = {
    search: search ?? "",
    broken: broken === "true",
    page: Math.max(Math.trunc(Number(page)) || 1, 1),
  };
  const { data: name } = useLoad(() => fileName(id), []);
  const [typed, setTyped] = useState(choice.search);
  const { data, error, reload } = useLoad(
    (signal) => askFile(id, choice, signal),
    [search, broken, page],
  );
  // The last answer stays while the next one comes, so that the search field keeps its focus.
  const shown = useRef(data);
  shown.current = data ?? shown.current;
  const file = shown.current;

  useLayoutEffect(() => {
    lastSeen = location.hash;
  }, [search, broken, page]);
  useEffect(() => {
    if (typed === choice.search) return;
    const timer = setTimeout(() => {
      setSearch(typed || null);
      setPage(null);
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  if (error) return h(FileTrouble, { error, retry: reload });
  if (!file) return h("div", { class: "page" });
  /** @param {number} page */
  const turnTo = (page) => {
    if (page < 1 || page > file.pages) return;
    setPage(String(page));
    scrollTo(0, 0);
  };
  return h(
    "div",
    { class: "page files-list" },
    h(
      "div",
      { class: "files-top" },
      h(
        "div",
        null,
        h("h1", null, t("files-list-title")),
        h(
          "p",
          { class: "soft" },
          [name, t("files-total", { count: file.total })].filter(Boolean).join(" · "),
        ),
      ),
      h(Button, { icon: "folder", label: t("files-another"), href: "#/open" }),
    ),
    h(
      "div",
      { class: "stack", role: "search" },
      h(
        "label",
        { class: "field" },
        t("files-search"),
        h("input", {
          type: "search",
          value: typed,
          maxLength: 100,
          onInput: (/** @type {Typed} */ event) => setTyped(event.currentTarget.value),
        }),
      ),
      file.broken > 0 &&
        h(Switch, {
          icon: "warning",
          label: t("files-only-broken", { count: file.broken }),
          checked: choice.broken,
          onChange: (on) => {
            setBroken(on ? "true" : null);
            setPage(null);
          },
        }),
    ),
    h(
      "div",
      { class: "files-top" },
      h("p", { role: "status" }, t("files-found", { count: file.found })),
      file.pages > 1 && h(Pager, { page: choice.page, pages: file.pages, turnTo }),
    ),
    h(
      "ul",
      { class: "grid games", "aria-busy": !data },
      file.entries.map(({ number, summary }) =>
        h(
          "li",
          { class: "card", key: number },
          h(RecordLink, { summary, number, href: `#/view/file/${id}/${number}` }),
        ),
      ),
    ),
    choice.page < file.pages &&
      h(Button, {
        icon: "next",
        label: t("files-next-page"),
        kind: "large",
        onClick: () => turnTo(choice.page + 1),
      }),
  );
}

/** @param {{page: number, pages: number, turnTo: (page: number) => void}} props */
function Pager({ page, pages, turnTo }) {
  /** @param {"previous" | "next"} icon @param {number} to */
  const step = (icon, to) =>
    h(Button, {
      icon,
      label: t(`files-${icon}-page`),
      kind: "round",
      repeats: true,
      "aria-disabled": to < 1 || to > pages,
      onClick: () => turnTo(to),
    });
  return h(
    "nav",
    { class: "files-pager", "aria-label": t("files-pages") },
    step("previous", page - 1),
    h(
      "label",
      null,
      t("files-page"),
      h("input", {
        type: "number",
        min: 1,
        max: pages,
        value: page,
        onChange: (/** @type {Typed} */ { currentTarget }) =>
          turnTo(Math.min(Math.trunc(currentTarget.valueAsNumber) || 1, pages)),
      }),
      t("files-of-pages", { count: pages }),
    ),
    step("next", page + 1),
  );
}
