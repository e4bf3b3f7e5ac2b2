// The review, as a layer of the study: of a stored game (`#/review/ID`), or of any game that the
// viewer can show, at the same address (`#/review/kept/ID`, `#/review?moves=e2e4,e7e5`).

import { useScene } from "../coach/scene.js";
import { useSolver } from "../coach/solver.js";
import { loadRecord } from "../files/source.js";
import { givenName } from "../game/players.js";
import { Failure } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { useSettings } from "../shell/settings.js";
import { Button } from "../ui/button.js";
import { h, useMemo } from "../vendor/preact/index.js";
import { StudyBoard } from "../viewer/board.js";
import { step } from "../viewer/menu.js";
import { useStudy } from "../viewer/study.js";
import { addressOn } from "../viewer/tools.js";
import { t } from "../words/words.js";
import { Panel } from "./panel.js";
import { cures, marksOf } from "./stops.js";
import { useReview } from "./stream.js";
import { reviewedPath, tourWords, useTour } from "./tour.js";

/**
 * @typedef {import("./stream.js").Review} Review
 * @typedef {import("./tour.js").Tour} Tour
 */

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ params: given, query }) {
  const params = given.length === 1 ? ["game", ...given] : given;
  const loaded = useLoad((signal) => loadRecord(params, query, signal), []);
  const record = loaded.data?.record;
  const { review, error, retry } = useReview(params[0] === "game" ? params[1] : undefined, record);
  if (record && review) return h(Reviewing, { review, record, params });
  const failure = loaded.error ? { error: loaded.error, retry: loaded.reload } : { error, retry };
  return h(
    "div",
    { class: "page narrow" },
    !!failure.error && [
      h("h1", null, t("review-title")),
      h(Failure, failure),
      h(Button, { icon: "home", label: t("shell-home"), href: "#/", kind: "primary large" }),
    ],
  );
}

/** @param {{review: Review, record: import("../wire.js").RecordView, params: string[]}} props */
function Reviewing({ review, record, params }) {
  const { game, plies, highlights } = review;
  const { lang } = useSettings();
  const study = useStudy(record, params, (tree) => reviewedPath(review, tree).at(-1) ?? 0);
  const tour = useTour(review, study);
  const { move, mode, whose, path } = tour;
  const retry = mode === "retrying" ? move?.retry : null;
  const solver = useSolver(retry);
  const scene = useScene(move?.scene, mode === "watching");
  const marks = useMemo(() => marksOf(review, path), [highlights, path]);
  const node = study.tree.nodes[study.at];
  const isDrawnOn = node.picture.arrows.length + node.picture.marks.length > 0;

  /** @param {import("../wire.js").Side} side */
  const name = (side) => (game ? givenName(game, side) : record.summary.players[side]);
  const names = { silver: name("silver"), bronze: name("bronze") };
  const firstUnknown = path.indexOf(study.record.firstUnknown ?? -1);
  /** @type {import("../viewer/board.js").Layer} */
  const layer = {
    title: t("review-title"),
    bottom: retry?.turn ?? (whose === "both" ? "silver" : whose),
    panel: plies.length > 0 && h(Panel, { review, tour, names, firstUnknown }),
    marks,
    takesOver: mode !== "reading",
    links: [
      ...cures(move),
      { icon: "search", label: t("study-board"), href: addressOn(study, "view") },
    ],
    ...(tour.isOnPath && {
      board:
        solver?.board ??
        (isDrawnOn && mode === "reading"
          ? { fen: node.fen, lastMove: node.uci, check: node.checkedKing, picture: node.picture }
          : scene),
      saying: solver?.saying ?? tourWords(review, tour, study, lang),
      actions: solver ? retryActions(solver, tour) : tourActions(review, tour, study),
    }),
  };
  return h(StudyBoard, { study, layer });
}

/** @param {Tour} tour */
function onward(tour) {
  const label = t(tour.ply === null ? "review-begin" : "review-next");
  return { key: "onward", icon: "forward", label, kind: "primary", onClick: tour.onward };
}

/** @param {NonNullable<ReturnType<typeof useSolver>>} solver @param {Tour} tour */
function retryActions(solver, tour) {
  const back = () => tour.setMode("reading");
  return [
    { key: "mode", icon: "back", label: t("review-back"), onClick: back },
    solver.solved ? onward(tour) : solver.button,
  ];
}

/** @param {Review} review @param {Tour} tour @param {import("../viewer/study.js").Study} study */
function tourActions({ game, highlights }, tour, study) {
  const { move, mode, setMode } = tour;
  const watch =
    mode === "watching"
      ? { icon: "undo", label: t("review-hide"), onClick: () => setMode("reading") }
      : { icon: "play", label: t("review-show"), onClick: () => setMode("watching") };
  const again = { icon: "retry", label: t("review-try"), onClick: () => setMode("retrying") };
  const puzzles = {
    icon: "puzzle",
    label: t("review-puzzles"),
    href: "#/puzzles",
    kind: "primary",
  };
  return [
    step(study, "previous"),
    step(study, "next"),
    tour.ply === null &&
      game && { icon: "board", label: t("review-game"), href: `#/game/${game.id}` },
    !!move?.scene.line.length && { key: "watch", ...watch },
    !!move?.retry && { key: "mode", ...again },
    tour.isOver ? puzzles : { ...onward(tour), disabled: !highlights },
  ];
}
