// The game page: for two players on one device, against the computer, shared, or watched.

import { Icon } from "../art/icon.js";
import { BoardPage } from "../board/board-page.js";
import { cellOf, westEdge } from "../board/geometry.js";
import { OpeningName } from "../board/opening.js";
import { otherSide, readPlacement } from "../board/placement.js";
import { Failure } from "../shell/errors.js";
import { useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { useStore } from "../shell/store.js";
import { Button } from "../ui/button.js";
import { h, useState } from "../vendor/preact/index.js";
import { say, t } from "../words/words.js";
import { menuActions, rowActions } from "./actions.js";
import { Flourish, Result } from "./ceremony.js";
import { useGameClient } from "./client.js";
import { useFlip } from "./flip.js";
import { Menu, OfferDraw, Reopen, Resign } from "./menu.js";
import { MoveList, TypedMove } from "./moves.js";
import { useNews } from "./news.js";
import { PlayerBar } from "./player-bar.js";
import { verdict } from "./players.js";
import { useReplay } from "./replay.js";
import { useTable } from "./table.js";
import { answerer, usualWords } from "./words.js";

/**
 * @typedef {import("../wire.js").GameView} Game
 * @typedef {import("../wire.js").Side} Side
 * @typedef {import("../board/coach.js").Saying} Saying
 */

/** @param {import("../shell/router.js").PageProps & {helpers: import("./help.js").Helper[]}} props */
export function GamePage({ params: [id], query, helpers }) {
  const client = useGameClient(id);
  const { game, error, heardAt, offline } = useStore(client.state);
  if (error) {
    return h(
      "div",
      { class: "page narrow" },
      h("h1", null, t("shell-trouble")),
      h(Failure, { error }),
      h(Button, { icon: "home", label: t("shell-home"), href: "#/", kind: "primary large" }),
    );
  }
  if (!game) return h("div", { class: "page" });
  return h(GameTable, { client, game, heardAt, offline, helpers, fromStart: query.has("replay") });
}

/**
 * @param {object} props
 * @param {import("./client.js").GameClient} props.client
 * @param {Game} props.game
 * @param {number} props.heardAt
 * @param {boolean} props.offline
 * @param {import("./help.js").Helper[]} props.helpers
 * @param {boolean} props.fromStart whether to open on the first position, to replay the game
 */
function GameTable({ client, game, heardAt, offline, helpers, fromStart }) {
  const { view, set, lang, confirm, club } = useSettings();
  const { mayCreateGames } = useSession();
  const table = useTable(client, game);
  const replay = useReplay(table, fromStart);
  const helps = helpers.map((useHelp) => useHelp(table));
  const { announcement, justEnded } = useNews(game);
  const [flipped, flip] = useFlip(game);
  const [dialog, open] = useState(/** @type {import("./actions.js").DialogName | null} */ (null));
  const close = () => open(null);
  const { past } = replay;
  const { fen } = past ?? game;
  const { over, mover } = table;

  // On the map, silver holds the West whoever plays it.
  const own = view === "map" ? "silver" : game.you.length === 1 ? game.you[0] : game.near;
  const bottom = flipped ? otherSide(own) : own;
  const addressed = answerer(game) ?? game.winner ?? game.turn;
  const turned = view === "across" && addressed !== bottom && game.you.length > 1;
  const saying = currentSaying(table, replay, helps, offline, club);
  const fallen = game.winner && !past ? kingOf(game, otherSide(game.winner)) : null;
  const guards = helps.flatMap((help) => help.guard ?? []);
  const controls = { replay, helps, mayCreateGames, club, flip, open };

  /** @param {string} text */
  async function playTyped(text) {
    close();
    replay.goTo(replay.last);
    if (!mover) {
      table.tell({
        phrases: [{ id: game.clocks?.paused === "asked" ? "game-paused" : "game-wait" }],
      });
      return false;
    }
    try {
      const { uci, san } = await client.readMove(game, text, lang);
      const saying = { phrases: [{ id: "game-confirm-typed", args: { move: { san } } }] };
      const ask = () => table.ask(saying, t("shell-yes"), t("shell-no"));
      await table.move(uci, confirm ? [ask, ...guards] : guards);
      return true;
    } catch (error) {
      table.explain(error);
      return false;
    }
  }

  /** @param {Side} side */
  const bar = (side) => h(PlayerBar, { game, side, captured: replay.captured, fen, heardAt, set });
  /** @param {number} ply */
  const onChoose = (ply) => {
    close();
    replay.goTo(ply);
  };
  const scoreSheet = () => [
    h(OpeningName, { opening: game.opening }),
    h(MoveList, { game, ply: replay.ply, lang, onChoose }),
    game.watchers > 0 &&
      h(
        "p",
        { class: "watchers soft" },
        h(Icon, { name: "eye" }),
        t("game-watchers", { count: game.watchers }),
      ),
    !over && game.you.length > 0 && h(TypedMove, { key: "typed", onSubmit: playTyped }),
  ];
  const focus = fallen ?? kingOf(game, game.turn);
  const high = cellOf(focus, westEdge(view, bottom)).y > 3;

  return [
    h(
      BoardPage,
      {
        title: title(game, fen),
        board: {
          fen,
          legal: game.legalMoves,
          movable: past ? null : mover,
          premover: club && !past && !over && game.you.length === 1 ? game.you[0] : null,
          view,
          bottom,
          lastMove: past ? past.uci : game.lastMove?.uci,
          check: (past ?? game).checkedKing,
          fallen,
          picture: pictureFor(saying, past ? [] : helps),
          onMove: (uci) => table.move(uci, guards),
          onPick: table.pick,
          onSquare: past || (club && !mover) ? undefined : table.touch,
        },
        overlay: justEnded && h(Flourish, { game, set, high, turned }),
        explanation: saying,
        actions: rowActions(table, controls).map((action) => h(Button, action)),
        above: bar(otherSide(bottom)),
        below: bar(bottom),
        turned,
      },
      h("div", { class: "game-panel" }, over && h(Result, { game, set }), scoreSheet()),
    ),
    h(
      "p",
      { class: "visually-hidden game-news", role: "status" },
      // A new element, so that the same words are read again.
      h("span", { key: announcement.version }, announcement.text),
    ),
    dialog === "menu" &&
      h(Menu, { table, actions: menuActions(table, controls), onClose: close }, scoreSheet()),
    dialog === "draw" && !over && h(OfferDraw, { table, onClose: close }),
    dialog === "reopen" && over && h(Reopen, { table, onClose: close }),
    dialog === "resign" && !over && h(Resign, { table, onClose: close }),
    table.handover,
  ];
}

/**
 * @param {import("./table.js").Table} table
 * @param {import("./replay.js").Replay} replay
 * @param {import("./help.js").Help[]} helps
 * @param {boolean} offline
 * @param {boolean} club
 * @returns {Saying}
 */
function currentSaying({ game, mover, note, question }, { past, ply }, helps, offline, club) {
  if (question) return { tone: "hint", ...question.saying };
  if (past && !answerer(game)) {
    if (note || club) return note ?? { phrases: [] };
    const san = game.sans[ply - 1];
    const where = san
      ? { id: "game-past-move", args: { move: { san } } }
      : { id: "game-past-start" };
    return { phrases: mover ? [where, { id: "game-past-return" }] : [where] };
  }
  if (offline)
    return { phrases: [...(note?.phrases ?? []), { id: "game-offline" }], tone: "danger" };
  return (
    note ??
    usualWords(
      game,
      helps.flatMap((help) => help.phrases ?? []),
      club,
    )
  );
}

/** @param {Saying} saying @param {import("./help.js").Help[]} helps */
function pictureFor({ picture }, helps) {
  if (picture?.arrows?.length || picture?.marks?.length) return picture;
  return helps.find((help) => help.picture)?.picture;
}

/** @param {Game} game @param {Side} side @returns {string} */
function kingOf(game, side) {
  return [...readPlacement(game.fen)].filter(([, piece]) => piece === `${side}-king`)[0][0];
}

/** @param {Game} game @param {string} fen the position on show @returns {string} */
function title(game, fen) {
  if (game.status !== "playing") return say(verdict(game));
  if (game.you.length === 0) return t("game-title-watching");
  return t("game-title", { number: Number(fen.split(" ")[5]) });
}
