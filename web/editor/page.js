// The position editor: it copies a real board, so that a game begun there can go on here.

import { BoardPage } from "../board/board-page.js";
import { pieceLabel } from "../board/grid.js";
import { otherSide, ROLES, readPlacement } from "../board/placement.js";
import { PlayOn } from "../files/play-on.js";
import { FileTrouble } from "../files/trouble.js";
import { explainError, showError } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { usePlace } from "../shell/place.js";
import { useSettings } from "../shell/settings.js";
import { play } from "../sound/sounds.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { h, useLayoutEffect, useRef, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Details } from "./details.js";
import { EMPTY, fieldsOf, USUAL_START, withFields, withPieces } from "./draft.js";
import { Palette } from "./palette.js";

/**
 * @typedef {import("../wire.js").PositionVerdict} Verdict
 * @typedef {import("../wire.js").Side} Side
 * @typedef {"how" | "tool" | "verdict" | "refusal"} Topic what the coach speaks of
 */

/** @param {string} fen @param {AbortSignal} [signal] @returns {Promise<Verdict & {about: string}>} */
async function judge(fen, signal) {
  return { ...(await api("POST /api/position/judge", { body: { fen }, signal })), about: fen };
}

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ query }) {
  const given = query.get("fen");
  const { data, error, reload } = useLoad((signal) => judge(given || USUAL_START, signal), []);
  if (error) return h(FileTrouble, { error, retry: reload });
  return data
    ? h(Editor, { first: data, topic: given ? "verdict" : "how" })
    : h("div", { class: "page" });
}

/** @param {{first: Verdict & {about: string}, topic: Topic}} props */
function Editor({ first, topic: firstTopic }) {
  const { view, set } = useSettings();
  const [drafts, setDrafts] = useState([withFields(first.about, {})]);
  const [tool, setTool] = useState("hand");
  const [topic, setTopic] = useState(firstTopic);
  const [bottom, setBottom] = useState(/** @type {Side} */ ("silver"));
  const [detailing, setDetailing] = useState(false);
  const [start, setStart] = useState(/** @type {string | null} */ (null));
  const [news, setNews] = useState("");
  const fen = drafts[drafts.length - 1];
  const placement = readPlacement(fen);
  const { data, error } = useLoad((signal) => judge(fen, signal), [fen]);
  // The last verdict stays for the moment that the next one takes, so that nothing flickers.
  const verdict = useRef(first);
  verdict.current = data ?? verdict.current;

  const [, setPlace] = usePlace("fen");
  useLayoutEffect(() => setPlace(fen === USUAL_START ? null : fen), [fen]);

  /** @param {string} next */
  function change(next) {
    if (next !== fen) setDrafts([...drafts, next]);
    setTopic(next === EMPTY ? "how" : "verdict");
  }

  /** @param {string} square @param {string} [piece] nothing empties the square */
  function put(square, piece) {
    change(withPieces(fen, { [square]: piece }));
    play("move");
    const where = { square: { square } };
    setNews(
      piece
        ? t("editor-placed", { piece: pieceLabel(piece, set), ...where })
        : t("editor-emptied", where),
    );
  }

  /** @param {string} square */
  function touch(square) {
    if (tool !== "hand")
      put(square, tool === "eraser" || placement.get(square) === tool ? undefined : tool);
  }

  /** @param {string} uci */
  function carry(uci) {
    const [from, to] = [uci.slice(0, 2), uci.slice(2, 4)];
    change(withPieces(fen, { [from]: undefined, [to]: placement.get(from) }));
    play("move");
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown({ key, target, altKey, ctrlKey, metaKey }) {
    const square = target instanceof HTMLElement && target.dataset.square;
    if (!square || altKey || ctrlKey || metaKey) return;
    const role =
      key.length === 1 && Object.values(ROLES)[t("editor-letters").indexOf(key.toLowerCase())];
    if (role) put(square, `${key === key.toLowerCase() ? "bronze" : "silver"}-${role}`);
    else if (key === "Delete" || key === "Backspace") put(square);
  }

  async function playIt() {
    const judged = await judge(fen);
    if (judged.fen && !judged.over) return setStart(judged.fen);
    verdict.current = judged;
    setTopic("refusal");
    play("refusal");
  }

  /** @param {string} chosen */
  function choose(chosen) {
    setTool(chosen === tool ? "hand" : chosen);
    setTopic("tool");
  }

  /** @param {Side} side */
  const palette = (side) =>
    h(Palette, {
      side,
      extra: side === bottom ? "hand" : "eraser",
      tool,
      set,
      onChoose: choose,
      onDrop: (piece, square) => put(square, piece),
    });
  const details = () => h(Details, { fen, verdict: verdict.current, set, onChange: change });
  const actions = [
    placement.size > 0
      ? { icon: "trash", label: t("editor-clear"), onClick: () => change(EMPTY) }
      : { icon: "board", label: t("editor-reset"), onClick: () => change(USUAL_START) },
    {
      icon: "undo",
      label: t("editor-undo"),
      "aria-disabled": drafts.length === 1,
      onClick: () => drafts.length > 1 && setDrafts(drafts.slice(0, -1)),
    },
    { icon: "flip", label: t("game-flip"), onClick: () => setBottom(otherSide(bottom)) },
    { icon: "list", label: t("editor-options"), onClick: () => setDetailing(true) },
    {
      icon: "swords",
      label: t("editor-play"),
      kind: "primary",
      onClick: () => playIt().catch(showError),
    },
  ];

  return h(
    "div",
    { class: "editor", onKeyDown },
    h(
      BoardPage,
      {
        title: t("editor-title"),
        board: {
          fen,
          movable: "both",
          view: view === "map" ? view : "side",
          bottom,
          onMove: carry,
          onSquare: touch,
        },
        explanation: error
          ? { ...explainError(error), tone: "danger" }
          : words(topic, tool, verdict.current),
        actions: actions.map((action) => h(Button, action)),
        above: palette(otherSide(bottom)),
        below: palette(bottom),
      },
      !detailing && details(),
    ),
    h("p", { class: "visually-hidden", role: "status" }, news),
    detailing &&
      h(Dialog, { title: t("editor-options"), onClose: () => setDetailing(false) }, details()),
    start &&
      h(
        PlayOn,
        { start: { fen: start, moves: [] }, onClose: () => setStart(null) },
        h(Button, {
          icon: "search",
          label: t("study-board"),
          kind: "large",
          href: `#/view?${new URLSearchParams({ fen: start })}`,
        }),
      ),
  );
}

/** @param {Topic} topic @param {string} tool @param {Verdict} verdict @returns {import("../board/coach.js").Saying} */
function words(topic, tool, { fen, over, explanation }) {
  if (topic === "how" || (topic === "tool" && tool === "hand"))
    return { phrases: [{ id: "editor-how" }] };
  if (topic === "tool") {
    return {
      phrases: [
        tool === "eraser"
          ? { id: "editor-erasing" }
          : { id: "editor-placing", args: { piece: { piece: tool } } },
      ],
    };
  }
  const phrases = explanation?.phrases ?? [];
  // Half a position is no fault while the pieces are still being put down.
  if (!fen || over)
    return { ...explanation, phrases, tone: topic === "refusal" ? "danger" : "hint" };
  const army = { side: fieldsOf(fen).turn === "w" ? "silver" : "bronze" };
  return {
    ...explanation,
    phrases: [{ id: "editor-ready", args: { army } }, ...phrases],
    tone: "good",
  };
}
