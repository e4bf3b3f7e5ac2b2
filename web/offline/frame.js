// Around every page of the offline app: its progress, its notices, and what may stop it.

import { showError } from "../shell/errors.js";
import { visit } from "../shell/router.js";
import { openSession, session } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { Store, useStore } from "../shell/store.js";
import { condition, conditions } from "../transport/launch.js";
import { FIRST_PLAYER } from "../transport/worker.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Notices } from "./notices.js";
import { Obstacle } from "./obstacle.js";
import { keeping, keepRelease, switching, switchRelease } from "./releases.js";

/** The module's share of the first download. */
const MODULE_SHARE = 0.85;

const state = new Store({ ...condition });
conditions.addEventListener("change", () => state.set({ ...condition }));

const isAtHome = () => ["", "#", "#/"].includes(location.hash);

function switchIfIdle() {
  const isFree = !condition.obstacle && !condition.forgetful && condition.ready;
  if (isFree && isAtHome() && !document.querySelector("dialog[open]")) switchRelease();
}

/** Called once the page has a session, even one that only stands in. */
export async function settleIn() {
  if (session.value.profile.id === FIRST_PLAYER) await openSession().catch(showError);
  switchIfIdle();
  addEventListener("hashchange", switchIfIdle);
  addEventListener("online", keepRelease);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    switchIfIdle();
    keepRelease();
  });
  keepRelease();
}

/** @param {{children?: import("preact").ComponentChildren}} props */
export function Frame({ children }) {
  const { obstacle, ready, loaded } = useStore(state);
  const isKeeping = useStore(keeping) === "keeping";
  useStore(visit);
  useSettings();
  if (useStore(switching)) return progress("offline-switching");
  if (obstacle) return h("main", null, h(Obstacle, { obstacle }));
  // A board has no room to spare.
  const showsProgress = !ready || (isKeeping && isAtHome());
  return [
    children && isAtHome() && h(Notices, null),
    children,
    showsProgress && progress(ready ? "offline-keeping" : "offline-loading", loaded * MODULE_SHARE),
  ];
}

/** @param {string} id @param {number} [value] */
function progress(id, value) {
  return h("label", { class: "card offline-progress" }, t(id), h("progress", { value }));
}
