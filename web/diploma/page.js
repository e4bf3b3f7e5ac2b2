// A road's diploma, which prints on one sheet.

import { Figurine } from "../art/figurine.js";
import { Keepsake, OWL, RING } from "../art/story.js";
import { Onward, ToMap, Unloaded } from "../journey/exits.js";
import { placeName, tellsStory } from "../journey/stop.js";
import { useLoad } from "../shell/load.js";
import { useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** Who stands on each side of it. @type {Record<string, string[]>} */
const SUPPORTERS = {
  first: ["silver-pawn", "silver-bishop"],
  second: ["silver-knight", "silver-rook"],
  third: ["silver-king", "silver-queen"],
};

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ params: [road = "first"] }) {
  const { profile } = useSession();
  const { data, error, reload } = useLoad(
    (signal) =>
      api("GET /api/profiles/{id}/journey/diplomas/{road}", {
        path: { id: profile.id, road },
        signal,
      }),
    [profile.id, road],
  );
  if (!data) return h(Unloaded, { error, reload });
  if (data.passedAt === null) {
    return h(
      "div",
      { class: "page narrow" },
      h("h1", null, t("diploma-title")),
      h("p", { class: "card" }, t("diploma-not-yet")),
      h(ToMap, { kind: "primary large" }),
    );
  }
  return h(
    "div",
    { class: "page diploma-page" },
    h(Diploma, { ...data, passedAt: data.passedAt, road, name: profile.name }),
    h(
      "div",
      { class: "row diploma-ways" },
      h(Button, {
        icon: "print",
        label: t("diploma-print"),
        kind: "large",
        onClick: () => print(),
      }),
      h(Onward, null),
    ),
  );
}

/** With no name, a line is left to write it on. @param {import("../wire.js").DiplomaView & {passedAt: number, road: string, name: string}} props */
function Diploma({ road, name, passedAt, score, count, keepsakes }) {
  const { set, lang } = useSettings();
  const story = tellsStory();
  const date = new Date(passedAt).toLocaleDateString(lang, { dateStyle: "long" });
  return h(
    "article",
    { class: `diploma ${road}` },
    h("img", { class: "diploma-seal", src: story ? RING : OWL, alt: "" }),
    h("h1", null, t("diploma-title")),
    h("h2", null, placeName(road)),
    h("p", { class: "diploma-name" }, h("bdi", null, name)),
    h("p", { class: "diploma-deed" }, t(`diploma-${road}`)),
    h(
      "p",
      { class: "diploma-keepsakes" },
      story && keepsakes.map((land) => h(Keepsake, { land, alt: t(`keepsake-${land}`) })),
    ),
    h("p", { class: "diploma-small" }, t("diploma-score", { score, count }), h("br", null), date),
    h("p", { class: "diploma-signed" }, h("img", { src: OWL, alt: "" }), t("diploma-signed")),
    SUPPORTERS[road].map((piece, i) =>
      h(
        "span",
        { class: `diploma-supporter ${i ? "right" : "left"}` },
        h(Figurine, { piece, set }),
      ),
    ),
  );
}
