import assert from "node:assert/strict";
import { test } from "node:test";
import { bestVoice } from "../../web/sound/voices.js";
import { browserTest, chooseSettings, clickMove, coachSays, play, startGame } from "./helpers.js";

const SOUNDS = "move capture castle check refusal promotion star win draw low-time".split(" ");

/** In the page: plays a sound into memory, and gives its peak level and its length in seconds. */
async function record(name) {
  const RATE = 16000;
  const tape = Object.assign(new OfflineAudioContext(1, 3 * RATE, RATE), {
    resume: async () => {},
  });
  window.AudioContext = new Proxy(AudioContext, { construct: () => tape });
  // A fresh copy of the module, since each keeps its first context.
  (await import(`./sound/sounds.js?${name}`)).play(name);
  const levels = (await tape.startRendering()).getChannelData(0).map(Math.abs);
  return {
    peak: levels.reduce((a, b) => Math.max(a, b)),
    seconds: levels.findLastIndex((level) => level > 0.001) / RATE,
  };
}

browserTest("every sound is audible, short and never clips", async ({ open }) => {
  const page = await open("#/armies");
  await page.locator("h1").click();
  for (const name of SOUNDS) {
    const { peak, seconds } = await page.evaluate(record, name);
    assert(peak > 0.1 && peak < 1, `${name} peaks at ${peak}`);
    assert(seconds > 0.05 && seconds < 2.5, `${name} lasts ${seconds} s`);
  }
});

browserTest("a move is heard, unless the sound is off", async ({ open }) => {
  const page = await open();
  await page.evaluate(() => {
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.tones++;
      start.call(this, when);
    };
  });
  await startGame(page);
  await chooseSettings(page, { sound: false });
  await play(page, "e2e4 e7e5");
  assert.equal(await page.evaluate(() => window.tones), 0);
  await chooseSettings(page, { sound: true });
  await play(page, "g1f3");
  await page.waitForFunction(() => window.tones > 0);
});

/** In the page: gives the browser these voices, and notes what it is asked to say. */
function installVoices(voices) {
  window.said = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, voice }) =>
    text && window.said.push({ text, voice: voice.name });
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
}

browserTest("the coach reads aloud with a local voice, or does not offer to", async ({ open }) => {
  const page = await open("#/", { lang: "fr" });
  const unfit = [
    { name: "online", lang: "fr-FR", localService: false, default: true },
    { name: "English", lang: "en-GB", localService: true },
  ];
  await page.evaluate(installVoices, unfit);
  await startGame(page);
  await clickMove(page, "c1e3");
  await coachSays(page, /d2/);
  const read = page.locator('.coach button:has([href="#icon-speak"])');
  assert.equal(await read.count(), 0);

  await page.evaluate(installVoices, [
    ...unfit,
    { name: "local", lang: "fr_CA", localService: true },
  ]);
  await read.click();
  const said = await page.evaluate(() => window.said);
  assert.match(said.map(({ text }) => text).join(" "), /dé 2/);
  assert.deepEqual([...new Set(said.map(({ voice }) => voice))], ["local"]);
});

test("the voice is chosen by region and quality, and is never a joke", () => {
  const voice = (voiceURI, lang, name = voiceURI.split(".").at(-1)) => ({
    voiceURI,
    name,
    lang,
    localService: true,
    default: true,
  });
  const safari = [
    voice("com.apple.speech.synthesis.voice.Hysterical", "en-US", "Bouffon"),
    voice("com.apple.eloquence.fr-FR.Grandpa", "fr-FR"),
    voice("com.apple.voice.compact.fr-CA.Amelie", "fr-CA"),
    voice("com.apple.voice.compact.fr-FR.Thomas", "fr-FR"),
    voice("com.apple.voice.enhanced.fr-FR.Audrey", "fr-FR"),
    voice("com.apple.voice.compact.en-AU.Karen", "en-AU"),
    voice("com.apple.voice.compact.en-US.Samantha", "en-US"),
  ];
  assert.equal(bestVoice(safari, "en", ["en-US"]).name, "Samantha");
  assert.equal(bestVoice(safari, "fr", ["en-CA"]).name, "Audrey");
  assert.equal(bestVoice(safari, "fr", ["fr-CA"]).name, "Amelie");
  const android = [voice("a", "eng-IND"), voice("b", "eng-USA-f00"), voice("c", "fra-FRA")];
  assert.equal(bestVoice(android, "en", ["en-US"]).name, "b");
  assert.equal(bestVoice(android, "fr", ["en-US"]).name, "c");
  assert.equal(bestVoice([voice("d", "fry-NL")], "fr", []), undefined);
});

/** In the page: speech as on iOS 15, with no events, and mute until it is used during a tap. */
function speakLikeAnIpad() {
  let unlocked = false;
  window.said = [];
  window.SpeechSynthesisUtterance = function Utterance(text) {
    this.text = text;
  };
  const value = {
    getVoices: () => [{ name: "Daniel", voiceURI: "Daniel", lang: "en-GB", localService: true }],
    cancel() {},
    speak({ text }) {
      unlocked ||= window.event?.type === "click";
      if (unlocked && text) window.said.push(text);
    },
  };
  Object.defineProperty(window, "speechSynthesis", { value });
}

browserTest("an old iPad reads the coach's sentences aloud unasked", async ({ open }) => {
  const page = await open();
  await page.addInitScript(speakLikeAnIpad);
  await page.reload();
  await page.locator("h1").click();
  await startGame(page);
  await chooseSettings(page, { speech: true });
  await clickMove(page, "c1e3");
  await page.waitForFunction(() => window.said.join().includes("D 2"));
});
