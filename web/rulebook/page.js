// The rulebook. `#/rules/R13` opens it at that rule, with a way back to the game.

import { Failure } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h, useLayoutEffect } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Rule } from "./rule.js";

/** @typedef {import("../wire.js").RuleView} RuleView */

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ params: [wanted] }) {
  const { data, error, reload } = useLoad((signal) => api("GET /api/rulebook", { signal }), []);
  const rules = data ?? [];
  const chosen = rules.find(({ id, aliases }) => id === wanted || aliases.includes(wanted));
  const parts = [...new Set(rules.map(({ part }) => part))];
  /** @param {string} part */
  const rulesOf = (part) => rules.filter((rule) => rule.part === part);

  useLayoutEffect(() => {
    if (chosen) turnTo(chosen.id);
  }, [chosen]);

  return h(
    "div",
    { class: "page rulebook" },
    h(
      "div",
      { class: "rulebook-top" },
      h("h1", null, t("rulebook-title")),
      h(Button, { icon: "print", label: t("rulebook-print"), onClick: () => print() }),
    ),
    h("p", { class: "lead" }, t("rulebook-lead")),
    !!error && h(Failure, { error, retry: reload }),
    data &&
      h(
        "details",
        { class: "panel rulebook-contents" },
        h("summary", null, t("rulebook-contents")),
        parts.map((part) =>
          h(
            "div",
            { class: "row" },
            h("strong", { class: "soft" }, t(`rulebook-part-${part}`)),
            rulesOf(part).map(({ id }) =>
              h(Button, { label: t(`rulebook-${id}`), onClick: () => turnTo(id) }),
            ),
          ),
        ),
      ),
    parts.map((part) =>
      h(
        "section",
        { class: "rulebook-part" },
        h("h2", null, t(`rulebook-part-${part}`)),
        rulesOf(part).map((rule) => h(Rule, { key: rule.id, rule, isChosen: rule === chosen })),
      ),
    ),
    wanted &&
      history.length > 1 &&
      h(
        "div",
        { class: "rulebook-back" },
        h(Button, {
          icon: "back",
          label: t("rulebook-back"),
          kind: "primary",
          onClick: () => history.back(),
        }),
      ),
  );
}

/** Leaves the address alone, so that one step back is still the game. @param {string} id */
function turnTo(id) {
  const rule = document.getElementById(`rule-${id}`);
  rule?.scrollIntoView();
  rule?.querySelector("h3")?.focus({ preventScroll: true });
}
