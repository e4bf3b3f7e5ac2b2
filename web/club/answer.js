// A pupil answers a position: the class's question at `#/question`, or homework at `#/homework/ID`.

import { BoardPage } from "../board/board-page.js";
import { useViewFrom } from "../coach/view.js";
import { explainError } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { useStore } from "../shell/store.js";
import { play } from "../sound/sounds.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { inbox, readInbox } from "./inbox.js";
import { Waiting } from "./parts.js";

/** @typedef {import("../board/coach.js").Saying} Saying */

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ params: [id] }) {
  return id ? h(Homework, { id }) : h(Question, null);
}

/** @param {string} uci @param {"good" | "danger" | "info"} tone @param {string} id @returns {Saying} */
function about(uci, tone, id) {
  return {
    phrases: [{ id }],
    tone,
    picture: { arrows: [{ from: uci.slice(0, 2), to: uci.slice(2, 4), tone }] },
  };
}

function Question() {
  const question = useStore(inbox)?.question;
  if (!question) return h(Nothing, { title: t("question-title"), text: t("question-none") });
  const { id, position, note, answer } = question;
  /** @param {string} move */
  async function send(move) {
    await api("PUT /api/questions/{id}/answer", { path: { id }, body: { move } });
    await readInbox();
    return about(move, "info", "question-sent");
  }
  return h(Asked, {
    key: id,
    title: t("question-title"),
    position,
    note,
    send,
    first: answer ? about(answer, "info", "question-sent") : null,
  });
}

/** @param {{id: string}} props */
function Homework({ id }) {
  const { data, error, reload } = useLoad((signal) => api("GET /api/homework", { signal }), []);
  if (!data) return h(Waiting, { error, reload });
  const { task, position, done } = data.find((one) => one.id === id) ?? {};
  if (task?.kind !== "position" || !position)
    return h(Nothing, { title: t("class-homework"), text: t("homework-gone") });
  /** @param {string} move */
  async function send(move) {
    const { right } = await api("POST /api/homework/{id}/tries", { path: { id }, body: { move } });
    play(right ? "star" : "refusal");
    return right ? about(move, "good", "homework-right") : about(move, "danger", "homework-wrong");
  }
  return h(Asked, {
    title: t("class-homework"),
    position,
    note: task.note ?? "",
    send,
    first: done ? { phrases: [{ id: "homework-done-already" }], tone: "good" } : null,
  });
}

/** @param {{title: string, position: import("../wire.js").PositionView, note: string, send: (uci: string) => Promise<Saying>, first: Saying | null}} props */
function Asked({ title, position, note, send, first }) {
  const [said, setSaid] = useState(first);
  const { fen, legalMoves, turn, checkedKing } = position;
  const task = note ? { id: "club-own-words", args: { text: note } } : { id: "question-find" };
  const solved = said?.tone === "good";
  const opening = { phrases: [{ id: "puzzle-your-army", args: { army: { side: turn } } }] };
  const saying = said ?? opening;
  // The teacher's own words stay for as long as she can answer them.
  const asked = !said || (note && !solved) ? [task] : [];
  /** @param {string} uci */
  const onMove = (uci) =>
    send(uci).then(setSaid, (error) => setSaid({ ...explainError(error), tone: "danger" }));
  return h(BoardPage, {
    title,
    board: {
      ...useViewFrom(turn),
      fen,
      legal: legalMoves,
      movable: solved ? null : turn,
      check: checkedKing,
      onMove,
    },
    explanation: { ...saying, phrases: [...saying.phrases, ...asked] },
    actions: h(Button, {
      icon: "home",
      label: t("shell-home"),
      href: "#/",
      kind: solved ? "primary" : "",
    }),
  });
}

/** @param {{title: string, text: string}} props */
function Nothing({ title, text }) {
  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, title),
    h("p", null, text),
    h(Button, { icon: "home", label: t("shell-home"), href: "#/", kind: "primary large" }),
  );
}
