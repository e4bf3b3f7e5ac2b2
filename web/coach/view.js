import { useSettings } from "../shell/settings.js";

/**
 * How the board faces one player working alone, for whom "across the table" means nothing.
 * @param {import("../wire.js").Side} side
 * @returns {Pick<import("../board/board.js").BoardProps, "view" | "bottom">}
 */
export function useViewFrom(side) {
  const { view } = useSettings();
  return view === "map" ? { view, bottom: "silver" } : { view: "side", bottom: side };
}
