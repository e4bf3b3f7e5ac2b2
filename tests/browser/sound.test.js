import assert from "node:assert/strict";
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
  speechSynthesis.speak = ({ text, voice }) => window.said.push({ text, voice: voice.name });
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
