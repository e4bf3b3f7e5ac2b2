// The scene that opens a land, or a road's finale.

import { Onward, ToMap, Unloaded } from "../journey/exits.js";
import { placeName, tellsStory } from "../journey/stop.js";
import { useLoad } from "../shell/load.js";
import { useSession } from "../shell/session.js";
import { api } from "../transport/api.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Tale } from "./tale.js";

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ params: [place = "shire"] }) {
  const { id } = useSession().profile;
  const { data, error, reload } = useLoad(
    (signal) =>
      api("POST /api/profiles/{id}/journey/scenes/{place}", { path: { id, place }, signal }),
    [id, place],
  );
  if (!data) return h(Unloaded, { error, reload });
  const told = tellsStory() ? `story-${place}` : "journey-no-story";
  return h(
    Tale,
    {
      title: placeName(place),
      caption: tellsStory() ? t(`topic-${place}`) : "",
      scene: place,
      phrases: [{ id: told }],
    },
    h(ToMap, null),
    h(Onward, null),
  );
}
