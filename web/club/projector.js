// The class's answers as arrows with counts. They stay hidden until the teacher shows them.

import { BoardPage } from "../board/board-page.js";
import { placed } from "../board/geometry.js";
import { showError } from "../shell/errors.js";
import { usePlace } from "../shell/place.js";
import { navigate } from "../shell/router.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h, useEffect } from "../vendor/preact/index.js";
import { localSan, t } from "../words/words.js";
import { usePolled, Waiting } from "./parts.js";

const POLL_MS = 1500;

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ params: [id] }) {
  const [path, back] = [{ id }, `#/class/${id}?tab=ask`];
  const { data, error, reload } = usePolled(
    (signal) => api("GET /api/classes/{id}/question", { path, signal }),
    [id],
    POLL_MS,
  );
  const [revealed, reveal] = usePlace("answers");
  useEffect(() => {
    if (data === null) navigate(back, { replace: true });
  }, [data]);
  if (!data) return h(Waiting, { error, reload });
  const moves = revealed ? data.moves : [];
  const answered = data.moves.reduce((sum, { count }) => sum + count, 0);
  const arrows = moves.map(({ uci }, i) => ({
    from: uci.slice(0, 2),
    to: uci.slice(2, 4),
    tone: i ? "info" : "hint",
  }));
  /** @param {string} square */
  const countsOn = (square) =>
    moves.filter(({ uci }) => uci.slice(2, 4) === square).map(({ count }) => count);
  const end = () =>
    api("DELETE /api/classes/{id}/question", { path }).then(
      () => navigate(back, { replace: true }),
      showError,
    );
  return h(
    BoardPage,
    {
      title: t("class-ask"),
      board: { fen: data.fen, picture: { arrows } },
      explanation: {
        phrases: [
          data.note ? { id: "club-own-words", args: { text: data.note } } : { id: "question-find" },
        ],
      },
      overlay: h(
        "div",
        { class: "club-counts", "aria-hidden": true },
        [...new Set(arrows.map(({ to }) => to))].map((square) =>
          h(
            "span",
            { style: placed(square, "bottom") },
            h("b", null, countsOn(square).join(" + ")),
          ),
        ),
      ),
      actions: [
        h(Button, {
          icon: "eye",
          label: t(revealed ? "ask-hide" : "ask-show"),
          kind: "primary",
          onClick: () => reveal(revealed ? null : "shown"),
        }),
        h(Button, { icon: "stop", label: t("ask-end"), onClick: end }),
      ],
    },
    h(
      "p",
      { class: "lead", role: "status" },
      t("ask-answered", { count: answered, all: data.pupils }),
    ),
    h(
      "ol",
      { class: "stack club-votes" },
      moves.map(({ san, count }) =>
        h(
          "li",
          null,
          h("strong", null, localSan(san)),
          h("progress", { value: count, max: answered, "aria-hidden": true }),
          count,
        ),
      ),
    ),
  );
}
