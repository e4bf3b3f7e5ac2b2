import { capitalised, t } from "../words/words.js";

const OWN_ENGINE = "engine";

/** A rung's name in the reader's language. @param {{id: string, name: string}} opponent @returns {string} */
export function opponentName({ id, name }) {
  return id === OWN_ENGINE ? name : capitalised(t(`opponent-${id}`));
}

/** The same, inside a sentence. @param {{id: string, name: string}} opponent @returns {string} */
export function opponentWithin({ id, name }) {
  return id === OWN_ENGINE ? name : t(`opponent-${id}`);
}
