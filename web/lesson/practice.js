// One exercise at a time: sends each step to be judged, and acts out the answer.

import { readPlacement } from "../board/placement.js";
import { explainError } from "../shell/errors.js";
import { motionAllowed } from "../shell/settings.js";
import { Store } from "../shell/store.js";
import { play } from "../sound/sounds.js";
import { api } from "../transport/api.js";

/**
 * @typedef {import("../wire.js").ExerciseView} ExerciseView
 * @typedef {import("../wire.js").SceneView} SceneView
 * @typedef {import("../wire.js").JudgedStep} JudgedStep
 * @typedef {import("../board/coach.js").Saying} Saying
 *
 * @typedef {object} Shown
 * @property {number} number the exercise, from 1; 0 is the introduction
 * @property {"reading" | "playing" | "watching" | "mistaken" | "solved"} phase
 * @property {SceneView} scene
 * @property {Saying} saying
 * @property {ExerciseView} [view]
 * @property {number} steps those that stood
 * @property {boolean} helped by a wrong try or a shown answer, which costs a star
 * @property {number} hints asked for since the last step that stood
 * @property {number} slips made since then
 * @property {number[]} stars the best so far, by exercise
 */

/** Between two moves that the player only watches. */
const BEAT_MS = 650;
export const SLIPS_BEFORE_HELP = 2;
const FRESH = { steps: 0, helped: false, hints: 0, slips: 0 };

export class Practice {
  /** @type {string[]} */
  #steps = [];
  /** The exercise that was left for the introduction. */
  left = 0;
  /** Grows when the player turns to something else, which ends whatever was under way. */
  #epoch = 0;
  /** Quick taps are judged in order. */
  #queue = Promise.resolve();
  #serial = 0;

  /** @param {import("../wire.js").LessonView} lesson @param {string} profile */
  constructor(lesson, profile) {
    this.lesson = lesson;
    this.path = { id: profile, lesson: lesson.id };
    const shown = { ...this.#introduction(), ...FRESH, stars: lesson.stars };
    this.store = new Store(/** @type {Shown} */ (shown));
  }

  /** @returns {Pick<Shown, "number" | "phase" | "scene" | "saying" | "view">} */
  #introduction() {
    const { scene, introduction } = this.lesson;
    return { number: 0, phase: "reading", scene, saying: introduction, view: undefined };
  }

