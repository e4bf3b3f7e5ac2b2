// The stops along the road, from West to East.

import { Portrait } from "../art/figurine.js";
import { Icon } from "../art/icon.js";
import { roadStops } from "../art/road.js";
import { useSettings } from "../shell/settings.js";
import { h, useLayoutEffect, useRef } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { playFirstOpponent } from "./game.js";
import { lessonStars } from "./progress.js";
import { Stars } from "./stars.js";

/** @param {ReturnType<typeof import("./stops.js").roadOf>} props */
export function JourneyMap({ stops, next }) {
  const scroller = useRef(/** @type {HTMLElement | null} */ (null));
  const places = roadStops(stops.length).map(({ x, y }) => ({ left: `${x}%`, top: `${y}%` }));
  const reached = next ? stops.indexOf(next) : stops.length - 1;

  useLayoutEffect(() => {
    const frame = /** @type {HTMLElement} */ (scroller.current);
    frame.scrollLeft = frame.querySelectorAll("li")[reached].offsetLeft - frame.clientWidth / 2;
  }, [reached]);

  const items = stops.map((stop, i) => {
    const current = stop === next ? "step" : undefined;
    return h(
      "li",
      { class: current ? "next" : stop.done ? "done" : "", style: places[i] },
      "game" in stop ? h(GameStop, { stop, current }) : h(LessonStop, { stop, current }),
    );
  });
  return h(
    "nav",
    { class: "journey-window", ref: scroller, "aria-label": t("journey-map") },
    h("ol", { class: "journey-map" }, items),
  );
}

/** @param {{stop: import("./stops.js").LessonStop, current?: "step"}} props */
function LessonStop({ stop: { lesson, number, done }, current }) {
  const { set } = useSettings();
  return h(
    "a",
    { class: "journey-stop", href: `#/lesson/${lesson.id}`, "aria-current": current },
    h(Portrait, { piece: lesson.piece, set }),
    h("span", { class: "journey-number" }, number),
    h("span", { class: "journey-name" }, t(`lesson-${lesson.id}`)),
    done && h(Stars, { count: lessonStars(lesson.stars) }),
  );
}

/** @param {{stop: import("./stops.js").GameStop, current?: "step"}} props */
function GameStop({ stop: { game, done }, current }) {
  return h(
    "button",
    {
      type: "button",
      class: "journey-stop journey-game",
      "aria-current": current,
      onClick: playFirstOpponent,
    },
    h("span", { class: "portrait" }, h(Icon, { name: done ? "trophy" : "swords" })),
    h("span", { class: "journey-name" }, t(`journey-${game}-game`)),
    done && h("span", { class: "visually-hidden" }, t("journey-stop-done")),
  );
}
