/** Every sound is synthesised here, and a phone buzzes with some of them. */

import { signal } from "@preact/signals";
import { route } from "../link/device";
import { soundOn } from "./preferences";

/** Start and length in seconds, and pitch in Hz. A rustle is noise around that pitch. */
type Note = [start: number, length: number, pitch: number, voice?: OscillatorType | "rustle"];
type Cue = { notes: Note[]; buzz?: number[]; tableOnly?: true };

const run = (step: number, length: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, index) => [index * step, length, pitch]);
const rustles = (step: number, length: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, index) => [index * step, length, pitch, "rustle"]);

const CUES = {
  grip: { notes: [...run(0, 0.5, 784, 1175, 1568), [0, 0.06, 2500, "rustle"]], buzz: [70] },
  take: { notes: rustles(0, 0.09, 3200), tableOnly: true },
  land: { notes: [[0, 0.07, 170, "sine"], ...rustles(0, 0.05, 1100)], tableOnly: true },
  sweep: { notes: rustles(0.07, 0.2, 2600, 2000, 1500, 1100), tableOnly: true },
  deal: { notes: rustles(0.08, 0.05, 2200, 2600, 2200, 2600, 2200, 2600), tableOnly: true },
  pop: { notes: run(0.07, 0.14, 587, 880), tableOnly: true },
  photo: { notes: rustles(0.09, 0.03, 5000, 3800), tableOnly: true },
  right: { notes: run(0.1, 0.4, 523, 659, 784, 1047), buzz: [40, 50, 90] },
  wrong: {
    notes: [
      [0, 0.22, 196, "sawtooth"],
      [0.22, 0.5, 139, "sawtooth"],
    ],
    buzz: [200],
  },
  suspense: { notes: rustles(0.06, 0.05, 300, 340, 380, 430, 490, 560, 640, 730, 840, 960) },
  assassin: {
    notes: [...rustles(0, 0.5, 700), [0, 1.8, 55, "sawtooth"], [0, 1.8, 78, "sawtooth"]],
    buzz: [500],
  },
  win: {
    notes: [...run(0.13, 0.3, 523, 523, 659, 784, 659, 784), [0.8, 1.3, 1047], [0.8, 1.3, 659]],
    buzz: [60, 60, 60, 60, 240],
  },
} satisfies Record<string, Cue>;

export const soundAllowed = signal(false);
let audio: AudioContext | undefined;
let noise: AudioBuffer | undefined;

export function allowSound(): void {
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  const context = audio;
  const note = () => {
    soundAllowed.value = context.state === "running";
  };
  // iOS stops the sound for a call or an alarm, and tells only by this event.
  context.onstatechange = note;
  context.resume().then(note, () => {});
}

export function buzz(...pattern: number[]): void {
  if (audio && route.role === "phone") navigator.vibrate?.(pattern);
}

export function play(name: keyof typeof CUES): void {
  const cue: Cue = CUES[name];
  if (cue.buzz) buzz(...cue.buzz);
  if (audio?.state !== "running" || !soundOn.value) return;
  if (cue.tableOnly && route.role !== "table") return;
  for (const note of cue.notes) sound(audio, note);
}

function sound(context: AudioContext, [start, length, pitch, voice = "triangle"]: Note): void {
  const from = context.currentTime + start;
  const volume = new GainNode(context);
  volume.gain.setValueAtTime(voice === "rustle" ? 0.7 : 0.2, from);
  volume.gain.exponentialRampToValueAtTime(0.001, from + length);
  volume.connect(context.destination);

  const source =
    voice === "rustle"
      ? new AudioBufferSourceNode(context, { buffer: whiteNoise(context) })
      : new OscillatorNode(context, { type: voice, frequency: pitch });
  const type = voice === "rustle" ? "bandpass" : "allpass";
  source.connect(new BiquadFilterNode(context, { type, frequency: pitch })).connect(volume);
  source.start(from);
  source.stop(from + length);
}

function whiteNoise({ sampleRate }: AudioContext): AudioBuffer {
  if (!noise) {
    noise = new AudioBuffer({ length: sampleRate / 4, sampleRate });
    noise.getChannelData(0).set(Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  }
  return noise;
}
