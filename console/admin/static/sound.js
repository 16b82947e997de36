// The phone's speaker: prompts read aloud where the browser can, and the tones of the keys.

const MUTED = "voiceform muted";
const KEYS = "123456789*0#";
const ROW_HERTZ = [697, 770, 852, 941];
const COLUMN_HERTZ = [1209, 1336, 1477];

const synthesis = window.speechSynthesis;
let audio;

export const isMuted = () => localStorage.getItem(MUTED) === "true";

export function setMuted(muted) {
  localStorage.setItem(MUTED, muted);
  hush();
}

export function speak(lines) {
  if (isMuted() || !synthesis) return;
  for (const { text, language } of lines) {
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.lang = language;
    synthesis.speak(utterance);
  }
}

export function hush() {
  synthesis?.cancel();
}

export function tone(key) {
  if (isMuted()) return;
  audio ??= new AudioContext();
  const place = KEYS.indexOf(key);
  const volume = new GainNode(audio, { gain: 0.04 });
  volume.connect(audio.destination);
  for (const frequency of [ROW_HERTZ[Math.floor(place / 3)], COLUMN_HERTZ[place % 3]]) {
    const oscillator = new OscillatorNode(audio, { frequency });
    oscillator.connect(volume);
    oscillator.start();
    oscillator.stop(audio.currentTime + 0.1);
  }
}

// The browser would go on talking over the next page.
addEventListener("pagehide", hush);
