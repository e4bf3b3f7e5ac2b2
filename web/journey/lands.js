// Under the map: each land's stops as a list, the road's end, and the keepsakes.

import { Icon } from "../art/icon.js";
import { Keepsake, sceneUrl } from "../art/story.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { StopMark } from "./mark.js";
import { placeName, StopPicture, stopHref, stopTitle, tellsStory } from "./stop.js";

/** @param {{stop: import("./stop.js").Stop}} props */
function StopRow({ stop }) {
  return h(
    "li",
    null,
    h(
      "a",
      { href: stopHref(stop) },
      h(StopPicture, { stop }),
      h("strong", null, stopTitle(stop)),
      h(StopMark, { stop }),
    ),
  );
}

/** @param {{id: string}} props */
function Cover({ id }) {
  return h(
    "a",
    { class: "journey-cover", href: `#/story/${id}` },
    h("img", { src: sceneUrl(id), alt: t(`place-${id}`), loading: "lazy" }),
    h("span", { class: "badge" }, h(Icon, { name: "book" }), t("journey-scene")),
  );
}

/** @param {{road: import("../wire.js").RoadView}} props */
export function Lands({ road }) {
  const story = tellsStory();
  const lands = road.lands.map(({ id, known, stops }) =>
    h(
      "section",
      { class: "card", key: id },
      story && h(Cover, { id }),
      h("h2", null, placeName(id)),
      story && h("p", { class: "soft" }, t(`topic-${id}`)),
      known && h("p", { class: "badge good" }, h(Icon, { name: "check" }), t("journey-known")),
      h(
        "ol",
        null,
        stops.map((stop) => h(StopRow, { stop })),
      ),
    ),
  );
  const diploma = h(
    "a",
    { href: `#/diploma/${road.id}` },
    h("span", { class: "portrait emblem" }, h(Icon, { name: "print" })),
    h("strong", null, t("journey-diploma")),
  );
  const end = h(
    "section",
    { class: "card", key: road.id },
    story && road.lands.at(-1)?.won && h(Cover, { id: road.id }),
    h("h2", null, t("journey-finale")),
    h("ol", null, h(StopRow, { stop: road.test }), road.test.done && h("li", null, diploma)),
  );
  return h("div", { class: "grid journey-lands" }, lands, end);
}

/** Those still to be won show as shadows. @param {{roads: import("../wire.js").RoadView[]}} props */
export function Keepsakes({ roads }) {
  const shelf = roads
    .flatMap((road) => road.lands)
    .map(({ id, won }) => {
      const name = t(won ? `keepsake-${id}` : "journey-keepsake-missing");
      return h(
        "li",
        { class: won ? "" : "missing", title: name },
        h(Keepsake, { land: id, alt: name }),
      );
    });
  return h(
    "section",
    { class: "card journey-keepsakes" },
    h("h2", null, t("journey-keepsakes")),
    h("ul", null, shelf),
  );
}
