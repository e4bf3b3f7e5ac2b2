// One round's boards: who plays, the games as they stand, and their results.

import { Thumbnail } from "../board/thumbnail.js";
import { showError } from "../shell/errors.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { h, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Careful, Field, Form } from "./parts.js";

/** @typedef {import("../wire.js").TournamentView} Tournament */

const RESULTS = {
  "1-0": "1–0",
  "1/2-1/2": "½–½",
  "0-1": "0–1",
  "+/-": "1–F",
  "-/+": "F–1",
  "-/-": "F–F",
};

/** @param {Tournament} tournament @param {string} id */
export function playerIn({ players }, id) {
  return players.find((one) => one.id === id)?.name || t("club-nameless");
}

/** @param {{tournament: Tournament, number: number, teaches: boolean, reload: () => void}} props */
export function Round({ tournament, number, teaches, reload }) {
  const [changing, setChanging] = useState(false);
  const path = { id: tournament.id, round: number };
  const { boards } = tournament.rounds[number - 1];
  /** @param {import("../wire.js").BoardsChange["boards"]} wished */
  const reseat = (wished) =>
    api("PUT /api/tournaments/{id}/rounds/{round}", { path, body: { boards: wished } }).then(
      reload,
    );
  /** @param {number} board @param {string} value */
  function record(board, value) {
    const result = /** @type {import("../wire.js").BoardResult} */ (value) || null;
    const route = "PUT /api/tournaments/{id}/rounds/{round}/boards/{board}";
    api(route, { path: { ...path, board }, body: { result } }).then(reload, showError);
  }
  /** @param {string} army @param {string} id */
  const seat = (army, id) =>
    h(
      "li",
      { class: `club-seat ${army}` },
      h("span", { class: "visually-hidden" }, t(`tournament-${army}`)),
      h("bdi", null, playerIn(tournament, id)),
    );
  return h(
    "section",
    { class: "stack" },
    h("h2", null, t("tournament-round", { round: number })),
    h(
      "ol",
      { class: "grid club-boards" },
      boards.map(({ silver, bronze, result, flaw, game, fen }, i) => {
        const title = bronze
          ? t("tournament-board", { board: i + 1 })
          : t(`tournament-bye-${tournament.system}`);
        return h(
          "li",
          { class: "card", key: `${silver} ${bronze}` },
          fen &&
            h(
              "a",
              {
                href: `#/game/${game}`,
                class: "screen-only",
                "aria-label": t("tournament-watch", { board: i + 1 }),
              },
              h(Thumbnail, { fen }),
            ),
          h(
            "div",
            { class: "stack" },
            h("h3", null, title),
            h(
              "ul",
              { class: "stack" },
              seat(bronze ? "silver" : "alone", silver),
              bronze && seat("bronze", bronze),
            ),
            flaw && h("small", { class: "badge danger" }, t(`tournament-${flaw}`)),
            bronze &&
              h(
                "strong",
                { class: teaches ? "print-only" : "" },
                result ? RESULTS[result] : "… – …",
              ),
            bronze &&
              teaches &&
              h(
                "select",
                {
                  class: "screen-only",
                  value: result ?? "",
                  "aria-label": t("tournament-result", { board: i + 1 }),
                  onChange: (/** @type {{currentTarget: HTMLSelectElement}} */ event) =>
                    record(i + 1, event.currentTarget.value),
                },
                h("option", { value: "" }, t(game ? "tournament-playing" : "tournament-no-result")),
                Object.entries(RESULTS).map(([value, label]) => h("option", { value }, label)),
              ),
          ),
        );
      }),
    ),
    teaches &&
      number === tournament.rounds.length &&
      h(
        "div",
        { class: "row screen-only" },
        h(Button, {
          icon: "swap",
          label: t("tournament-change"),
          onClick: () => setChanging(true),
        }),
        h(Careful, {
          icon: "undo",
          label: t("tournament-withdraw"),
          text: t("tournament-withdraw-text"),
          act: () => reseat([]),
        }),
      ),
    changing && h(Exchange, { tournament, boards, reseat, onClose: () => setChanging(false) }),
  );
}

/**
 * Two players change places. On one board that swaps their armies, and an absent one can step in.
 * @param {{tournament: Tournament, boards: import("../wire.js").TournamentBoard[], reseat: (boards: import("../wire.js").BoardsChange["boards"]) => Promise<void>, onClose: () => void}} props
 */
function Exchange({ tournament, boards, reseat, onClose }) {
  const [pair, setPair] = useState([boards[0].silver, boards[0].bronze ?? boards[0].silver]);
  /** @param {string} id */
  const swapped = (id) => (pair.includes(id) ? pair[1 - pair.indexOf(id)] : id);
  const send = () =>
    reseat(
      boards.map(({ silver, bronze }) => ({
        silver: swapped(silver),
        bronze: bronze && swapped(bronze),
      })),
    ).then(onClose);
  return h(
    Dialog,
    { title: t("tournament-change"), onClose },
    h(
      Form,
      { icon: "swap", label: t("tournament-swap"), send },
      pair.map((value, i) =>
        h(
          Field,
          {
            tag: "select",
            label: t(i ? "tournament-with" : "tournament-player"),
            value,
            onValue: (id) => setPair(i ? [pair[0], id] : [id, pair[1]]),
          },
          tournament.players
            .filter(({ name }) => name)
            .map(({ id, name }) => h("option", { value: id }, name)),
        ),
      ),
    ),
  );
}
