// The journey: the next step, the map, and every lesson by land.

import { Portrait } from "../art/figurine.js";
import { Icon } from "../art/icon.js";
import { Failure } from "../shell/errors.js";
import { playerName } from "../shell/identity.js";
import { useLoad } from "../shell/load.js";
import { useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { FIRST_OPPONENT, loadFirstOpponent, PlayFirstOpponent } from "./game.js";
import { JourneyMap } from "./map.js";
import { byLand, lessonStars, loadJourney, starCount } from "./progress.js";
import { Stars } from "./stars.js";
import { roadOf } from "./stops.js";

/** @typedef {import("./progress.js").LessonSummary} LessonSummary */

export function Page() {
  const { profile, profiles, mayCreateGames } = useSession();
  const { data, error, reload } = useLoad(
    (signal) =>
      Promise.all([
        loadJourney(profile.id, signal),
        mayCreateGames ? loadFirstOpponent(signal) : null,
      ]),
    [profile.id],
  );
  const lessons = data?.[0];
  const road = data && roadOf(...data);
  const name = playerName(profile);
  return h(
    "div",
    { class: "page journey" },
    h(
      "div",
      { class: "journey-top" },
      h("h1", null, t("journey-title")),
      profiles.length > 1 &&
        h(Button, {
          icon: "players",
          label: name,
          href: "#/players",
          "aria-label": t("journey-who", { name }),
        }),
      lessons &&
        h(
          "p",
          { class: "badge" },
          h(Icon, { name: "star", class: "earned" }),
          t("journey-stars", starCount(lessons)),
        ),
    ),
    !!error && h(Failure, { error, retry: reload }),
    lessons &&
      road && [
        h(NextStep, { lessons, next: road.next }),
        h(JourneyMap, road),
        h(
          "div",
          { class: "grid journey-lands" },
          byLand(lessons).map(([land, own]) => h(Land, { land, own, lessons })),
        ),
      ],
  );
}

/** @param {{lessons: LessonSummary[], next?: import("./stops.js").Stop}} props */
function NextStep({ lessons, next }) {
  const { set } = useSettings();
  const { mayCreateGames } = useSession();
  const kind = "primary large";
  /**
   * @param {{piece: string, set?: string}} figure
   * @param {string} title
   * @param {string} caption
   * @param {import("preact").ComponentChild} button
   */
  const card = (figure, title, caption, button) =>
    h(
      "section",
      { class: "card journey-next" },
      h(Portrait, figure),
      h("div", null, h("h2", null, title), h("p", { class: "soft" }, caption)),
      button,
    );

  if (!next) {
    const onward = { icon: "ladder", label: t("journey-opponents"), kind, href: "#/opponents" };
    const caption = mayCreateGames ? t("journey-done-why") : "";
    const button = mayCreateGames && h(Button, onward);
    return card({ piece: "silver-king", set }, t("journey-done"), caption, button);
  }
  if ("game" in next) {
    const id = `journey-${next.game}-game`;
    const button = h(PlayFirstOpponent, { kind });
    return card({ piece: FIRST_OPPONENT.piece }, t(id), t(`${id}-why`), button);
  }
  const { lesson, number } = next;
  const label = t(starCount(lessons).count > 0 ? "journey-continue" : "journey-start");
  return card(
    { piece: lesson.piece, set },
    t(`lesson-${lesson.id}`),
    t("journey-lesson-of", { number, count: lessons.length }),
    h(Button, { icon: "play", label, kind, href: `#/lesson/${lesson.id}` }),
  );
}

/** @param {{land: string, own: LessonSummary[], lessons: LessonSummary[]}} props */
function Land({ land, own, lessons }) {
  return h(
    "section",
    { class: "card" },
    h("h2", null, t(`journey-${land}`)),
    h("p", { class: "soft" }, t(`journey-${land}-topic`)),
    h(
      "ol",
      null,
      own.map((lesson) =>
        h(
          "li",
          null,
          h(
            "a",
            { href: `#/lesson/${lesson.id}` },
            h("span", { class: "soft" }, lessons.indexOf(lesson) + 1),
            h("strong", null, t(`lesson-${lesson.id}`)),
            h(Stars, { count: lessonStars(lesson.stars) }),
          ),
        ),
      ),
    ),
  );
}
