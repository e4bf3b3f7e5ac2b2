// The end of a lesson: its stars, and the way on.

import { Portrait } from "../art/figurine.js";
import { FIRST_OPPONENT, PlayFirstOpponent } from "../journey/game.js";
import { lessonStars, MOST_STARS, sum } from "../journey/progress.js";
import { Stars } from "../journey/stars.js";
import { useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { play } from "../sound/sounds.js";
import { readAloud } from "../sound/speech.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { h, useEffect } from "../vendor/preact/index.js";
import { say, t } from "../words/words.js";

/** @param {{lesson: import("../wire.js").LessonView, stars: number[], onClose: () => void}} props */
export function Finish({ lesson: { piece, game, following }, stars, onClose }) {
  const { set, speech } = useSettings();
  const { mayCreateGames } = useSession();
  const plays = game && mayCreateGames;
  const won = { id: "lesson-won", args: { count: sum(stars), most: MOST_STARS * stars.length } };
  const next = plays
    ? [{ id: `journey-${following ? "first" : "last"}-game-why` }, { id: "journey-game-help" }]
    : following
      ? [{ id: "lesson-following" }]
      : [];
  useEffect(() => {
    play("win");
    if (speech) readAloud([{ id: "lesson-finished" }, won, ...next]);
  }, []);

  const lead = { kind: "primary large", autofocus: true };
  return h(
    Dialog,
    { title: t("lesson-finished"), onClose },
    h(
      "div",
      { class: "lesson-finish stack" },
      h(Portrait, plays ? { piece: FIRST_OPPONENT.piece } : { piece, set }),
      h(Stars, { count: lessonStars(stars) }),
      h("p", null, say(won)),
      h("p", null, h("strong", null, next.map(say).join(" "))),
    ),
    plays && h(PlayFirstOpponent, lead),
    following &&
      h(Button, {
        icon: "forward",
        label: t(plays ? "lesson-skip-game" : `lesson-${following}`),
        href: `#/lesson/${following}`,
        ...(!plays && lead),
      }),
    h(Button, { icon: "map", label: t("lesson-map"), href: "#/journey" }),
  );
}
