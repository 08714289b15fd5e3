// The game's own sounds. They are off until asked for: four phones at one table would be a din.

import { recall, remember } from "./memory.js";

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, Promise<AudioBuffer>>} */
const sounds = new Map();

export const soundIsOn = () => Boolean(recall("sound"));

export function toggleSound() {
  remember("sound", soundIsOn() ? "" : "on");
  play("card");
}

/** @param {string} name */
export async function play(name) {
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
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}
