// A stop of the journey: where it leads, and how it is named and pictured.

import { Portrait } from "../art/figurine.js";
import { Icon } from "../art/icon.js";
import { session } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { h } from "../vendor/preact/index.js";
import { capitalised, t } from "../words/words.js";

/** @typedef {import("../wire.js").StopView} Stop */

const PAGES = {
  scene: "story",
  finale: "story",
  lesson: "lesson",
  challenge: "challenge",
  test: "test",
};
const ICONS = { scene: "book", finale: "ring", lesson: "", challenge: "", test: "trophy" };

export const tellsStory = () => session.value.profile.story;

/** A land or a road; with no story, what it teaches. @param {string} id */
export const placeName = (id) => t(`${tellsStory() ? "place" : "topic"}-${id}`);

/** @param {Stop | null} stop null at the journey's end */
export function stopHref(stop) {
  return stop ? `#/${PAGES[stop.kind]}/${stop.id}` : "#/journey";
}

/** @param {Stop} stop */
export function stopTitle({ kind, id, captain }) {
  if (kind === "lesson") return t(`lesson-${id}`);
  if (kind === "scene") return t(`place-${id}`);
  if (kind === "challenge") return capitalised(t(`opponent-${captain}`));
  return t(id === "placement" ? "journey-placement" : `journey-${kind}`);
}

/** A round picture, as wide as the CSS variable `--size`. @param {{stop: Stop}} props */
export function StopPicture({ stop: { kind, piece } }) {
  const { set } = useSettings();
  if (piece) return h(Portrait, { piece, set });
  return h("span", { class: "portrait emblem" }, h(Icon, { name: ICONS[kind] }));
}
