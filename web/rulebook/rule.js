// One rule: its words, and a board on which to try it.

import { Figurine } from "../art/figurine.js";
import { Board } from "../board/board.js";
import { explainError } from "../shell/errors.js";
import { useSettings } from "../shell/settings.js";
import { play } from "../sound/sounds.js";
import { readAloud, useCanSpeak } from "../sound/speech.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h, useEffect, useState } from "../vendor/preact/index.js";
import { say, t } from "../words/words.js";

/**
 * @typedef {Omit<import("../wire.js").DiagramView, "explanation">
 *   & {explanation: import("../board/coach.js").Saying, moves: string[]}} Tried
 */

const ROLES = ["king", "queen", "rook", "bishop", "knight", "pawn"];

/** @param {{rule: import("../wire.js").RuleView, isChosen: boolean}} props */
export function Rule({ rule, isChosen }) {
  const canSpeak = useCanSpeak();
  const [tried, setTried] = useState(/** @type {Tried | null} */ (null));
  /** @type {Tried} */
  const shown = tried ?? { ...rule.diagram, moves: [] };
  const { scene, turn, legal, explanation, moves, verdict } = shown;
  const title = t(`rulebook-${rule.id}`);

  // Paper gets the diagram that the words speak of.
  useEffect(() => {
    const reset = () => setTried(null);
    addEventListener("beforeprint", reset);
    return () => removeEventListener("beforeprint", reset);
  }, []);

  /** @param {string} uci */
  async function onMove(uci) {
    const played = [...moves, uci];
    try {
      const next = await api("POST /api/rulebook/{id}", {
        path: { id: rule.id },
        body: { moves: played },
      });
      const isRefused = next.verdict === "refused";
      play(isRefused ? "refusal" : "move");
      setTried({ ...next, moves: isRefused ? moves : played });
    } catch (error) {
      setTried({ ...shown, verdict: "refused", explanation: explainError(error) });
    }
  }

  return h(
    "article",
    { class: `card rule ${isChosen ? "chosen" : ""}`, id: `rule-${rule.id}` },
    h(
      "div",
      { class: "rule-words" },
      h("h3", { tabIndex: -1 }, /^R\d/.test(rule.id) && h("span", null, rule.id.slice(1)), title),
      h("p", null, say(rule.text)),
      rule.id === "R2" && h(Cast, null),
    ),
    h(Board, {
      ...scene,
      legal,
      movable: verdict === "solved" ? null : turn,
      picture: explanation.picture,
      label: title,
      onMove,
    }),
    h(
      "p",
      { class: `banner rule-saying ${verdict === "refused" ? "danger" : "hint"}`, role: "status" },
      explanation.phrases.map(say).join(" "),
    ),
    h(
      "div",
      { class: "row rule-actions" },
      h(Button, {
        icon: "retry",
        label: t("rulebook-reset"),
        kind: "round",
        onClick: () => setTried(null),
      }),
      canSpeak &&
        h(Button, {
          icon: "speak",
          label: t("board-read"),
          kind: "round",
          onClick: () => readAloud([...(tried ? [] : [rule.text]), ...explanation.phrases]),
        }),
      rule.lesson &&
        h(Button, { icon: "map", label: t("rulebook-practise"), href: `#/lesson/${rule.lesson}` }),
    ),
  );
}

/** Each classic piece, with the figurines that play it. */
function Cast() {
  const { set } = useSettings();
  /** @param {string} piece @param {string} pieces @param {string} name */
  const cell = (piece, pieces, name) => h("span", null, h(Figurine, { piece, set: pieces }), name);
  return h(
    "ul",
    { class: "rule-cast" },
    ROLES.map((role) =>
      h(
        "li",
        null,
        h("strong", null, cell(`silver-${role}`, "classic", t(`name-${role}`))),
        set === "fellowship" &&
          [`silver-${role}`, `bronze-${role}`].map((piece) => cell(piece, set, t(`name-${piece}`))),
      ),
    ),
  );
}
