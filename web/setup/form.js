// What the forms of a new game share, on one device or two.

import { Failure } from "../shell/errors.js";
import { useSession } from "../shell/session.js";
import { Button } from "../ui/button.js";
import { h, useState } from "../vendor/preact/index.js";
import { initialSetup } from "./choices.js";
import { Clocks, Coaching, Odds, StartingPosition } from "./options.js";

/** @typedef {import("./choices.js").Setup} Setup */

/** @param {URLSearchParams} query @param {(setup: Setup) => Promise<void>} create */
export function useSetupForm(query, create) {
  const { profile } = useSession();
  const [setup, setSetup] = useState(() => initialSetup(query, profile));
  const [attempt, setAttempt] = useState(/** @type {{busy?: boolean, error?: unknown}} */ ({}));

  /** @param {number} index @param {Partial<import("./choices.js").Seat>} change */
  const onChange = (index, change) =>
    setSetup((before) => ({
      ...before,
      seats: before.seats.map((seat, i) => (i === index ? { ...seat, ...change } : seat)),
    }));

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    if (attempt.busy) return;
    setAttempt({ busy: true });
    create(setup).catch((error) => setAttempt({ error }));
  }

  /**
   * The options, and the button that submits.
   * @param {string[]} labels the players' names @param {{icon: string, label: string}} button
   */
  const ending = (labels, button) => [
    h(
      "div",
      { class: "card setup-options" },
      [Clocks, Odds, Coaching].map((option) => h(option, { seats: setup.seats, labels, onChange })),
      h(StartingPosition, {
        fen: setup.fen,
        played: setup.moves.length,
        onChange: (fen) => setSetup({ ...setup, fen, moves: [] }),
      }),
    ),
    h(
      "div",
      { class: "setup-start stack" },
      !!attempt.error && h(Failure, { error: attempt.error }),
      h(Button, { ...button, kind: "primary large", type: "submit" }),
    ),
  ];

  return { setup, setSetup, onChange, onSubmit, ending };
}
