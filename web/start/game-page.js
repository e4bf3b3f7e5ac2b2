// The game page, with what other features add to it. Each helper is a hook, called at every render.

import { useCoachHelp } from "../coach/help.js";
import { useDevices } from "../devices/helper.js";
import { GamePage } from "../game/page.js";
import { journeyHelp } from "../journey/helper.js";
import { useOpponentHelp } from "../opponents/helper.js";
import { h } from "../vendor/preact/index.js";

/** After a captain's challenge the journey leads on, not the ladder. @type {import("../game/help.js").Helper} */
function useWayOn(table) {
  const ladder = useOpponentHelp(table);
  return journeyHelp(table) ?? ladder;
}

const HELPERS = [useWayOn, useCoachHelp, useDevices];

/** @param {import("../shell/router.js").PageProps} props */
export function Page(props) {
  return h(GamePage, { ...props, helpers: HELPERS });
}
