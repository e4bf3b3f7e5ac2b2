// A test: what it is, its questions, and how it went.

import { Later, Onward, ToMap, Unloaded } from "../journey/exits.js";
import { placeName } from "../journey/stop.js";
import { showError } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { useSession } from "../shell/session.js";
import { Tale } from "../story/tale.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Question } from "./question.js";

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ params: [test = "placement"] }) {
  const { profile } = useSession();
  const path = { id: profile.id, test };
  const { data, error, reload } = useLoad(
    (signal) => api("GET /api/profiles/{id}/journey/tests/{test}", { path, signal }),
    [profile.id, test],
  );
  if (!data || error) return h(Unloaded, { error, reload });
  const { bar, question, marks, outcome, land, revise } = data;
  if (question) return h(Question, { path, test: data, number: question, onNext: reload });

  /** @param {string} id @param {string} kind */
  const sit = (id, kind) =>
    h(Button, {
      key: id,
      icon: outcome ? "retry" : "play",
      label: t(id),
      kind,
      onClick: () =>
        api("POST /api/profiles/{id}/journey/tests/{test}", { path }).then(reload, showError),
    });
  const begin = sit("exam-begin", "primary large");
  if (!bar) {
    const frame = { title: t("journey-placement"), scene: land };
    const placed = { id: "exam-placed", args: { land: placeName(land) } };
    if (outcome)
      return h(Tale, { ...frame, phrases: [placed] }, sit("exam-again", ""), h(Onward, null));
    return h(Tale, { ...frame, phrases: [{ id: "exam-placement-intro" }] }, h(ToMap, null), begin);
  }

  const frame = { title: t("journey-test"), caption: placeName(test), scene: land };
  const later = h(Later, { place: test });
  if (!outcome)
    return h(Tale, { ...frame, phrases: [{ id: "exam-road-intro", args: bar }] }, later, begin);
  const score = { id: "exam-score", args: { ...bar, score: marks.filter(Boolean).length } };
  const note = revise.length > 0 && [
    t("exam-revise"),
    revise.map((lesson) => h(Button, { label: t(`lesson-${lesson}`), href: `#/lesson/${lesson}` })),
  ];
  if (outcome === "not-yet") {
    const phrases = [score, { id: "exam-not-yet", args: bar }];
    return h(Tale, { ...frame, phrases, note }, later, sit("exam-again", "primary large"));
  }
  return h(
    Tale,
    { ...frame, phrases: [score, { id: "exam-passed" }], note },
    sit("exam-again", ""),
    h(Button, {
      icon: "trophy",
      label: t("journey-diploma"),
      kind: "primary large",
      href: `#/diploma/${test}`,
    }),
  );
}
