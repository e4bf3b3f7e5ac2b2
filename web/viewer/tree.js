// A recorded game's tree of moves. Nodes are known by their index; 0 is the start.

/** @typedef {import("../wire.js").RecordNode} Node */

export class Tree {
  /** @param {Node[]} nodes */
  constructor(nodes) {
    this.nodes = nodes;
    /** What may follow each node, its main line first. @type {number[][]} */
    this.children = nodes.map(() => []);
    for (const [index, { parent }] of nodes.entries()) {
      if (parent !== null) this.children[parent].push(index);
    }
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
    let end = at;
    while (this.next(end) !== end) end = this.next(end);
    return end;
  }

  /** The moves that lead to a node, in order. @param {number} at */
  path(at) {
    const path = [];
    for (let step = at; step > 0; step = this.previous(step)) path.push(step);
    return path.reverse();
  }

  /** The move of the game that a node's variation replaces, or null on the main line. @param {number} at */
  replaced(at) {
    const first = this.path(at).find((step) => this.next(this.previous(step)) !== step);
    return first === undefined ? null : this.next(this.previous(first));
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
    const own = this.path(at).findLast((step) => this.turn(step).side === side);
    return own === undefined ? null : this.nodes[own].clockMs;
  }

  /** The way to a node as a game could have it: from the start, or from its last null move. @param {number} at */
  playable(at) {
    const path = this.path(at);
    const pass = path.findLastIndex((step) => !this.nodes[step].uci);
    const moves = path.slice(pass + 1).flatMap((step) => this.nodes[step].uci ?? []);
    return { fen: this.nodes[path[pass] ?? 0].fen, moves };
  }
}
