// The frame around every page.

import { DropVeil } from "../files/anywhere.js";
import { ErrorToast, showError, Trouble } from "../shell/errors.js";
import { Header } from "../shell/header.js";
import { useLoad } from "../shell/load.js";
import { visit } from "../shell/router.js";
import { restoreScroll } from "../shell/scroll.js";
import { useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { useStore } from "../shell/store.js";
import { standalone } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h, useErrorBoundary, useLayoutEffect, useRef } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

export function App() {
  // Every sentence on the page follows the language and the profile.
  useSettings();
  const { together } = useSession();
  // Only a household with cards pays for this code.
  const club = useLoad(
    async () => (together && !standalone ? import("../club/inbox.js") : null),
    [together],
  );
  const current = useStore(visit);
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  const arrived = useRef(false);

  useLayoutEffect(() => {
    showError(null);
    if (arrived.current) main.current?.focus({ preventScroll: true });
    arrived.current = true;
    return restoreScroll(/** @type {HTMLElement} */ (main.current));
  }, [current]);
  useLayoutEffect(() => followHeading(/** @type {HTMLElement} */ (main.current)), []);

  return [
    h(Header, null),
    h(
      "main",
      { ref: main, tabIndex: -1 },
      current && h(Guarded, { key: current.serial, ...current }),
    ),
    club.data && h(club.data.Calls, null),
    h(ErrorToast, null),
    h(DropVeil, null),
  ];
}

/** Names the window after the page's heading. @param {HTMLElement} main */
function followHeading(main) {
  const name = () => {
    const heading = main.querySelector("h1")?.textContent;
    const title = heading && heading !== "Anneau" ? `${heading} · Anneau` : "Anneau";
    if (document.title !== title) document.title = title;
  };
  new MutationObserver(name).observe(main, { subtree: true, childList: true, characterData: true });
  name();
}

/** @param {import("../shell/router.js").Visit} props */
function Guarded({ Page, props, error }) {
  const [crash] = useErrorBoundary((cause) => console.error(cause));
  if (crash || error) return h(Trouble, { error: crash ?? error });
  if (Page) return h(Page, props);
  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, t("shell-no-page")),
    h(Button, { icon: "home", label: t("shell-home"), href: "#/", kind: "primary large" }),
  );
}
