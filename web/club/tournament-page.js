// One tournament: its rounds, all its boards and its standings. Its address is enough to watch.

import { Failure, showError } from "../shell/errors.js";
import { usePlace } from "../shell/place.js";
import { navigate } from "../shell/router.js";
import { useSession } from "../shell/session.js";
import { api, download } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { Choices } from "../ui/fields.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { NextRound } from "./next-round.js";
import { Careful, Heading, usePolled, Waiting } from "./parts.js";
import { playerIn, Round } from "./round.js";
import { stateOf } from "./tournaments.js";

const POLL_MS = 2000;

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ params: [id] }) {
  const { teaches } = useSession();
  const path = { id };
  const { data, error, reload } = usePolled(
    (signal) => api("GET /api/tournaments/{id}", { path, signal }),
    [id],
    POLL_MS,
  );
  const [chosen, choose] = usePlace("round");
  if (!data) return h(Waiting, { error, reload });
  const latest = data.rounds.length;
  const number = Math.min(Number(chosen) || latest, latest);
  const back = teaches ? `#/class/${data.class}?tab=tournaments` : "#/";
  const isPlaying = data.rounds.some(({ boards }) =>
    boards.some(({ bronze, result }) => bronze && !result),
  );
  const erase = () =>
    api("DELETE /api/tournaments/{id}", { path }).then(() => navigate(back, { replace: true }));
  function onPaired() {
    choose(null);
    reload();
  }
  return h(
    "div",
    { class: "page club" },
    h(
      Heading,
      { title: data.name, back, backLabel: t("club-back") },
      h(Button, { icon: "print", label: t("club-print"), onClick: () => print() }),
      h(Button, {
        icon: "download",
        label: t("tournament-trf"),
        onClick: () => download("GET /api/tournaments/{id}/trf", { path }).catch(showError),
      }),
      teaches &&
        h(Careful, {
          icon: "trash",
          kind: "round",
          label: t("tournament-delete"),
          text: t("tournament-delete-text"),
          act: erase,
        }),
    ),
    h("p", { class: "soft" }, `${t(`tournament-${data.system}`)} · ${stateOf(data)}`),
    !!error && h(Failure, { error }),
    teaches && !isPlaying && h(NextRound, { key: latest, tournament: data, onPaired, reload }),
    latest > 1 &&
      h(
        "div",
        { class: "club-tabs" },
        h(Choices, {
          legend: t("class-show"),
          value: number,
          options: data.rounds.map((_, i) => ({
            value: i + 1,
            label: t("tournament-round", { round: i + 1 }),
          })),
          onChange: (round) => choose(round === latest ? null : `${round}`),
        }),
      ),
    number > 0 && h(Round, { key: number, tournament: data, number, teaches, reload }),
    h(Standings, { tournament: data }),
  );
}

/** @param {{tournament: import("../wire.js").TournamentView}} props */
function Standings({ tournament }) {
  const counts = /** @type {const} */ (["points", "cutBuchholz", "buchholz", "cumulative"]);
  /** @param {number} points */
  const halves = (points) => `${Math.floor(points) || (points ? "" : 0)}${points % 1 ? "½" : ""}`;
  return h(
    "section",
    { class: "card stack club-standings" },
    h("h2", null, t("tournament-standings")),
    h(
      "div",
      {
        class: "club-scroll",
        tabIndex: 0,
        role: "region",
        "aria-label": t("tournament-standings"),
      },
      h(
        "table",
        { class: "club-table" },
        h(
          "thead",
          null,
          h(
            "tr",
            null,
            ["place", "player", ...counts].map((name) =>
              h("th", { scope: "col" }, t(`tournament-${name}`)),
            ),
          ),
        ),
        h(
          "tbody",
          null,
          tournament.standings.map((row) =>
            h(
              "tr",
              { key: row.player },
              h("td", null, row.place),
              h("th", { scope: "row" }, h("bdi", null, playerIn(tournament, row.player))),
              counts.map((name) => h("td", null, halves(row[name]))),
            ),
          ),
        ),
      ),
    ),
  );
}
