import { t } from "../words/words.js";

/** "10 min", or "3+2" as clubs write an increment. @param {import("../wire.js").TimeControl} clock */
export function paceName({ initialMs, incrementMs = 0 }) {
  const minutes = initialMs / 60_000;
  return incrementMs ? `${minutes}+${incrementMs / 1000}` : t("setup-time-of", { count: minutes });
}

/** The same for equal clocks, in any language. @param {import("../wire.js").TimeControl} clock */
export function paceKey({ initialMs, incrementMs = 0 }) {
  return `${initialMs}+${incrementMs}`;
}
