// A teacher's own position: pasted, brought from the editor, or reached by playing moves.

import { Board } from "../board/board.js";
import { Failure, showError } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Field } from "./parts.js";

export const USUAL_START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/**
 * With `onAnswer`, a move is an answer and leaves the position as it is. The editor comes back to `from`.
 * @param {{fen: string, from: {class: string, tab: string}, onFen: (fen: string) => void, answers?: string[], onAnswer?: (uci: string) => void}} props
 */
export function PositionField({ fen, from, onFen, answers = [], onAnswer }) {
  const { data, error } = useLoad(
    (signal) => api("POST /api/position", { body: { fen }, signal }),
    [fen],
  );
  /** @param {string} uci */
  const onMove = (uci) =>
    api("POST /api/position", { body: { fen, moves: [uci] } }).then(
      (after) => (onAnswer ? onAnswer(uci) : onFen(after.fen)),
      showError,
    );
  const arrows = answers.map((uci) => ({
    from: uci.slice(0, 2),
    to: uci.slice(2, 4),
    tone: "good",
  }));
  return [
    h(
      "div",
      { class: "club-board" },
      data &&
        h(Board, {
          fen: data.fen,
          legal: data.legalMoves,
          movable: data.turn,
          check: data.checkedKing,
          picture: { arrows },
          onMove,
        }),
      !!error && h(Failure, { error }),
    ),
    h(Field, {
      label: t("club-fen"),
      value: fen,
      onValue: onFen,
      autocorrect: false,
      autocapitalize: "off",
      spellcheck: false,
    }),
    h(
      "div",
      { class: "row" },
      h(Button, {
        icon: "edit",
        label: t("club-in-editor"),
        href: `#/editor?${new URLSearchParams({ fen, ...from })}`,
      }),
    ),
  ];
}
