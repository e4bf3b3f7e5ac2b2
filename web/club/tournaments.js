// A class's tournaments, and the form for a new one.

import { Icon } from "../art/icon.js";
import { paceKey } from "../game/pace.js";
import { Failure } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { navigate } from "../shell/router.js";
import { api, standalone } from "../transport/api.js";
import { NAME_CHARS } from "../transport/limits.js";
import { Choices, Switch } from "../ui/fields.js";
import { h, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Field, Form, nameOf } from "./parts.js";

/** @param {import("./class-page.js").TabProps} props */
export function Tournaments({ id, group }) {
  const { data, error, reload } = useLoad(
    (signal) => api("GET /api/classes/{id}/tournaments", { path: { id }, signal }),
    [id],
  );
  if (!data) return !!error && h(Failure, { error, retry: reload });
  return [
    data.tournaments.length > 0 &&
      h(
        "ul",
        { class: "grid" },
        data.tournaments.map((one) =>
          h(
            "li",
            null,
            h(
              "a",
              { class: "tile", href: `#/tournament/${one.id}` },
              h(Icon, { name: "trophy" }),
              h("bdi", null, one.name),
              h("small", { class: "soft" }, stateOf(one)),
            ),
          ),
        ),
      ),
    h(NewTournament, { pupils: group.pupils, offer: data }),
  ];
}

/** @param {import("../wire.js").TournamentSummary} tournament */
export function stateOf({ over, pairedRounds, plannedRounds }) {
  return over
    ? t("tournament-over")
    : t("tournament-state", { round: pairedRounds, rounds: plannedRounds });
}

/**
 * Names to tick.
 * @param {{legend: string, people: {id: string, name: string}[], out: string[], setOut: (ids: string[]) => void}} props
 */
export function Roll({ legend, people, out, setOut }) {
  return h(
    "fieldset",
    { class: "club-roll" },
    h("legend", null, legend),
    people.map((one) => {
      const others = out.filter((id) => id !== one.id);
      const checked = !out.includes(one.id);
      return h(
        "label",
        { key: one.id },
        h("input", {
          type: "checkbox",
          checked,
          onChange: () => setOut(checked ? [...others, one.id] : others),
        }),
        h("bdi", null, nameOf(one)),
      );
    }),
  );
}

/** @param {import("../wire.js").TimeControl} clock */
function paceInFull({ initialMs, incrementMs = 0 }) {
  return t("tournament-pace", { minutes: initialMs / 60_000, seconds: incrementMs / 1000 });
}

/** @param {{pupils: import("../wire.js").PupilRow[], offer: import("../wire.js").ClassTournaments}} props */
function NewTournament({ pupils, offer: { usual, clocks, mostRounds } }) {
  const [name, setName] = useState("");
  const [system, setSystem] = useState(usual.system);
  const [rounds, setRounds] = useState(`${usual.swissRounds}`);
  const [onScreens, setOnScreens] = useState(!standalone && usual.onScreens);
  const [pace, setPace] = useState(paceKey(usual.clock));
  const [out, setOut] = useState(/** @type {string[]} */ ([]));
  async function send() {
    const body = {
      name,
      system,
      onScreens,
      players: pupils.map(({ id }) => id).filter((id) => !out.includes(id)),
      rounds: system === "swiss" ? Number(rounds) : undefined,
      clock: clocks.find((clock) => onScreens && paceKey(clock) === pace),
    };
    navigate(`#/tournament/${(await api("POST /api/tournaments", { body })).id}`);
  }
  return h(
    "section",
    { class: "card stack club-single" },
    h("h2", null, t("tournament-new")),
    h(
      Form,
      { icon: "trophy", label: t("tournament-make"), send },
      h(Field, {
        label: t("tournament-name"),
        value: name,
        onValue: setName,
        required: true,
        maxLength: NAME_CHARS,
      }),
      h(Choices, {
        legend: t("tournament-system"),
        value: system,
        options: ["swiss", "round-robin"].map((value) => ({
          value,
          label: t(`tournament-${value}`),
        })),
        onChange: setSystem,
      }),
      h("p", { class: "soft" }, t(`tournament-${system}-detail`)),
      system === "swiss" &&
        h(Field, {
          type: "number",
          label: t("tournament-rounds"),
          value: rounds,
          onValue: setRounds,
          min: 1,
          max: mostRounds,
          required: true,
        }),
      !standalone &&
        h(Switch, {
          label: t("tournament-on-screens"),
          checked: onScreens,
          onChange: setOnScreens,
        }),
      onScreens &&
        h(
          Field,
          { tag: "select", label: t("tournament-clock"), value: pace, onValue: setPace },
          h("option", { value: "" }, t("tournament-no-clock")),
          clocks.map((clock) => h("option", { value: paceKey(clock) }, paceInFull(clock))),
        ),
      h(Roll, { legend: t("tournament-players"), people: pupils, out, setOut }),
    ),
  );
}
