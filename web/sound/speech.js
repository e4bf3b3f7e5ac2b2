// Reading aloud.

import { useEffect, useState } from "../vendor/preact/index.js";
import { spoken } from "../words/words.js";
import { bestVoice } from "./voices.js";

/** A little slower than usual, for a child. */
const RATE = 0.92;

function localVoice() {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  return bestVoice(voices, document.documentElement.lang, navigator.languages);
}

/** Whether to offer reading aloud. Browsers find their voices some time after the page loads. */
export function useCanSpeak() {
  const [, setChanges] = useState(0);
  useEffect(() => {
    const changed = () => setChanges((count) => count + 1);
    // Before iOS 16 it has no events, and its voices are there from the start.
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", changed);
    // The voices may have come between the first render and this effect.
    changed();
    return () => globalThis.speechSynthesis?.removeEventListener?.("voiceschanged", changed);
  }, []);
  return localVoice() !== undefined;
}

export function stopReading() {
  globalThis.speechSynthesis?.cancel();
}

/**
 * Says the phrases one by one, in place of whatever was being said.
 * @param {import("../words/words.js").Phrase[]} phrases
 */
export function readAloud(phrases) {
  stopReading();
  const voice = localVoice();
  if (!voice) return;
  for (const phrase of phrases) {
    const utterance = new SpeechSynthesisUtterance(spoken(phrase));
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: RATE }));
  }
}

/** iOS stays silent until something has been spoken during a tap. */
function unlock() {
  if (!localVoice()) return;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { volume: 0 }));
  removeEventListener("click", unlock, true);
}

addEventListener("click", unlock, true);
addEventListener("hashchange", stopReading);
