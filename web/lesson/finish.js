// The end of a lesson: its stars, and the way on.

import { Portrait } from "../art/figurine.js";
import { useSettings } from "../shell/settings.js";
import { play } from "../sound/sounds.js";
import { readAloud } from "../sound/speech.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { h, useEffect } from "../vendor/preact/index.js";
import { say, t } from "../words/words.js";
import { MOST_STARS, Stars, sum } from "./stars.js";

/** @param {{lesson: import("../wire.js").LessonView, onClose: () => void}} props */
export function Finish({ lesson: { piece, following, stars, grade }, onClose }) {
  const { set, speech } = useSettings();
  const won = { id: "lesson-won", args: { count: sum(stars), most: MOST_STARS * stars.length } };
  useEffect(() => {
    play("win");
    if (speech) readAloud([{ id: "lesson-finished" }, won]);
  }, []);

  return h(
    Dialog,
    { title: t("lesson-finished"), onClose },
    h(
      "div",
      { class: "lesson-finish stack" },
      h(Portrait, { piece, set }),
      h(Stars, { count: grade }),
      h("p", null, say(won)),
      following && h("p", null, h("strong", null, t("lesson-following"))),
    ),
    h(Button, {
      icon: "forward",
      label: t(following ? `lesson-${following}` : "lesson-onward"),
      href: following ? `#/lesson/${following}` : "#/journey/next",
      kind: "primary large",
      autofocus: true,
    }),
    h(Button, { icon: "map", label: t("lesson-map"), href: "#/journey" }),
  );
}
