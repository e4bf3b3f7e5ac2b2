// Behind one door of the home page: all that a parent or a club player looks for.

import { Icon } from "../art/icon.js";
import { useSession } from "../shell/session.js";
import { standalone } from "../transport/api.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/**
 * Each door has its words `home-NAME` and `home-NAME-detail`. It may need a `server`, the right to
 * `create` games, the `host`, a `teacher`, or `company`: players with cards.
 * @type {Record<string, {name: string, href: string, icon: string, needs?: "server" | "create" | "host" | "teacher" | "company"}[]>}
 */
const ROOMS = {
  family: [
    { name: "parent", href: "#/parent", icon: "parent" },
    { name: "players", href: "#/players", icon: "players" },
    { name: "games", href: "#/games", icon: "history" },
    { name: "rules", href: "#/rules", icon: "book" },
    { name: "armies", href: "#/armies", icon: "shield" },
  ],
  playing: [
    { name: "friend", href: "#/new", icon: "swords", needs: "create" },
    { name: "devices", href: "#/join", icon: "devices", needs: "server" },
    { name: "together", href: "#/together", icon: "players", needs: "company" },
    { name: "card", href: "#/card", icon: "key", needs: "server" },
  ],
  club: [
    { name: "club", href: "#/club", icon: "trophy", needs: "teacher" },
    { name: "open", href: "#/open", icon: "folder" },
    { name: "editor", href: "#/editor", icon: "board" },
    { name: "worksheet", href: "#/worksheet", icon: "print" },
    { name: "import", href: "#/import-puzzles", icon: "upload", needs: "host" },
  ],
};

export function Page() {
  const { host, mayCreateGames, teaches, together } = useSession();
  const has = {
    server: !standalone,
    create: mayCreateGames,
    host,
    teacher: teaches,
    company: together && !standalone,
  };
  return h(
    "div",
    { class: "page more" },
    h("h1", null, t("home-more")),
    Object.entries(ROOMS).map(([room, doors]) =>
      h(
        "section",
        { class: "stack" },
        h("h2", null, t(`home-room-${room}`)),
        h(
          "ul",
          { class: "grid" },
          doors.filter(({ needs }) => !needs || has[needs]).map((door) => h(Door, door)),
        ),
      ),
    ),
  );
}

/** @param {{name: string, href: string, icon: string}} props */
function Door({ name, href, icon }) {
  return h(
    "li",
    null,
    h(
      "a",
      { class: "tile", href },
      h(Icon, { name: icon }),
      h("strong", null, t(`home-${name}`)),
      h("small", { class: "soft" }, t(`home-${name}-detail`)),
    ),
  );
}
