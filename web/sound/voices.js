// Which of the device's voices reads to a child.

/** Firefox on Android writes "eng-USA" or "fra-FR", and some systems "fr_CA". */
const LANGUAGES = { en: /^eng?$/i, fr: /^fr[ae]?$/i };
/** Whose speech the sentences are written in. */
const HOME_REGIONS = ["GB", "FR"];

/** Apple's robots and jokes, by their address in Safari and by their name elsewhere. */
const ODD = new RegExp(
  [
    "eloquence|speech\\.synthesis\\.voice\\.(?!alex)[a-z]+$",
    "^(albert|bad news|bahh|bells|boing|bubbles|cellos|fred|good news|jester|junior|kathy)\\b",
    "^(organ|ralph|superstar|trinoids|whisper|wobble|zarvox)\\b",
    "^(eddy|flo|grandma|grandpa|reed|rocko|sandy|shelley)\\b",
  ].join("|"),
  "i",
);
const FINE = /premium|enhanced|natural/i;

/** @param {string} tag */
function regionOf(tag) {
  return tag.split(/[-_]/)[1]?.slice(0, 2).toUpperCase() ?? "";
}

/** @param {string} tag @param {string} lang */
function speaks(tag, lang) {
  return LANGUAGES[lang === "fr" ? "fr" : "en"].test(tag.split(/[-_]/)[0]);
}

/**
 * Only a voice that runs on the device: a child's game is never sent to a service.
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} lang
 * @param {readonly string[]} preferred the reader's languages, such as "fr-CA"
 */
export function bestVoice(voices, lang, preferred) {
  const regions = preferred.filter((tag) => speaks(tag, lang)).map(regionOf);
  // Safari marks every voice as the default.
  const defaultTells = voices.filter((voice) => voice.default).length === 1;
  /** The first merit outweighs all that follow. @param {SpeechSynthesisVoice} voice */
  const worth = (voice) =>
    [
      !ODD.test(voice.voiceURI) && !ODD.test(voice.name),
      defaultTells && voice.default,
      regions.includes(regionOf(voice.lang)),
      FINE.test(`${voice.voiceURI} ${voice.name}`),
      HOME_REGIONS.includes(regionOf(voice.lang)),
    ].reduce((sum, merit) => 2 * sum + Number(merit), 0);
  return voices
    .filter((voice) => voice.localService && speaks(voice.lang, lang))
    .sort((a, b) => worth(b) - worth(a))
    .at(0);
}
