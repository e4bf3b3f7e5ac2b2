// A recorded game's tree of moves. Nodes are known by their index; 0 is the start.

/** @typedef {import("../wire.js").RecordNode} Node */

export class Tree {
  /** @param {Node[]} nodes */
  constructor(nodes) {
    this.nodes = nodes;
    /** What may follow each node, its main line first. @type {number[][]} */
    this.children = nodes.map(() => []);
    /** The move of the game that each node's variation replaces. @type {(number | null)[]} */
    this.replacing = [null];
    for (const [index, { parent }] of nodes.entries()) {
      if (parent === null) continue;
      const [main] = this.children[parent];
      this.replacing.push(this.replacing[parent] ?? main ?? null);
      this.children[parent].push(index);
    }
    /** The end of each node's line, so that a step costs the same in any game. */
    this.ends = nodes.map((_, index) => index);
    for (let at = nodes.length - 1; at >= 0; at--) this.ends[at] = this.ends[this.next(at)];
  }

  /** @param {number} at */
  previous(at) {
    return this.nodes[at].parent ?? at;
  }

  /** @param {number} at */
  next(at) {
    return this.children[at][0] ?? at;
  }

  /** The end of the line that goes through a node. @param {number} at */
  last(at) {
    return this.ends[at];
  }

  /** The moves that lead to a node, in order. @param {number} at @param {number} [most] the last ones */
  path(at, most = Number.POSITIVE_INFINITY) {
    const path = [];
    for (let step = at; step > 0 && path.length < most; step = this.previous(step)) path.push(step);
    return path.reverse();
  }

  /** The nodes that these moves lead through, as far as the tree has them. @param {(string | null)[]} moves */
  follow(moves) {
    const path = [0];
    for (const move of moves) {
      const next = this.after(path[path.length - 1], move);
      if (next === undefined) break;
      path.push(next);
    }
    return path;
  }

  /** @param {number} at @param {string | null} uci */
  after(at, uci) {
    return this.children[at].find((child) => this.nodes[child].uci === uci);
  }

  /** Where another tree's node is here, or else the last one on the way. @param {Tree} other @param {number} at */
  find(other, at) {
    const [ours, theirs] = [this.nodes[at], other.nodes[at]];
    if (ours?.fen === theirs.fen && ours.parent === theirs.parent) return at;
    return this.follow(other.path(at).map((step) => other.nodes[step].uci)).pop() ?? 0;
  }

  /** The move of the game that a node's variation replaces, or null on the main line. @param {number} at */
  replaced(at) {
    return this.replacing[at];
  }

  /** Who played a move, and its number. @param {number} at */
  turn(at) {
    const [, letter, , , , number] = this.nodes[this.previous(at)].fen.split(" ");
    /** @type {import("../wire.js").Side} */
    const side = letter === "w" ? "silver" : "bronze";
    return { side, number: Number(number), label: number + (letter === "w" ? "." : "…") };
  }

  /** A move in English letters, with its signs: `Nf3!? ±`. @param {number} at */
  signed(at) {
    const { san, glyphs } = this.nodes[at];
    const signs = glyphs.map(({ number, sign }) => {
      return number >= 1 && number <= 6 ? sign : ` ${sign ?? `$${number}`}`;
    });
    return { san, signs: signs.join("") };
  }

  /** The time that an army had left at a node, if the file says. @param {number} at @param {string} side */
  clock(at, side) {
    const own = this.path(at, 2).find((step) => this.turn(step).side === side);
    return own === undefined ? null : this.nodes[own].clockMs;
  }

  /** The way to a node as a game could have it: from the start, or from its last null move. @param {number} at @param {number} [most] */
  playable(at, most) {
    const path = this.path(at, most);
    const pass = path.findLastIndex((step) => !this.nodes[step].uci);
    const moves = path.slice(pass + 1).flatMap((step) => this.nodes[step].uci ?? []);
    return { fen: this.nodes[path[pass] ?? this.previous(path[0] ?? 0)].fen, moves };
  }
}
