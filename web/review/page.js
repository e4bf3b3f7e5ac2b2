// The review of a stored game (`#/review/ID`), or of any other (`#/review?moves=e2e4,e7e5`).

import { BoardPage } from "../board/board-page.js";
import { useScene } from "../coach/scene.js";
import { useSolver } from "../coach/solver.js";
import { useViewFrom } from "../coach/view.js";
import { givenName } from "../game/players.js";
import { Failure } from "../shell/errors.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Panel } from "./panel.js";
import { useReview } from "./stream.js";
import { tourWords, useTour } from "./tour.js";

/**
 * @typedef {import("./stream.js").Review} Review
 * @typedef {import("./tour.js").Tour} Tour
 */

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ params: [id], query }) {
  const { review, error, retry } = useReview(id, query);
  if (review) return h(Reviewing, { review, query });
  return h(
    "div",
    { class: "page narrow" },
    !!error && [
      h("h1", null, t("review-title")),
      h(Failure, { error, retry }),
      h(Button, { icon: "home", label: t("shell-home"), href: "#/", kind: "primary large" }),
    ],
  );
}

/** @param {{review: Review, query: URLSearchParams}} props */
function Reviewing({ review, query }) {
  const { game, plies } = review;
  const tour = useTour(review);
  const { move, mode, whose } = tour;
  const retry = mode === "retrying" ? move?.retry : null;
  const solver = useSolver(retry);
  const scene = useScene(move?.scene, mode === "watching");
  const view = useViewFrom(retry?.turn ?? (whose === "both" ? "silver" : whose));

  const played = plies[(tour.ply ?? plies.length) - 1];
  const position = {
    fen: played?.fen ?? review.fen,
    lastMove: played?.uci,
    check: played?.checkedKing,
  };
  /** @param {import("../wire.js").Side} side */
  const name = (side) => (game ? givenName(game, side) : query.get(side));
  const actions = solver ? retryActions(solver, tour) : tourActions(review, tour);
  return h(
    BoardPage,
    {
      title: t("review-title"),
      board: { ...(solver?.board ?? scene ?? position), ...view },
      explanation: solver?.saying ?? tourWords(review, tour),
      actions: actions.map((action) => action && h(Button, action)),
    },
    plies.length > 0 &&
      h(Panel, { review, tour, names: { silver: name("silver"), bronze: name("bronze") } }),
  );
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

/** @param {Review} review @param {Tour} tour */
function tourActions({ game, plies, highlights }, tour) {
  const { move, mode, setMode } = tour;
  const ply = tour.ply ?? plies.length;
  /** @param {"previous" | "next"} icon @param {number} by */
  const step = (icon, by) => ({
    icon,
    key: icon,
    label: t(`game-${icon}`),
    kind: "round",
    repeats: true,
    "aria-disabled": ply + by < 0 || ply + by > plies.length,
    onClick: () => tour.step(by),
  });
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
    step("previous", -1),
    step("next", 1),
    tour.ply === null &&
      game && { icon: "board", label: t("review-game"), href: `#/game/${game.id}` },
    !!move?.scene.line.length && { key: "watch", ...watch },
    !!move?.retry && { key: "mode", ...again },
    tour.isOver ? puzzles : { ...onward(tour), disabled: !highlights },
  ];
}
