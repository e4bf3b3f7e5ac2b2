// The one board for reading, analysing and annotating a game. The review lays itself over it.

import { BoardPage } from "../board/board-page.js";
import { westEdge } from "../board/geometry.js";
import { OpeningName } from "../board/opening.js";
import { otherSide } from "../board/placement.js";
import { PlayOn } from "../files/play-on.js";
import { recordTitle, resultText } from "../files/summary.js";
import { usePlace } from "../shell/place.js";
import { useSettings } from "../shell/settings.js";
import { Button } from "../ui/button.js";
import { h, useState } from "../vendor/preact/index.js";
import { commandsOf } from "./commands.js";
import { useDrawing } from "./drawing.js";
import { AdvantageBar, EngineLines, useEngine } from "./engine.js";
import { useKeys } from "./keys.js";
import { Branches, Menu } from "./menu.js";
import { MoveTree } from "./moves.js";
import { useMoving } from "./moving.js";
import { GameNotes, MoveNotes } from "./notes.js";
import { useOwl } from "./owl.js";
import { RecordedPlayer } from "./parts.js";
import { useProjector } from "./projector.js";
import { exportTools, startAt } from "./tools.js";
import { wordsAt } from "./words.js";

/**
 * @typedef {import("./menu.js").Action} Action
 * @typedef {import("../wire.js").Side} Side
 * @typedef {import("../board/board.js").BoardProps} BoardProps
 * @typedef {import("preact").ComponentChildren} Children
 * @typedef {import("../board/drawing.js").Picture} Picture
 * @typedef {import("./commands.js").DialogName} DialogName
 * @typedef {import("../files/play-on.js").Start} Start
 *
 * @typedef {object} Layer What a page shows in place of the study's own, or adds to it.
 * @property {string} [title]
 * @property {Side} [bottom]
 * @property {BoardProps | null} [board] its pieces move if it is this node's position, or the one before
 * @property {import("../board/coach.js").Saying | null} [saying]
 * @property {(Action | false | null | undefined)[] | null} [actions]
 * @property {Action} [lead] the first action, in place of the engine
 * @property {Children} [panel] it takes the room of the players' bars
 * @property {Children} [menu]
 * @property {Action[]} links to other pages
 * @property {Map<number, string>} [marks] a sign for some nodes of the list
 * @property {boolean} [takesOver] it sets a task or plays a line out: the engine and the owl keep quiet
 */

/** @param {{study: import("./study.js").Study, layer: Layer}} props */
export function StudyBoard({ study, layer }) {
  const { record, tree, at } = study;
  const { view: wanted, set, lang } = useSettings();
  const [flipped, setFlipped] = usePlace("flipped");
  const [engineWanted, setEngine] = usePlace("engine");
  const [dialog, open] = useState(/** @type {DialogName | null} */ (null));
  const [start, setStart] = useState(/** @type {Start | null} */ (null));
  const mayThink = !record.beingPlayed && !layer.takesOver;
  const thinks = mayThink && !!engineWanted;
  const [owl, thought, projector] = [
    useOwl(study, layer.takesOver),
    useEngine(study, thinks),
    useProjector(),
  ];
  const { start: draw, pencil } = useDrawing(study, owl.refuse);
  const node = tree.nodes[at];
  // Nobody sits on the far side of a game that is studied.
  const view = wanted === "map" ? wanted : "side";
  const near = (view === "side" && layer.bottom) || "silver";
  const bottom = flipped ? otherSide(near) : near;

  const isOwn = pencil || thinks || (owl.saying && !owl.isRefusal);
  const best = !owl.saying && thought.analysis?.lines[0]?.moves[0].uci;
  const arrows = best ? [{ from: best.slice(0, 2), to: best.slice(2, 4), tone: "hint" }] : [];
  const picture = together(node.picture, owl.saying?.picture ?? { arrows });
  const own = { fen: node.fen, lastMove: node.uci, check: node.checkedKing, picture };
  const board = owl.board ?? (isOwn ? null : layer.board) ?? own;
  const { handling, tryMoves } = useMoving(study, owl, board);

  const over = () => owl.tell({ phrases: [{ id: "viewer-over" }], tone: "hint" });
  const commands = commandsOf(study, layer, {
    owl,
    projector,
    open,
    draw,
    engine: mayThink ? { on: thinks, toggle: () => setEngine(thinks ? null : "on") } : null,
    flip: () => setFlipped(flipped ? null : "yes"),
    playOn: () => startAt(study).then((found) => (found ? setStart(found) : over()), owl.refuse),
  });
  useKeys(study, commands.keys);

  const close = () => open(null);
  /** @param {Side} side */
  const bar = (side) =>
    !layer.panel && !thinks && h(RecordedPlayer, { record, tree, at, side, set });
  const result = resultText(record.summary);
  /** @param {(to: number) => void} onChoose */
  const moves = (onChoose) => [
    h(OpeningName, { opening: record.openings[node.opening ?? -1] }),
    h(MoveTree, { tree, at, result, marks: layer.marks, lang, onChoose }),
  ];
  /** @param {import("../wire.js").EngineLine} line */
  const onChoose = (line) => tryMoves(line.moves.map(({ uci }) => uci));
  const states = [thinks && "thinks", layer.panel && "layered", layer.actions && "holds-menu"];
  const notes = {
    study,
    onClose() {
      close();
      owl.hush();
    },
    onError: owl.refuse,
  };
  const menuGroups = () => ({
    "study-menu-move": commands.ofMove,
    "study-menu-board": commands.ofBoard,
    "study-menu-game": [
      commands.about,
      ...exportTools(study, owl, { west: westEdge(view, bottom), set }),
      ...layer.links,
    ],
  });

  return [
    h(
      BoardPage,
      {
        title: layer.title ?? recordTitle(record.summary),
        board: { ...board, ...handling, ...pencil?.board, view, bottom },
        explanation:
          pencil?.saying ?? owl.saying ?? layer.saying ?? wordsAt(record, tree, at, lang),
        actions: (pencil?.actions ?? commands.actions).map((action) => h(Button, action)),
        above: bar(otherSide(bottom)),
        below: bar(bottom),
        overlay: thinks && h(AdvantageBar, { chances: thought.chances, bottom }),
      },
      h(
        "div",
        { class: ["viewer-panel", ...states.filter(Boolean)].join(" ") },
        h(
          "div",
          { class: "viewer-tools" },
          commands.tools.map((tool) => h(Button, { ...tool, kind: "quiet round" })),
        ),
        thinks && h(EngineLines, { thought, onChoose, onThreat: owl.showThreat }),
        layer.panel,
        moves(study.goTo),
      ),
    ),
    start && h(PlayOn, { start, onClose: () => setStart(null) }),
    dialog === "branches" && h(Branches, { study, onClose: close }),
    dialog === "move" && h(MoveNotes, notes),
    dialog === "game" && h(GameNotes, notes),
    dialog === "menu" &&
      h(
        Menu,
        { onClose: close, groups: menuGroups() },
        layer.menu,
        moves((to) => {
          close();
          study.goTo(to);
        }),
      ),
  ];
}

/**
 * Nothing when neither has a stroke, so that the coach's own picture shows.
 * @param {Picture} first @param {Picture} second
 */
function together(first, second) {
  const arrows = [...(first.arrows ?? []), ...(second.arrows ?? [])];
  const marks = [...(first.marks ?? []), ...(second.marks ?? [])];
  return arrows.length + marks.length > 0 ? { arrows, marks } : undefined;
}
