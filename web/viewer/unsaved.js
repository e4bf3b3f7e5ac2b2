// Words that are typed and not saved yet. A page that is closing cannot wait for an answer, so the
// browser keeps them until it has one, or until the game is next opened.

import { onDevice } from "../shell/belongings.js";
import { session } from "../shell/session.js";

/**
 * @typedef {object} Note
 * @property {(string | null)[]} moves those that lead to its node
 * @property {import("../wire.js").Edit} edit
 */

/** After this, a game that has changed was written on elsewhere, and those words are the later. */
const FRESH_MS = 24 * 60 * 60 * 1000;

export class Unsaved {
  /** By field. @type {Map<string, Note>} */
  #notes = new Map();
  #player = session.value.profile.id;
  #key = "";
  #revision = "";

  /** Follows a game, whose name changes when it is first kept. @param {string} game @param {string} revision */
  about(game, revision) {
    const key = `unsaved-${game}`;
    const before = this.#key;
    [this.#key, this.#revision] = [key, revision];
    if (this.#notes.size === 0) return;
    onDevice.set(before, null, this.#player);
    this.#write();
  }

  /** What an earlier page left. @returns {[string, Note][]} */
  left() {
    const found = onDevice.get(this.#key, this.#player);
    if (found?.revision === this.#revision || Date.now() - found?.at < FRESH_MS) return found.notes;
    this.#write();
    return [];
  }

  /** @param {string} field @param {Note} note */
  hold(field, note) {
    this.#notes.set(field, note);
    this.#write();
  }

  /** Unless she has typed more since. @param {string} field @param {Note} note */
  release(field, note) {
    if (this.#notes.get(field) === note) this.#notes.delete(field);
    this.#write();
  }

  #write() {
    const kept = { notes: [...this.#notes], revision: this.#revision, at: Date.now() };
    onDevice.set(this.#key, kept.notes.length > 0 ? kept : null, this.#player);
  }
}
