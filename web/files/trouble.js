import { Failure } from "../shell/errors.js";
import { isLasting } from "../transport/error.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** A page whose file or game cannot be shown. @param {{error: unknown, retry: () => void}} props */
export function FileTrouble({ error, retry }) {
  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, t("shell-trouble")),
    h(Failure, { error, retry: isLasting(error) ? undefined : retry }),
    h(Button, { icon: "folder", label: t("files-title"), href: "#/open", kind: "primary large" }),
  );
}
