// In a sibling's game, the screen becomes hers before anything is done in it.

import { Handover } from "../shell/handover.js";
import { useSession } from "../shell/session.js";
import { h, useState } from "../vendor/preact/index.js";

/** @param {import("../wire.js").GameView} game */
export function useOwner({ belongsTo }) {
  const { profile, profiles } = useSession();
  // Just after a handover, the state is still the one that was sent to him.
  const sibling = profiles.find(({ id }) => id === belongsTo && id !== profile.id);
  const [asked, setAsked] = useState(
    /** @type {{resolve: (yes: boolean) => void} | null} */ (null),
  );

  /** @param {boolean} yes */
  function answer(yes) {
    setAsked(null);
    asked?.resolve(yes);
  }

  return {
    isSiblings: !!sibling,
    /** @returns {Promise<boolean>} */
    mayAct: async () => !sibling || new Promise((resolve) => setAsked({ resolve })),
    handover:
      asked &&
      sibling &&
      h(Handover, {
        profile: sibling,
        why: "game-handover",
        onDone: () => answer(true),
        onClose: () => answer(false),
      }),
  };
}
