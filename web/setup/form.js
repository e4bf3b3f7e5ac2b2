// What the forms of a new game share, on one device or two.

import { inVisit } from "../shell/belongings.js";
import { Failure } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h, useEffect, useRef, useState } from "../vendor/preact/index.js";
import { firstChoices, wishesOf } from "./choices.js";
import { Clocks, Coaching, Odds, StartingPosition } from "./options.js";

/** @typedef {import("./choices.js").Choices} Choices */

/** They are kept with this entry of the history, for a reload or Back. @param {Choices} choices */
function keep(choices) {
  try {
    inVisit.set("choices", choices);
  } catch {
    // Safari rations these, and the next change keeps them all.
  }
}

/**
 * @param {URLSearchParams} query
 * @param {(wishes: import("../wire.js").GameWishes) => Promise<void>} create
 * @param {{guest?: boolean}} [other] the second seat is for someone who will give their own name
 */
export function useSetupForm(query, create, { guest = false } = {}) {
  const { profile } = useSession();
  const { club } = useSettings();
  const [choices, setChoices] = useState(
    /** @returns {Choices} */ () => inVisit.get("choices") ?? firstChoices(query),
  );
  useEffect(() => keep(choices), [choices]);
  const [attempt, setAttempt] = useState(/** @type {{busy?: boolean, error?: unknown}} */ ({}));
  const opponent = guest ? null : choices.opponent;
  const { data } = useLoad(
    (signal) =>
      api("GET /api/games/usual", { query: { opponent: opponent ?? undefined, guest }, signal }),
    [opponent, profile.id, club],
  );
  // The last answer stands while the next one comes, so that no field blinks.
  const usual = useRef(data);
  usual.current = data ?? usual.current;
  const seats = choices.seats.map((seat, i) => {
    const { name = "", coach = {} } =
      (i === 0 ? usual.current?.player : usual.current?.other) ?? {};
    return { name, coach, ...seat, computer: i === 1 && !!opponent };
  });

  /** @param {Partial<Choices>} change */
  function choose(change) {
    setAttempt(({ busy }) => ({ busy }));
    setChoices((before) => ({ ...before, ...change }));
  }

  /** @param {number} index @param {Partial<import("./choices.js").Seat>} change */
  function onChange(index, change) {
    setAttempt(({ busy }) => ({ busy }));
    setChoices((before) => ({
      ...before,
      seats: before.seats.map((seat, i) => (i === index ? { ...seat, ...change } : seat)),
    }));
  }

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    if (attempt.busy) return;
    setAttempt({ busy: true });
    const named = choices.seats.map((seat, i) => ({
      ...seat,
      name: usual.current ? seats[i].name : seat.name,
    }));
    create(wishesOf({ ...choices, seats: named, opponent })).catch((error) =>
      setAttempt({ error }),
    );
  }

  /**
   * The options, and the button that submits.
   * @param {string[]} labels the players' names @param {{icon: string, label: string}} button
   */
  const ending = (labels, button) => [
    h(
      "div",
      { class: "card setup-options" },
      h(Clocks, { seats, labels, onChange, usual: usual.current?.clocks ?? [], open: club }),
      [Odds, Coaching].map((option) => h(option, { seats, labels, onChange })),
      h(StartingPosition, {
        fen: choices.fen ?? "",
        played: choices.moves.length,
        onChange: (fen) => choose({ fen, moves: [] }),
      }),
    ),
    h(
      "div",
      { class: "setup-start stack" },
      !!attempt.error && h(Failure, { error: attempt.error }),
      h(Button, { ...button, kind: "primary large", type: "submit" }),
    ),
  ];

  return { choices, seats, choose, onChange, onSubmit, ending };
}
