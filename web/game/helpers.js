// What other features add to the game page. Each helper is a hook, called at every render.

import { useCoachHelp } from "../coach/help.js";
import { useDevices } from "../devices/helper.js";
import { useJourneyHelp } from "../journey/helper.js";
import { useOpponentHelp } from "../opponents/helper.js";

/**
 * @typedef {object} Help
 * @property {(uci: string) => Promise<boolean>} [guard] awaited before a legal move is sent;
 *   false takes the move back
 * @property {import("./actions.js").Action | null} [action] a button under the coach
 * @property {import("./actions.js").Action[]} [menu] buttons in the game's menu
 * @property {import("../board/drawing.js").Picture | null} [picture] drawn when the coach draws nothing
 * @property {import("../words/words.js").Phrase[]} [phrases] said after the usual words
 */

/** @type {((table: import("./table.js").Table) => Help)[]} */
export const HELPERS = [useJourneyHelp, useOpponentHelp, useCoachHelp, useDevices];
