// `#/play`: a game at once. The address gives way to the game's, so Back starts no second one.

import { Failure } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { loadPage } from "../shell/router.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { startGame, wishesIn } from "./create.js";

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ query }) {
  const { error } = useLoad(
    () => Promise.all([startGame(wishesIn(query), { replace: true }), loadPage("game")]),
    [],
  );
  if (!error) return h("div", { class: "page" });
  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, t("shell-trouble")),
    h(Failure, { error }),
    h(Button, { icon: "home", label: t("shell-home"), href: "#/", kind: "primary large" }),
  );
}
