// The lists are model-written, in the shape that each platform gives: name, tag, URI, on the device.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

const PLATFORMS = {
  iOS: {
    voices: [
      ["Eddy", "de-DE", "com.apple.eloquence.de-DE.Eddy"],
      ["Großmutter", "de-DE", "com.apple.eloquence.de-DE.Grandma"],
      ["Anna", "de-DE", "com.apple.voice.compact.de-DE.Anna"],
      ["Amélie", "fr-CA", "com.apple.voice.compact.fr-CA.Amelie"],
      ["Thomas", "fr-FR", "com.apple.voice.compact.fr-FR.Thomas"],
      ["Majed", "ar-001", "com.apple.voice.compact.ar-001.Maged"],
      ["Nora", "nb-NO", "com.apple.voice.compact.nb-NO.Nora"],
    ],
    chosen: { de: "Anna", fr: "Thomas", ar: "Majed", no: "Nora" },
  },
  macOS: {
    voices: [
      ["Albert", "en-US", "com.apple.speech.synthesis.voice.Albert"],
      ["Bulles", "en-US", "com.apple.speech.synthesis.voice.Bubbles"],
      ["Daniel", "en-GB", "com.apple.voice.compact.en-GB.Daniel"],
      ["Flo (Spanish (Spain))", "es-ES"],
      ["Mónica", "es-ES"],
      ["Sinji", "zh-HK"],
      ["Google 普通话", "zh-CN", undefined, false],
    ],
    chosen: { en: "Daniel", es: "Mónica", zh: "Google 普通话" },
  },
  Android: {
    voices: [
      ["Spanisch Vereinigte Staaten", "es_US"],
      ["Spanisch Spanien", "es_ES"],
      ["Deutsch", "deu-DEU-f00"],
      ["Chinesisch China", "zh_CN_#Hans"],
      ["Hebräisch Israel", "iw_IL"],
      ["Unbekannt", ""],
    ],
    chosen: {
      es: "Spanisch Spanien",
      de: "Deutsch",
      zh: "Chinesisch China",
      he: "Hebräisch Israel",
    },
  },
  Windows: {
    voices: [
      ["Microsoft Katja Online (Natural) - German (Germany)", "de-DE", undefined, false],
      ["Microsoft Hedda - German (Germany)", "de-DE"],
      ["Microsoft Sylvie Online (Natural) - French (Canada)", "fr-CA", undefined, false],
      ["Microsoft Denise Online (Natural) - French (France)", "fr-FR", undefined, false],
    ],
    chosen: {
      de: "Microsoft Hedda - German (Germany)",
      fr: "Microsoft Denise Online (Natural) - French (France)",
      es: undefined,
    },
  },
  ChromeOS: {
    voices: [
      ["eSpeak German", "de"],
      ["Google Deutsch", "de-DE", undefined, false],
      ["eSpeak Latin", "la"],
      ["Chrome OS US English", "en-US"],
    ],
    chosen: { de: "Google Deutsch", la: "eSpeak Latin", en: "Chrome OS US English" },
  },
  "a device without voices": { voices: [], chosen: { de: undefined } },
};

let installed = [];
let spoken;
globalThis.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};
// As in Safari 15, it sends no events.
globalThis.speechSynthesis = {
  getVoices: () =>
    installed.map(([name, lang, voiceURI = name, localService = true]) => {
      return { name, lang, voiceURI, localService };
    }),
  speak: (utterance) => spoken.push(utterance),
  cancel() {},
};
const { canSpeak, speak, watchVoices } = await import("../../web/shell/speech.js");
const { pass } = await import("../fake-browser.js");

beforeEach(() => {
  spoken = [];
});

for (const [platform, { voices, chosen }] of Object.entries(PLATFORMS)) {
  for (const [language, name] of Object.entries(chosen)) {
    test(`on ${platform}, ${language} is read by ${name ?? "nobody"}`, () => {
      installed = voices;
      speak("text", language);
      assert.equal(spoken[0]?.voice.name, name);
      assert.equal(canSpeak(language), name !== undefined);
    });
  }
}

test("Android, which ignores the voice, is given a tag that it can read", () => {
  installed = PLATFORMS.Android.voices;
  for (const language of ["es", "de", "zh"]) speak("text", language);
  assert.deepEqual(
    spoken.map(({ lang }) => lang),
    ["es-ES", "de", "zh-CN"],
  );
});

test("voices that come late and unannounced are noticed", () => {
  installed = [];
  const offered = [];
  watchVoices(() => offered.push(canSpeak("de")), new AbortController().signal);
  pass(1500);
  installed = PLATFORMS.iOS.voices;
  pass(5000);
  assert.deepEqual(offered, [false, true]);
});

test("the first tap says nothing aloud, which lets iOS speak later", () => {
  dispatchEvent(new Event("pointerup"));
  dispatchEvent(new Event("pointerup"));
  assert.deepEqual(
    spoken.map(({ text }) => text),
    [""],
  );
});
