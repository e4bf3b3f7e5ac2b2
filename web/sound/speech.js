// Reading aloud, with the voices on this device only: a child's game is never sent to a service.

import { useEffect, useState } from "../vendor/preact/index.js";
import { spoken } from "../words/words.js";

/** A little slower than usual, for a child. */
const RATE = 0.92;

/** The local voice that best suits the page's language and the reader's region. */
function localVoice() {
  const lang = document.documentElement.lang;
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.split(/[-_]/)[0] === lang,
  );
  return (
    voices.find((voice) => voice.default) ??
    voices.find((voice) => navigator.languages.includes(voice.lang.replace("_", "-"))) ??
    voices[0]
  );
}

/** Whether to offer reading aloud. Browsers find their voices some time after the page loads. */
export function useCanSpeak() {
  const [, setChanges] = useState(0);
  useEffect(() => {
    const changed = () => setChanges((count) => count + 1);
    globalThis.speechSynthesis?.addEventListener("voiceschanged", changed);
    // The voices may have come between the first render and this effect.
    changed();
    return () => globalThis.speechSynthesis?.removeEventListener("voiceschanged", changed);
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

addEventListener("hashchange", stopReading);
