// A page of the story book: a picture with figurines on it, someone's words, and the way on.

import { Figurine, Portrait } from "../art/figurine.js";
import { OWL, sceneUrl } from "../art/story.js";
import { tellsStory } from "../journey/stop.js";
import { useSettings } from "../shell/settings.js";
import { readAloud, stopReading, useCanSpeak } from "../sound/speech.js";
import { Button } from "../ui/button.js";
import { h, useEffect } from "../vendor/preact/index.js";
import { say, t } from "../words/words.js";

/** @typedef {import("preact").ComponentChildren} Children */

const BEARER = "silver-bishop";
/** Who walks beside the Ring's bearer, and who meets him. @type {Record<string, string[]>} */
const COMPANY = {
  shire: ["silver-king", "silver-pawn"],
  "old-forest": ["silver-rook", "silver-pawn"],
  bree: ["silver-pawn", "silver-knight"],
  weathertop: ["silver-knight", "silver-king"],
  trollshaws: ["silver-knight", "silver-pawn"],
  rivendell: ["silver-king", "silver-queen"],
  first: ["silver-knight", "silver-queen"],
  caradhras: ["silver-rook", "silver-pawn"],
  moria: ["silver-king", "silver-rook"],
  lothlorien: ["silver-knight", "silver-queen"],
  anduin: ["silver-knight", "silver-rook"],
  rohan: ["silver-knight", "silver-king"],
  second: ["silver-knight", "silver-rook"],
  fangorn: ["silver-king", "silver-pawn"],
  isengard: ["silver-king", "silver-knight"],
  gondor: ["silver-knight", "silver-rook"],
  marshes: ["silver-pawn", "silver-pawn"],
  mordor: ["silver-pawn", "bronze-king"],
  third: ["silver-king", "bronze-pawn"],
};

/** @param {{scene: string, captain?: string, children?: Children}} props */
function Picture({ scene, captain, children }) {
  const [companion, other] = COMPANY[scene];
  // The bearer's figurine holds the Ring, which the last finale has melted.
  const bearer = scene === "third" ? "silver-knight" : BEARER;
  const cast = { companion, bearer, [captain ? "captain" : "other"]: captain ?? other };
  return h(
    "div",
    { class: "tale-picture" },
    h("img", { src: sceneUrl(scene), alt: "" }),
    Object.entries(cast).map(([part, piece]) =>
      h("span", { key: part, class: `tale-figure ${part}` }, h(Figurine, { piece })),
    ),
    children,
  );
}

/**
 * @param {object} props
 * @param {string} props.title
 * @param {string} [props.caption]
 * @param {string} props.scene a land, or a road for its finale. The classic set shows none.
 * @param {string} [props.captain] his piece: he stands in the picture, and speaks in the owl's place
 * @param {Children} [props.prize] laid over the picture
 * @param {import("../words/words.js").Phrase[]} props.phrases
 * @param {Children} [props.note] under the words
 * @param {Children} [props.children] the buttons
 */
export function Tale({ title, caption, scene, captain, prize, phrases, note, children }) {
  const { speech } = useSettings();
  const canSpeak = useCanSpeak();
  const story = tellsStory();
  const text = phrases.map(say).join(" ");
  useEffect(() => {
    if (speech && canSpeak) readAloud(phrases);
    return stopReading;
  }, [text, canSpeak]);

  return h(
    "div",
    { class: `page tale ${story ? "pictured" : ""}` },
    h(
      "div",
      { class: "tale-title" },
      h("h1", null, title),
      caption && h("p", { class: "soft" }, caption),
    ),
    story && h(Picture, { scene, captain }, prize),
    h(
      "div",
      { class: "card tale-words" },
      captain && story
        ? h(Portrait, { piece: captain })
        : h("img", { class: "figurine", src: OWL, alt: "" }),
      canSpeak &&
        h(Button, {
          icon: "speak",
          label: t("board-read"),
          kind: "quiet round",
          onClick: () => readAloud(phrases),
        }),
      h("p", { role: "status" }, text),
      note && h("div", { class: "tale-note" }, note),
    ),
    h("div", { class: "tale-ways" }, children),
  );
}
