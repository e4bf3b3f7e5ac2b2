// Calling the roll, and pairing those who are here.

import { showError } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { api } from "../transport/api.js";
import { hasCode } from "../transport/error.js";
import { Button } from "../ui/button.js";
import { Confirm } from "../ui/dialog.js";
import { h, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Form, nameOf } from "./parts.js";
import { Roll } from "./tournaments.js";

/** @param {{tournament: import("../wire.js").TournamentView, onPaired: () => void, reload: () => void}} props */
export function NextRound({ tournament, onPaired, reload }) {
  const { id, players, rounds, over } = tournament;
  const path = { id };
  const { data } = useLoad(
    (signal) => api("GET /api/classes/{id}/progress", { path: { id: tournament.class }, signal }),
    [],
  );
  const [absent, setAbsent] = useState(tournament.absent);
  const [isUnfair, setUnfair] = useState(false);
  /** @param {import("../wire.js").TournamentChange} body */
  const change = (body) =>
    api("PATCH /api/tournaments/{id}", { path, body }).then(reload, showError);
  /** @param {boolean} leastBad */
  const pair = (leastBad) =>
    api("POST /api/tournaments/{id}/rounds", { path, body: { absent, leastBad } }).then(onPaired);
  const send = () =>
    pair(false).catch((error) =>
      hasCode(error, "no-fair-pairing") ? setUnfair(true) : Promise.reject(error),
    );
  if (over) {
    const label = t("tournament-one-more");
    return h(
      "div",
      { class: "row screen-only" },
      h(Button, { icon: "plus", label, onClick: () => change({ rounds: rounds.length + 1 }) }),
    );
  }
  if (!data) return null;
  /** @param {{id: string}} one @param {{id: string}[]} all */
  const isAmong = (one, all) => all.some((other) => other.id === one.id);
  const latecomers = data.pupils.filter((pupil) => !isAmong(pupil, players));
  return h(
    "section",
    { class: "card stack screen-only" },
    h(
      Form,
      { icon: "swords", label: t("tournament-pair", { round: rounds.length + 1 }), send },
      h(Roll, {
        legend: t("tournament-present"),
        people: players.filter((one) => isAmong(one, data.pupils)),
        out: absent,
        setOut: setAbsent,
      }),
      latecomers.length > 0 &&
        h(
          "div",
          { class: "row" },
          t("tournament-latecomers"),
          latecomers.map((pupil) =>
            h(Button, {
              key: pupil.id,
              icon: "plus",
              label: nameOf(pupil),
              onClick: () => change({ latecomers: [pupil.id] }),
            }),
          ),
        ),
    ),
    isUnfair &&
      h(Confirm, {
        title: t("tournament-unfair"),
        text: t("error-no-fair-pairing"),
        icon: "swords",
        label: t("tournament-least-bad"),
        onConfirm: () => pair(true).catch(showError),
        onClose: () => setUnfair(false),
      }),
  );
}
