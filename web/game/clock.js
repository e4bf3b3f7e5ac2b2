// A clock's face. The time belongs to the server: this only counts down from its last word.

import { Icon } from "../art/icon.js";
import { play } from "../sound/sounds.js";
import { h, useEffect, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

const LOW_MS = 10_000;

/** @param {number} ms @returns {string} with tenths when time is short */
function clockText(ms) {
  const seconds = Math.floor(ms / 1000);
  const two = (/** @type {number} */ value) => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  if (ms < LOW_MS) return `0:${two(seconds)}.${Math.floor((ms % 1000) / 100)}`;
  return minutes < 60
    ? `${minutes}:${two(seconds)}`
    : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}

/** @param {{ms: number, since: number, running: boolean, paused: boolean, mine: boolean}} props */
export function Clock({ ms, since, running, paused, mine }) {
  const [, tick] = useState(0);
  const left = Math.max(0, running ? ms - (performance.now() - since) : ms);
  const low = left < LOW_MS;

  useEffect(() => {
    if (!running || left === 0) return;
    const timer = setTimeout(() => tick((count) => count + 1), (left % (low ? 100 : 1000)) + 1);
    return () => clearTimeout(timer);
  });
  useEffect(() => {
    if (low && running && mine) play("low-time");
  }, [low]);

  let icon = paused ? "pause" : "clock";
  if (low) icon = left === 0 ? "flag" : "hourglass";
  return h(
    "span",
    {
      class: `clock ${running ? "running" : ""} ${low ? "low" : ""}`,
      role: "timer",
      "aria-label": t("game-clock"),
    },
    h(Icon, { name: icon }),
    clockText(left),
  );
}