  /** @param {Partial<Shown>} change */
  #show(change) {
    const saying = change.saying && { saying: { ...change.saying, serial: ++this.#serial } };
    this.store.set({ ...this.store.value, ...change, ...saying });
  }

  /** @param {number} number @param {string[]} steps @returns {Promise<ExerciseView | undefined>} */
  async #ask(number, steps) {
    const epoch = this.#epoch;
    const { helped } = this.store.value;
    try {
      const view = await api("POST /api/profiles/{id}/lessons/{lesson}/{number}", {
        path: { ...this.path, number },
        body: { steps, helped },
      });
      return epoch === this.#epoch ? view : undefined;
    } catch (error) {
      if (epoch === this.#epoch) this.#show({ saying: { ...explainError(error), tone: "danger" } });
    }
  }

  /**
   * Shows scenes one after the other.
   * @param {SceneView[]} scenes
   * @param {boolean} slowly even when motion is off, since the moves are the lesson
   * @returns {Promise<boolean>} false when interrupted
   */
  async #actOut(scenes, slowly) {
    const epoch = this.#epoch;
    for (const [i, scene] of scenes.entries()) {
      if (i > 0 && (slowly || motionAllowed())) await new Promise((go) => setTimeout(go, BEAT_MS));
      if (epoch !== this.#epoch) return false;
      if (scene.lastMove) play(soundOf(this.store.value.scene, scene));
      this.#show({ scene });
    }
    return true;
  }

  close() {
    this.#epoch++;
  }

  /** @param {number} number an exercise to begin afresh, or 0 for the introduction */
  async open(number) {
    this.#epoch++;
    this.left = this.store.value.number;
    if (number === 0) return this.#show(this.#introduction());
    const view = await this.#ask(number, []);
    if (!view?.question) return;
    // A step sent meanwhile belongs to the board that is going away.
    this.#epoch++;
    this.#steps = [];
    const scene = view.prelude ?? view.scene;
    const phase = view.prelude ? "watching" : "playing";
    this.#show({ number, view, scene, phase, saying: view.question, ...FRESH });
    if (view.prelude && (await this.#actOut([scene, view.scene], false))) {
      this.#show({ phase: "playing" });
    }
  }

  /** @param {string} step a move, a square or a choice */
  take(step) {
    const epoch = this.#epoch;
    this.#queue = this.#queue.then(async () => {
      const { number, phase } = this.store.value;
      if (epoch !== this.#epoch || phase !== "playing") return;
      const view = await this.#ask(number, [...this.#steps, step]);
      if (!view?.judged) return;
      const { verdict } = view.judged;
      if (verdict === "onward" || verdict === "solved") {
        this.#steps.push(step);
        await this.#advance(view, view.judged);
      } else this.#correct(view, view.judged);
    });
    return this.#queue;
  }

  /** @param {ExerciseView} view @param {JudgedStep} judged */
  async #advance(view, { scenes, explanation }) {
    this.#show({ steps: this.#steps.length, ...(scenes.length > 1 && { phase: "watching" }) });
    if (!(await this.#actOut(scenes, false))) return;
    if (!view.stars) {
      if (view.input === "tap") play("star");
      return this.#show({ view, phase: "playing", saying: explanation, hints: 0, slips: 0 });
    }
    const { number, stars } = this.store.value;
    play("star");
    this.#show({
      view,
      phase: "solved",
      saying: { ...explanation, tone: "good" },
      stars: stars.map((best, i) => (i === number - 1 ? Math.max(best, view.stars ?? 0) : best)),
    });
  }

  /** @param {ExerciseView} view @param {JudgedStep} judged */
  #correct(view, { verdict, scenes, explanation }) {
    const slips = this.store.value.slips + 1;
    const helped = this.store.value.helped || verdict === "wrong";
    const phase = scenes.length > 0 ? "mistaken" : "playing";
    // A square tapped twice is refused with a scene, and is no fault.
    if (verdict === "refused" && scenes.length > 0) return this.#show({ saying: explanation });
    const tone = verdict === "aside" ? "info" : "danger";
    this.#show({ view, slips, helped, phase, saying: { ...explanation, tone } });
    if (phase === "mistaken") this.#actOut(scenes, true);
    else play("refusal");
  }

  /** Takes a mistake back. After several, the first hint comes unasked. */
  retry() {
    this.#epoch++;
    const { view, slips, hints } = this.store.value;
    if (!view?.question) return;
    this.#show({ phase: "playing", scene: view.scene, saying: view.question });
    if (slips >= SLIPS_BEFORE_HELP && hints === 0) this.hint();
  }

  /** The idea first, then the answer, which costs a star. */
  hint() {
    const { view, hints, helped } = this.store.value;
    if (!view?.hint) return;
    const saying = hints > 0 ? view.hint.answer : view.hint.idea;
    this.#show({
      hints: hints + 1,
      helped: helped || hints > 0,
      saying: { ...saying, tone: "hint" },
    });
  }

  /** Puts the goal back in place of a refusal that has been read. */
  remind() {
    const { view, saying } = this.store.value;
    if (view?.question && saying.tone === "danger") this.#show({ saying: view.question });
  }

  /** For a child who taps where to go before what to move. */
  explainMoving() {
    const { view, saying } = this.store.value;
    if (!view?.question) return;
    const phrases = [{ id: "lesson-pick-first" }, ...view.question.phrases.slice(-1)];
    this.#show({ saying: { phrases, picture: saying.picture } });
  }
}

/** @param {SceneView} before @param {SceneView} after */
function soundOf(before, after) {
  if (after.check) return "check";
  if (after.stars.length < before.stars.length) return "star";
  return readPlacement(after.fen).size < readPlacement(before.fen).size ? "capture" : "move";
}
