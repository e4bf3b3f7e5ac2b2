// Whether this device shows a game turned round. It stays so when the players come back to the
// game, and in its rematch.

import { useLayoutEffect, useRef, useState } from "../vendor/preact/index.js";

const KEY = "anneau-flipped";
const MOST_KEPT = 50;

/** A whole id would let whoever reads it watch the game. @param {string} id */
const markOf = (id) => id.slice(0, 12);

function flippedGames() {
  try {
    return localStorage.getItem(KEY)?.split(" ") ?? [];
  } catch {
    return [];
  }
}

/** @param {string} id @param {boolean} flipped */
function remember(id, flipped) {
  const others = flippedGames().filter((mark) => mark !== markOf(id));
  try {
    localStorage.setItem(
      KEY,
      [...others, ...(flipped ? [markOf(id)] : [])].slice(-MOST_KEPT).join(" "),
    );
  } catch {
    // With storage refused, it lasts as long as the page.
  }
}

/** @param {import("../wire.js").GameView} game */
export function useFlip({ id, rematch }) {
  const [flipped, setFlipped] = useState(() => flippedGames().includes(markOf(id)));
  const known = useRef(rematch);
  useLayoutEffect(() => {
    if (rematch && rematch !== known.current) remember(rematch, flipped);
  }, [rematch]);
  function flip() {
    remember(id, !flipped);
    setFlipped(!flipped);
  }
  return /** @type {const} */ ([flipped, flip]);
}
