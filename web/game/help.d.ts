// What another feature may add to the game page. `start/game-page.js` lists those that do.

import type { Picture } from "../board/drawing.js";
import type { Phrase } from "../words/words.js";
import type { Action } from "./actions.js";
import type { Table } from "./table.js";

export interface Help {
  /** Awaited before a legal move is sent; false takes the move back. */
  guard?: (uci: string) => Promise<boolean>;
  /** A button under the coach. */
  action?: Action | null;
  /** Another, shown when nothing more pressing needs its place. */
  aside?: Action | null;
  /** Buttons in the game's menu. */
  menu?: Action[];
  /** Drawn when the coach draws nothing. */
  picture?: Picture | null;
  /** Said after the usual words. */
  phrases?: Phrase[];
}

export type Helper = (table: Table) => Help;
