import { ApiError } from "../shell/api.js";
import { Failure } from "../shell/errors.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** A page whose file or game cannot be shown. @param {{error: unknown, retry: () => void}} props */
export function FileTrouble({ error, retry }) {
  const lasting = error instanceof ApiError && [400, 404, 422].includes(error.status);
  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, t("shell-trouble")),
    h(Failure, { error, retry: lasting ? undefined : retry }),
    h(Button, { icon: "folder", label: t("files-title"), href: "#/open", kind: "primary large" }),
  );
}
