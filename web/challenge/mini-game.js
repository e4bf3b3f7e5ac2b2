// The mini-game that a captain sets, where a whole game cannot be played yet.

import { Portrait } from "../art/figurine.js";
import { ExercisePlayer } from "../lesson/exercise.js";
import { navigate } from "../shell/router.js";
import { useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { api } from "../transport/api.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** @param {{land: string, title: string, piece: string}} props */
export function MiniGame({ land, title, piece }) {
  const path = { id: useSession().profile.id, land };
  const { set } = useSettings();
  return h(
    ExercisePlayer,
    {
      id: land,
      title,
      keepsPlace: true,
      send: (body) =>
        api("POST /api/profiles/{id}/journey/challenges/{land}/steps", { path, body }),
      nextLabel: t("journey-continue"),
      onNext: () => navigate(`#/challenge/${land}`, { replace: true }),
    },
    h("div", { class: "lesson-reminder" }, h(Portrait, { piece, set })),
  );
}
