// The ways to go on playing from a position, for the viewer and the editor.

import { useSession } from "../shell/session.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** @typedef {{fen: string, moves: string[]}} Start */

const WAYS = [
  { page: "new", icon: "players", label: "home-play" },
  { page: "opponents", icon: "computer", label: "home-opponents-detail" },
  { page: "invite", icon: "devices", label: "devices-title" },
];

/** @param {{start: Start, onClose: () => void, children?: import("preact").ComponentChildren}} props */
export function PlayOn({ start: { fen, moves }, onClose, children }) {
  const { mayCreateGames } = useSession();
  const query = new URLSearchParams({
    ...(fen && { fen }),
    ...(moves.length > 0 && { moves: moves.join(" ") }),
  });
  return h(
    Dialog,
    { title: t("viewer-play-on-title"), onClose },
    mayCreateGames
      ? WAYS.map(({ page, icon, label }) =>
          h(Button, { icon, label: t(label), kind: "large", href: `#/${page}?${query}` }),
        )
      : h("p", null, t("error-host-creates")),
    children,
  );
}
