// For a parent: what one player has learned, and what still trips them.

import { Portrait } from "../art/figurine.js";
import { Icon } from "../art/icon.js";
import { byLand, isFinished, lessonStars, loadJourney, starCount } from "../journey/progress.js";
import { Stars } from "../lesson/stars.js";
import { Failure, showError } from "../shell/errors.js";
import { playerName, portraitOf } from "../shell/identity.js";
import { useLoad } from "../shell/load.js";
import { navigate } from "../shell/router.js";
import { openSession, useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { Choices } from "../ui/fields.js";
import { h, useEffect, useState } from "../vendor/preact/index.js";
import { say, t } from "../words/words.js";
import {
  countIn,
  lessonTroubles,
  mistakeTroubles,
  puzzleTroubles,
  RECENT_DAYS,
  refusalTroubles,
  standingOf,
} from "./troubles.js";

/**
 * @typedef {import("../wire.js").Profile} Profile
 * @typedef {Awaited<ReturnType<typeof loadReport>>} Report
 */

const GAMES_COUNTED = 20;

export function Page() {
  const { profile: current, profiles } = useSession();
  const [chosen, choose] = useState(current.id);
  const profile = profiles.find(({ id }) => id === chosen) ?? current;
  const { data, error, reload } = useLoad((signal) => loadReport(profile, signal), [profile.id]);
  useEffect(() => {
    // Games that nobody reviewed count too, a moment later.
    api("POST /api/profiles/{id}/mistakes", { path: { id: profile.id } }).then(reload, () => {});
  }, [profile.id]);
  return h(
    "div",
    { class: "page parent" },
    h("h1", null, t("parent-title")),
    profiles.length > 1 &&
      h(Choices, {
        legend: t("parent-whose"),
        value: profile.id,
        options: profiles.map((other) => ({
          value: other.id,
          label: playerName(other),
          picture: h(Portrait, { piece: portraitOf(other) }),
        })),
        onChange: choose,
      }),
    !!error && h(Failure, { error, retry: reload }),
    data && [h(Figures, data), h(Troubles, data), h(Learned, data)],
  );
}

/** @param {Profile} profile @param {AbortSignal} signal */
async function loadReport(profile, signal) {
  const progress = api("GET /api/profiles/{id}/progress", { path: { id: profile.id }, signal });
  const played = api("GET /api/games", {
    query: { profile: profile.id, state: "over", limit: GAMES_COUNTED },
    signal,
  });
  const journey = loadJourney(profile.id, signal);
  const [lessons, rows, { games }] = await Promise.all([journey, progress, played]);
  return { profile, lessons, rows, games: games.filter(({ plies }) => plies > 0) };
}

/** @param {Report} report */
function Figures({ profile, lessons, rows, games }) {
  const [solved, tried] = ["solved", "tried"].map((field) => countIn(standingOf(rows), field));
  const finished = lessons.filter(({ stars }) => isFinished(stars)).length;
  const { count, most } = starCount(lessons);
  const wins = games.filter(
    ({ winner, players }) => winner && players[winner].profile === profile.id,
  );
  const draws = games.filter(({ winner }) => !winner);
  /** @param {string} icon @param {number} figure @param {string} words */
  const tile = (icon, figure, words) =>
    h(
      "li",
      { class: "card" },
      h(Icon, { name: icon }),
      h("strong", null, figure),
      h("span", null, words),
    );
  return h(
    "ul",
    { class: "grid parent-figures" },
    tile("map", finished, t("parent-lessons", { count: finished, most: lessons.length })),
    tile("star", count, t("parent-stars", { count, most })),
    tile("puzzle", solved, t("parent-puzzles", { count: solved, tried })),
    tile(
      "swords",
      wins.length,
      t("parent-games", { count: wins.length, played: games.length, draws: draws.length }),
    ),
  );
}

/** @param {Report} report */
function Troubles({ profile, lessons, rows }) {
  const { lang } = useSettings();
  const groups = Object.entries({
    refused: refusalTroubles(rows, lang),
    mistakes: mistakeTroubles(rows),
    puzzles: puzzleTroubles(rows),
    lessons: lessonTroubles(lessons),
  }).filter(([, troubles]) => troubles.length > 0);
  return h(
    "section",
    { class: "card stack parent-troubles" },
    h("h2", null, t("parent-troubles")),
    groups.length === 0 && h("p", null, t("parent-no-trouble")),
    groups.map(([name, troubles]) => [
      h("h3", null, t(`parent-in-${name}`, { days: RECENT_DAYS })),
      h(
        "ul",
        null,
        troubles.map((trouble) => h(Trouble, { trouble, profile })),
      ),
    ]),
  );
}

/** @param {{trouble: import("./troubles.js").Trouble, profile: Profile}} props */
function Trouble({ trouble: { title, detail, rule, lesson, theme }, profile }) {
  // What is practised must count for the player who is being looked at.
  /** @param {string} icon @param {string} id @param {string} hash */
  const practise = (icon, id, hash) => {
    const go = () => openSession({ profile: profile.id }).then(() => navigate(hash), showError);
    return h(Button, { icon, label: t(id), onClick: go });
  };
  return h(
    "li",
    null,
    h("p", null, h("strong", null, say(title)), h("small", { class: "soft" }, say(detail))),
    rule && h(Button, { icon: "book", label: t("parent-rule"), href: `#/rules/${rule}` }),
    theme && practise("puzzle", "parent-solve", `#/puzzles?theme=${theme}`),
    lesson && practise("map", "parent-practise", `#/lesson/${lesson}`),
  );
}

/** @param {Report} report */
function Learned({ lessons }) {
  const next = lessons.find(({ stars }) => !isFinished(stars));
  return h(
    "section",
    { class: "card stack parent-learned" },
    h("h2", null, t("parent-learned")),
    h("p", null, next ? t("parent-next", { lesson: t(`lesson-${next.id}`) }) : t("parent-all")),
    h(
      "ul",
      { class: "grid" },
      byLand(lessons).map(([land, own]) => {
        const finished = own.filter(({ stars }) => isFinished(stars));
        const topic = t(`topic-${land}`);
        return h(
          "li",
          null,
          h("h3", null, topic, h("small", { class: "soft" }, `${finished.length}/${own.length}`)),
          h("progress", { value: finished.length, max: own.length, "aria-label": topic }),
          finished.map(({ id, stars }) =>
            h("p", null, t(`lesson-${id}`), h(Stars, { count: lessonStars(stars) })),
          ),
        );
      }),
    ),
    h("small", { class: "soft" }, t("parent-stars-mean")),
  );
}
