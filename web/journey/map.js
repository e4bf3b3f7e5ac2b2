// One road's stops from West to East, and the Ring at the one that comes next.

import { MAP_HEIGHT, mapWidth, placesIn, roadAt } from "../art/road.js";
import { mapUrl, RING } from "../art/story.js";
import { motionAllowed } from "../shell/settings.js";
import { h, useLayoutEffect, useRef } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { StopMark } from "./mark.js";
import { StopPicture, stopHref, stopTitle } from "./stop.js";

/** @typedef {import("./stop.js").Stop} Stop */

const WALK_MS = 1100;

/** @param {{road: import("../wire.js").RoadView, next: Stop | null}} props */
export function JourneyMap({ road: { id, lands, test }, next }) {
  const scroller = useRef(/** @type {HTMLElement | null} */ (null));
  const width = mapWidth(lands.length);
  /** @param {{x: number, y: number}} place */
  const at = ({ x, y }) => ({ left: `${(100 * x) / width}%`, top: `${(100 * y) / MAP_HEIGHT}%` });
  const stops = [...lands.flatMap((land) => land.stops), test];
  const places = lands.flatMap((land, i) => placesIn(i, land.stops.length));
  places.push(roadAt(lands.length));
  const reached = next?.road === id ? stops.findIndex((stop) => standsFor(stop, next)) : -1;

  useLayoutEffect(() => {
    const frame = /** @type {HTMLElement} */ (scroller.current);
    const ring = /** @type {HTMLElement | null} */ (frame.querySelector(".journey-ring"));
    frame.scrollLeft = ring ? ring.offsetLeft - frame.clientWidth / 2 : 0;
    if (!ring || reached === 0 || !motionAllowed()) return;
    const walk = places.slice(Math.max(reached - 2, 0), reached + 1).map(at);
    ring.animate(walk, { duration: WALK_MS, easing: "ease-in-out" });
  }, [id, reached]);

  const signs = lands.map((land, i) =>
    h(
      "a",
      {
        class: "journey-sign",
        href: `#/story/${land.id}`,
        style: { left: at(roadAt(i + 0.45)).left },
      },
      t(`place-${land.id}`),
    ),
  );
  const items = stops.map((stop, i) =>
    h(
      "li",
      {
        class: `${stop.kind} ${i === reached ? "next" : stop.done ? "done" : ""}`,
        style: at(places[i]),
      },
      h(
        "a",
        {
          class: "journey-stop",
          href: stopHref(stop),
          "aria-current": i === reached ? "step" : undefined,
        },
        h(StopPicture, { stop }),
        h("span", { class: "journey-name" }, stopTitle(stop)),
        stop.done && h(StopMark, { stop }),
      ),
    ),
  );
  return h(
    "nav",
    { class: "journey-window", ref: scroller, "aria-label": t("journey-map") },
    h(
      "div",
      { class: "journey-map", style: { aspectRatio: `${width} / ${MAP_HEIGHT}` } },
      h("img", { class: "journey-ground", key: id, src: mapUrl(id), alt: "" }),
      h("ol", null, items),
      signs,
      reached >= 0 &&
        h("img", { class: "journey-ring", src: RING, alt: "", style: at(places[reached]) }),
    ),
  );
}

/** A scene is told at its land's first stop, and a finale at the road's last. @param {Stop} stop @param {Stop} next */
function standsFor(stop, next) {
  if (next.kind === "scene") return stop.land === next.id;
  if (next.kind === "finale") return stop.kind === "test";
  return stop.kind === next.kind && stop.id === next.id;
}
