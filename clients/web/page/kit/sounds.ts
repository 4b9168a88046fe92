// Each sound is a few tones that die away quickly, as those of wood and stone do.
import { hasSound } from './preferences';

/** A tone's pitch, when it starts, how long it lasts, and how loud it is. */
type Tone = [hertz: number, delay: number, seconds: number, volume: number];

const sounds = {
  man: [
    [190, 0, 0.09, 0.5],
    [620, 0, 0.04, 0.25],
    [1450, 0, 0.02, 0.1],
  ],
  seed: [
    [980, 0, 0.035, 0.16],
    [2300, 0, 0.015, 0.07],
  ],
  tile: [
    [420, 0, 0.05, 0.35],
    [1900, 0, 0.025, 0.2],
    [2600, 0.03, 0.02, 0.1],
  ],
  gain: [
    [190, 0, 0.09, 0.4],
    [660, 0.05, 0.25, 0.12],
    [990, 0.14, 0.3, 0.1],
  ],
  end: [
    [392, 0, 0.6, 0.13],
    [523, 0.14, 0.6, 0.13],
    [659, 0.28, 0.9, 0.13],
  ],
} satisfies Record<string, Tone[]>;

let audio: AudioContext | undefined;

// A browser lets a page make sound only once a person has touched it.
for (const event of ['click', 'keyup']) {
  addEventListener(event, () => {
    if (hasSound.value) audio ??= new AudioContext();
  });
}

export function playSound(name: keyof typeof sounds) {
  if (!audio || !hasSound.value) return;
  for (const [hertz, delay, seconds, volume] of sounds[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency: hertz });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
