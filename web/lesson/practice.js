// One exercise: sends each step to be judged, and acts out the answer.

import { readPlacement } from "../board/placement.js";
import { explainError } from "../shell/errors.js";
import { motionAllowed } from "../shell/settings.js";
import { Store } from "../shell/store.js";
import { play } from "../sound/sounds.js";

/**
 * @typedef {import("../wire.js").ExerciseView} ExerciseView
 * @typedef {import("../wire.js").SceneView} SceneView
 * @typedef {import("../wire.js").JudgedStep} JudgedStep
 * @typedef {import("../board/coach.js").Saying} Saying
 * @typedef {(request: import("../wire.js").ExerciseRequest) => Promise<ExerciseView>} Send
 *
 * @typedef {object} Shown
 * @property {string} id what the exercise was opened as
 * @property {"playing" | "watching" | "mistaken" | "solved"} phase
 * @property {SceneView} scene
 * @property {Saying} saying
 * @property {ExerciseView} view
 * @property {string[]} steps those that stood
 */

/** Between two moves that the player only watches. */
const BEAT_MS = 650;

export class Practice {
  /** Null until an exercise is open. */
  store = new Store(/** @type {Shown | null} */ (null));
  /** Why the last exercise asked for could not be opened. */
  failure = new Store(/** @type {unknown} */ (null));
  /** @type {Send} */
  #send = () => Promise.reject();
  /** Grows when the player turns to something else, which ends whatever was under way. */
  #epoch = 0;
  /** Quick taps are judged in order. */
  #queue = Promise.resolve();
  #serial = 0;

  /** @param {boolean} strict a test gives one try, and no hint */
  constructor(strict) {
    this.strict = strict;
  }

  get #shown() {
    return /** @type {Shown} */ (this.store.value);
  }

  /** @param {Partial<Shown>} change */
  #show(change) {
    const saying = change.saying && { saying: { ...change.saying, serial: ++this.#serial } };
    this.store.set({ ...this.#shown, ...change, ...saying });
  }

  /** @param {() => Promise<ExerciseView>} request @returns {Promise<ExerciseView | undefined>} */
  async #answerTo(request) {
    const epoch = this.#epoch;
    try {
      const view = await request();
      return epoch === this.#epoch ? view : undefined;
    } catch (error) {
      if (epoch !== this.#epoch) return;
      if (!this.store.value) this.failure.set(error);
      else this.#show({ saying: { ...explainError(error), tone: "danger" } });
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
      if (scene.lastMove) play(soundOf(this.#shown.scene, scene));
      this.#show({ scene });
    }
    return true;
  }

  close() {
    this.#epoch++;
    this.store.set(null);
  }

  /**
   * Begins an exercise, or goes back to where some steps left it.
   * @param {string} id
   * @param {Send} send
   * @param {string[]} [steps]
   * @returns {Promise<void>}
   */
  async open(id, send, steps = []) {
    const epoch = ++this.#epoch;
    const asked = () => send({ steps, replay: steps.length > 0 });
    const view = await (steps.length ? asked().catch(() => undefined) : this.#answerTo(asked));
    if (epoch !== this.#epoch) return;
    // An address may hold anything, and a solution in it may be somebody else's.
    const stands = view?.judged?.verdict === "onward" || view?.stars;
    if (steps.length > 0 && !stands) return this.open(id, send);
    if (!view) return;
    // A step sent meanwhile belongs to the board that is going away.
    this.#epoch++;
    this.#send = send;
    const scenes = [...(steps.length ? [] : view.prelude), view.scene];
    /** @type {Saying} */
    const saying = view.question ?? { phrases: [], ...view.judged?.explanation, tone: "good" };
    const phase = view.stars ? "solved" : scenes.length > 1 ? "watching" : "playing";
    this.#show({ id, view, scene: scenes[0], phase, saying, steps });
    if (scenes.length > 1 && (await this.#actOut(scenes, scenes.length > 2))) {
      this.#show({ phase: "playing" });
    }
  }

  restart() {
    return this.open(this.#shown.id, this.#send);
  }

  /** @param {string} step a move, a square or a choice */
  take(step) {
    const epoch = this.#epoch;
    this.#queue = this.#queue.then(async () => {
      if (epoch !== this.#epoch || this.#shown.phase !== "playing") return;
      const steps = [...this.#shown.steps, step];
      const { guidance } = this.#shown.view;
      const view = await this.#answerTo(() => this.#send({ steps, guidance }));
      if (!view?.judged) return;
      const { verdict } = view.judged;
      if (verdict === "onward" || verdict === "solved")
        await this.#advance(view, view.judged, steps);
      else this.#correct(view, view.judged);
    });
    return this.#queue;
  }

  /** @param {ExerciseView} view @param {JudgedStep} judged @param {string[]} steps */
  async #advance(view, { scenes, explanation }, steps) {
    this.#show({ steps, ...(scenes.length > 1 && { phase: "watching" }) });
    if (!(await this.#actOut(scenes, false))) return;
    if (view.stars || view.input === "tap") play("star");
    if (view.stars) this.#show({ view, phase: "solved", saying: { ...explanation, tone: "good" } });
    else this.#show({ view, phase: "playing", saying: explanation });
  }

  /** @param {ExerciseView} view @param {JudgedStep} judged */
  #correct(view, { verdict, scenes, explanation }) {
    // A square tapped twice is refused with a scene, and is no fault.
    if (verdict === "refused" && scenes.length > 0) return this.#show({ saying: explanation });
    const isWrong = verdict === "wrong";
    this.#show({
      view,
      phase: scenes.length > 0 || (this.strict && isWrong) ? "mistaken" : "playing",
      saying: { ...explanation, tone: verdict === "aside" ? "info" : "danger" },
    });
    if (scenes.length > 0) this.#actOut(scenes, true);
    else play("refusal");
  }

  /** In a test, a wrong try is the end of the exercise. */
  get isFailed() {
    const { phase, view } = this.#shown;
    return this.strict && phase === "mistaken" && view.judged?.verdict === "wrong";
  }

  /** Takes a mistake back. */
  retry() {
    const { view } = this.#shown;
    if (!view.question || this.isFailed) return;
    this.#epoch++;
    this.#show({ phase: "playing", scene: view.scene, saying: hintIn(view) ?? view.question });
  }

  /** A second press before the answer asks for nothing more. */
  hint() {
    const { view: seen, steps } = this.#shown;
    this.#queue = this.#queue.then(async () => {
      if (this.store.value?.view !== seen) return;
      const request = { steps, guidance: seen.guidance, hint: true };
      const view = await this.#answerTo(() => this.#send(request));
      const saying = view && hintIn(view);
      if (saying) this.#show({ view, saying });
    });
  }

  /** Puts the goal back in place of a refusal that has been read. */
  remind() {
    const { view, saying } = this.#shown;
    if (view.question && saying.tone === "danger") this.#show({ saying: view.question });
  }

  /** For a child who taps where to go before what to move. */
  explainMoving() {
    const { view, saying } = this.#shown;
    if (!view.question) return;
    const phrases = [{ id: "lesson-pick-first" }, ...view.question.phrases.slice(-1)];
    this.#show({ saying: { phrases, picture: saying.picture } });
  }
}

/** @param {ExerciseView} view @returns {Saying | null} */
function hintIn({ hint }) {
  return hint && { ...hint.explanation, tone: "hint" };
}

/** @param {SceneView} before @param {SceneView} after */
export function soundOf(before, after) {
  if (after.check) return "check";
  if (after.stars.length < before.stars.length) return "star";
  return readPlacement(after.fen).size < readPlacement(before.fen).size ? "capture" : "move";
}
