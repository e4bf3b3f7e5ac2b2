// What still trips a player, each with the way to its rule, its lesson and its puzzles.

import { Handover } from "../shell/handover.js";
import { navigate } from "../shell/router.js";
import { useSession } from "../shell/session.js";
import { Button } from "../ui/button.js";
import { h, useState } from "../vendor/preact/index.js";
import { say, t } from "../words/words.js";

/**
 * @typedef {import("../wire.js").Profile} Profile
 * @typedef {import("../wire.js").Trouble} Trouble
 */

/** @param {{troubles: Trouble[], profile: Profile}} props */
export function Troubles({ troubles, profile }) {
  const isCurrent = useSession().profile.id === profile.id;
  const [wanted, want] = useState(/** @type {string | null} */ (null));
  // What is practised must count for the player who is being looked at.
  /** @param {string} hash */
  const practise = (hash) => (isCurrent ? navigate(hash) : want(hash));
  const kinds = [...new Set(troubles.map(({ kind }) => kind))];
  return h(
    "section",
    { class: "card stack parent-troubles" },
    h("h2", null, t("parent-troubles")),
    troubles.length === 0 && h("p", null, t("parent-no-trouble")),
    kinds.map((kind) => [
      h("h3", null, t(`parent-in-${kind}`)),
      h(
        "ul",
        null,
        troubles.filter((it) => it.kind === kind).map((trouble) => h(Row, { trouble, practise })),
      ),
    ]),
    wanted &&
      h(Handover, {
        profile,
        why: "parent-handover-text",
        onDone: () => navigate(wanted),
        onClose: () => want(null),
      }),
  );
}

/** @param {{trouble: Trouble, practise: (hash: string) => void}} props */
function Row({ trouble: { title, detail, rule, lesson, theme }, practise }) {
  /** @param {string} icon @param {string} id @param {string} hash */
  const way = (icon, id, hash) => h(Button, { icon, label: t(id), onClick: () => practise(hash) });
  return h(
    "li",
    null,
    h("p", null, h("strong", null, say(title)), h("small", { class: "soft" }, say(detail))),
    rule && h(Button, { icon: "book", label: t("parent-rule"), href: `#/rules/${rule}` }),
    lesson && way("map", "parent-practise", `#/lesson/${lesson}`),
    theme && way("puzzle", "parent-solve", `#/puzzles?theme=${theme}`),
  );
}
