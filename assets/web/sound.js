// The game's own sounds. They are off until asked for: four phones at one table would be a din.

import { inBrowser } from "./memory.js";

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, Promise<AudioBuffer>>} */
const sounds = new Map();

export const soundIsOn = () => Boolean(inBrowser.get("sound"));

export function toggleSound() {
  inBrowser.set("sound", soundIsOn() ? "" : "on");
  play("card");
}

/** @param {string} name @param {number} [rise] In semitones. */
export async function play(name, rise = 0) {
  if (!soundIsOn()) return;
  context ??= new AudioContext();
  const audio = context;
  audio.resume();
  if (!sounds.has(name)) {
    const data = fetch(`assets/sounds/${name}.wav`).then((response) => response.arrayBuffer());
    sounds.set(
      name,
      data.then((bytes) => audio.decodeAudioData(bytes)),
    );
  }
  const buffer = await sounds.get(name)?.catch(() => void sounds.delete(name));
  // A browser keeps silent until the first tap, and would then play all that had been asked.
  if (!buffer || audio.state !== "running") return;
  const source = new AudioBufferSourceNode(audio, { buffer, playbackRate: 2 ** (rise / 12) });
  source.connect(audio.destination);
  source.start();
}
