// The engine's lines for the position on show, and the bar that says who stands better.

import { errorText } from "../shell/errors.js";
import { stream } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h, useEffect, useState } from "../vendor/preact/index.js";
import { localSan, t } from "../words/words.js";

/**
 * @typedef {import("../wire.js").AnalysisView} Analysis
 * @typedef {import("../wire.js").EngineLine} Line
 * @typedef {{fen?: string, analysis?: Analysis, error?: unknown}} Thought
 */

/** Enough of the past for the engine to see a repetition. */
export const PAST_PLIES = 24;
/** A position that is only stepped over costs no search. */
const SETTLE_MS = 60;

/**
 * Thinks while it is on, the page is in sight, and the position stays.
 * @param {import("./study.js").Study} study @param {boolean} on
 * @returns {Thought & {chances: number}} the bar keeps its place until the next answer
 */
export function useEngine({ tree, at }, on) {
  const { fen } = tree.nodes[at];
  const [thought, setThought] = useState(/** @type {Thought} */ ({}));
  const [hidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const notice = () => setHidden(document.hidden);
    document.addEventListener("visibilitychange", notice);
    return () => document.removeEventListener("visibilitychange", notice);
  }, []);

  useEffect(() => {
    if (!on || hidden) return;
    const abort = new AbortController();
    const { signal } = abort;
    async function think() {
      const body = tree.playable(at, PAST_PLIES);
      for await (const analysis of stream("POST /api/analysis", { body, signal })) {
        if (!signal.aborted) setThought({ fen, analysis });
      }
    }
    const start = () => think().catch((error) => signal.aborted || setThought({ fen, error }));
    const timer = setTimeout(start, thought.fen ? SETTLE_MS : 0);
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [fen, on, hidden]);
  return { ...(on && thought.fen === fen && thought), chances: thought.analysis?.chances ?? 0.5 };
}

/** As books print it, for silver: `+0.3`, `−1.2`, `#4`. @param {Line} line */
function scoreText({ centipawns, mate }) {
  if (mate !== null) return `#${mate}`.replace("-", "−");
  const { lang } = document.documentElement;
  const style = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const pawns = Math.round((centipawns ?? 0) / 10) / 10;
  return (pawns > 0 ? "+" : pawns < 0 ? "−" : "") + Math.abs(pawns).toLocaleString(lang, style);
}

/** @param {string} fen @param {Line["moves"]} moves */
function lineText(fen, moves) {
  const [, turn, , , , number] = fen.split(" ");
  const first = 2 * Number(number) + Number(turn === "b");
  return moves.map(({ san }, index) => {
    const ply = first + index;
    const label = ply % 2 === 0 ? `${ply / 2}.` : index === 0 ? `${(ply - 1) / 2}…` : "";
    return `${label}${localSan(san)}`;
  });
}

/** @param {{thought: Thought, onChoose: (line: Line) => unknown, onThreat: () => unknown}} props */
export function EngineLines({ thought: { fen = "", analysis, error }, onChoose, onThreat }) {
  /** @param {Line} line */
  function row(line) {
    const [first, ...rest] = lineText(fen, line.moves);
    return h(
      "button",
      { type: "button", class: "button engine-line", onClick: () => onChoose(line) },
      h("b", { class: line.chances < 0.5 ? "bronze" : "silver" }, scoreText(line)),
      h("span", null, first, h("span", { class: "engine-rest" }, ` ${rest.join(" ")}`)),
    );
  }
  const state = analysis?.lines.length
    ? t("study-depth", { depth: analysis.depth })
    : t(analysis ? "study-no-lines" : "study-thinking");
  return h(
    "section",
    { class: "engine", "aria-label": t("study-lines") },
    h("small", { class: "engine-state" }, error ? errorText(error) : state),
    h("div", { class: "engine-lines" }, analysis?.lines.map(row)),
    h(Button, {
      icon: "target",
      label: t("study-threat"),
      kind: "quiet round",
      "aria-keyshortcuts": "x",
      onClick: onThreat,
    }),
  );
}

/** @param {{chances: number, bottom: import("../wire.js").Side}} props */
export function AdvantageBar({ chances, bottom }) {
  const percent = Math.round(100 * chances);
  return h(
    "div",
    {
      class: `advantage ${bottom}`,
      role: "img",
      "aria-label": t("study-bar", { army: { side: "silver" }, percent }),
    },
    h("div", { style: { transform: `scaleY(${chances})` } }),
  );
}
