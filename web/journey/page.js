// The journey: the next stop, and one road's map and lands. `#/journey/next` opens that stop.

import { Portrait } from "../art/figurine.js";
import { Icon } from "../art/icon.js";
import { playerName } from "../shell/identity.js";
import { useLoad } from "../shell/load.js";
import { usePlace } from "../shell/place.js";
import { navigate } from "../shell/router.js";
import { useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h, useEffect } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Unloaded } from "./exits.js";
import { Keepsakes, Lands } from "./lands.js";
import { JourneyMap } from "./map.js";
import { placeName, StopPicture, stopHref, stopTitle, tellsStory } from "./stop.js";

/** @typedef {import("../wire.js").NextStop} Next */

/** @param {Next} next */
const nextHref = ({ welcome, stop }) => (welcome ? "#/welcome" : stopHref(stop));

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ params: [part] }) {
  return h(part === "next" ? ToNextStop : Journey, null);
}

function ToNextStop() {
  const { id } = useSession().profile;
  const { data, error, reload } = useLoad(
    (signal) => api("GET /api/profiles/{id}/journey/next", { path: { id }, signal }),
    [id],
  );
  useEffect(() => data && navigate(nextHref(data), { replace: true }), [data]);
  return h(Unloaded, { error, reload });
}

function Journey() {
  const { profile, profiles } = useSession();
  const [chosen, choose] = usePlace("road");
  const { data, error, reload } = useLoad(
    (signal) => api("GET /api/profiles/{id}/journey", { path: { id: profile.id }, signal }),
    [profile.id, profile.story],
  );
  if (!data) return h(Unloaded, { error, reload });

  const { roads, next, stars, mostStars } = data;
  const [road] = [chosen, next.stop?.road, roads[0].id].flatMap((id) =>
    roads.filter((other) => other.id === id),
  );
  const name = playerName(profile);
  return h(
    "div",
    { class: "page journey" },
    h(
      "div",
      { class: "journey-top" },
      h("h1", null, t("journey-title")),
      profiles.length > 1 &&
        h(Button, {
          icon: "players",
          label: name,
          href: "#/players",
          "aria-label": t("journey-who", { name }),
        }),
      h(
        "p",
        { class: "badge" },
        h(Icon, { name: "star", class: "earned" }),
        t("journey-stars", { count: stars, most: mostStars }),
      ),
    ),
    h(NextStep, next),
    h(
      "div",
      { class: "journey-roads", role: "group", "aria-label": t("journey-roads") },
      roads.map(({ id, test }) =>
        h(Button, {
          icon: test.done ? "trophy" : undefined,
          label: placeName(id),
          "aria-pressed": id === road.id,
          onClick: () => choose(id),
        }),
      ),
    ),
    tellsStory() && [h(JourneyMap, { road, next: next.stop }), h(Keepsakes, { roads })],
    h(Lands, { road }),
    h(Button, {
      icon: "compass",
      label: t("journey-placement-offer"),
      kind: "quiet",
      href: "#/test/placement",
    }),
  );
}

/** @param {Next} next */
function NextStep(next) {
  const { set } = useSettings();
  const { stop, welcome } = next;
  const place = stop?.land ?? stop?.road;
  const caption = stop?.kind === "scene" ? t(`topic-${place}`) : place && placeName(place);
  const way = stop
    ? {
        icon: "play",
        label: t(welcome ? "journey-start" : "journey-continue"),
        href: nextHref(next),
      }
    : { icon: "ladder", label: t("journey-opponents"), href: "#/opponents" };
  return h(
    "section",
    { class: "card journey-next" },
    stop ? h(StopPicture, { stop }) : h(Portrait, { piece: "silver-king", set }),
    h(
      "div",
      null,
      h("h2", null, stop ? stopTitle(stop) : t("journey-done")),
      h("p", { class: "soft" }, stop ? caption : t("journey-done-why")),
    ),
    h(Button, { ...way, kind: "primary large" }),
  );
}
