// Twelve puzzles to print, with their answers on a page apart.

import { pieceUrl } from "../art/figurine.js";
import { readPlacement } from "../board/placement.js";
import { Failure } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { usePlace } from "../shell/place.js";
import { useSession } from "../shell/session.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h, useMemo } from "../vendor/preact/index.js";
import { localSan, say, t } from "../words/words.js";
import { known } from "./wish.js";

/** @typedef {import("../wire.js").PrintedPuzzle} Puzzle */

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const LINES = [0, 1, 2, 3, 4, 5, 6, 7];
const newSeed = () => `${Math.floor(Math.random() * 1e5)}`;

/** @param {string | null} text */
const numberIn = (text) => (/^\d{1,6}$/.test(text ?? "") ? Number(text) : undefined);

export function Page() {
  const { profile } = useSession();
  const [asked, setTheme] = usePlace("theme");
  const [level, setLevel] = usePlace("level");
  const [seed, setSeed] = usePlace("seed");
  const first = useMemo(() => numberIn(seed) ?? Number(newSeed()), []);
  const theme = known("puzzle-theme", asked);
  const query = { theme, level: numberIn(level), seed: numberIn(seed) ?? first };
  const menu = useLoad((signal) => api("GET /api/puzzles", { signal }), [profile.id]).data;
  const { data, error, reload } = useLoad(
    async (signal) => {
      const sheet = await api("GET /api/puzzles/worksheet", { query, signal });
      if (!signal.aborted) setSeed(`${sheet.seed}`);
      return sheet;
    },
    [profile.id, ...Object.values(query)],
  );
  const title = t(theme ? `puzzle-theme-${theme}` : "puzzle-theme-any");
  /** @param {string} id @param {unknown} value @param {(value: string | null) => void} set @param {[unknown, string][]} options */
  const field = (id, value, set, options) =>
    h(
      "label",
      { class: "field" },
      t(id),
      h(
        "select",
        { onChange: (/** @type {any} */ event) => set(event.currentTarget.value || null) },
        options.map(([own, label]) =>
          h("option", { value: `${own}`, selected: own === value }, label),
        ),
      ),
    );
  const themes = ["any", ...(menu?.themes.map(({ theme }) => theme) ?? [])];
  const heading = data && `${title} · ${t("puzzle-level", { level: data.level })}`;
  return h(
    "div",
    { class: "page worksheet" },
    h("h1", null, t("home-worksheet")),
    h(
      "div",
      { class: "card row worksheet-choices" },
      field(
        "worksheet-theme",
        theme ?? "",
        setTheme,
        themes.map((name) => [name === "any" ? "" : name, t(`puzzle-theme-${name}`)]),
      ),
      field(
        "worksheet-level",
        data?.level ?? query.level,
        setLevel,
        LEVELS.map((number) => [number, `${number}`]),
      ),
      h(Button, { icon: "dice", label: t("worksheet-other"), onClick: () => setSeed(newSeed()) }),
      h(Button, {
        icon: "print",
        label: t("worksheet-print"),
        kind: "primary",
        onClick: () => print(),
      }),
    ),
    !!error && h(Failure, { error, retry: reload }),
    data && [
      h(
        "section",
        { class: "worksheet-paper" },
        h(
          "div",
          { class: "worksheet-top" },
          h("h2", null, heading),
          h("p", null, t("worksheet-name")),
        ),
        h(
          "ol",
          { class: "worksheet-puzzles" },
          data.puzzles.map((puzzle, index) => h(Question, { puzzle, index })),
        ),
      ),
      h(
        "section",
        { class: "worksheet-paper" },
        h(
          "div",
          { class: "worksheet-top" },
          h("h2", null, t("worksheet-answers")),
          h("p", null, heading),
        ),
        h(
          "ol",
          { class: "worksheet-answers" },
          data.puzzles.map((puzzle) => h(Answer, { puzzle })),
        ),
      ),
    ],
  );
}

/** @param {{puzzle: Puzzle, index: number}} props */
function Question({ puzzle: { fen, turn, goal }, index }) {
  return h(
    "li",
    null,
    h(Diagram, { fen, turn }),
    h("p", null, h("b", null, `${index + 1}. ${t(`worksheet-turn-${turn}`)}`), " ", say(goal)),
  );
}

/** @param {{puzzle: Puzzle}} props */
function Answer({ puzzle: { solution, turn, theme } }) {
  const first = turn === "silver" ? 0 : 1;
  /** @param {number} ply */
  const number = (ply) =>
    ply % 2 === 0 ? `${ply / 2 + 1}.\u00a0` : ply === first ? "1…\u00a0" : "";
  const moves = solution.map(
    (san, index) => (solution.length > 1 ? number(first + index) : "") + localSan(san),
  );
  return h("li", null, h("b", null, moves.join(" ")), h("small", null, t(`puzzle-theme-${theme}`)));
}

/** Drawn, since printers leave backgrounds out. The player sits below. @param {Pick<Puzzle, "fen" | "turn">} props */
function Diagram({ fen, turn }) {
  /** @param {number} line */
  const seen = (line) => (turn === "silver" ? line : 7 - line);
  const dark = LINES.flatMap((y) =>
    LINES.filter((x) => (x + y) % 2).map((x) => `M${x} ${y}h1v1h-1z`),
  );
  return h(
    "svg",
    { viewBox: "-0.5 -0.05 8.55 8.55", role: "img", "aria-label": fen },
    h("path", { d: dark.join(""), fill: "#c8c8c8" }),
    h("path", { d: "M0 0h8v8h-8z", fill: "none", stroke: "#000", "stroke-width": 0.05 }),
    LINES.map((line) => [
      h("text", { x: seen(line) + 0.5, y: 8.42 }, "abcdefgh"[line]),
      h("text", { x: -0.27, y: 7.64 - seen(line) }, line + 1),
    ]),
    [...readPlacement(fen)].map(([square, piece]) => {
      const [x, y] = [seen(square.charCodeAt(0) - 97), 7 - seen(Number(square[1]) - 1)];
      return h("image", { href: pieceUrl("club", piece), x, y, width: 1, height: 1 });
    }),
  );
}
