// Every sound is made here from noise and tones, so none is fetched.
import { lookup } from '../../../engine/base/json.ts';
import type { Visual } from '../../../engine/state/schemas/visuals.ts';
import { audioForEffects } from '../../table/alerts.ts';
import { blowOf, flightTimeOf, matterOf, missileOf } from './plan.ts';
import { type Cue, NAME_MS } from './timeline.ts';

/** A tone, or noise through a filter, whose pitch slides as it dies away. */
type Voice = [
  shape: 'sine' | 'triangle' | 'sawtooth' | 'lowpass' | 'bandpass' | 'highpass',
  fromHz: number,
  toHz: number,
  seconds: number,
  loudness: number,
  delay?: number,
];

const SOUNDS = {
  slash: [
    ['bandpass', 1200, 6000, 0.16, 0.7],
    ['triangle', 3100, 2900, 0.3, 0.05, 0.08],
  ],
  swing: [['bandpass', 500, 1500, 0.14, 0.6]],
  missile: [['bandpass', 5000, 1600, 0.26, 0.45]],
  wound: [
    ['sine', 170, 50, 0.18, 0.6],
    ['lowpass', 1800, 300, 0.1, 0.5],
  ],
  heal: [
    ['sine', 784, 784, 0.5, 0.12],
    ['sine', 1175, 1175, 0.6, 0.1, 0.1],
  ],
  drum: [
    ['sine', 120, 48, 0.5, 0.8],
    ['lowpass', 700, 120, 0.15, 0.5],
    ['sine', 140, 52, 0.6, 0.8, 0.18],
  ],
  fire: [
    ['lowpass', 2200, 250, 0.8, 0.8],
    ['highpass', 3000, 5000, 0.4, 0.08, 0.1],
  ],
  water: [
    ['bandpass', 500, 2400, 0.7, 0.6],
    ['sine', 300, 900, 0.1, 0.15, 0.15],
    ['sine', 420, 1200, 0.1, 0.12, 0.3],
  ],
  wind: [['bandpass', 350, 1500, 0.8, 0.8]],
  earth: [
    ['lowpass', 320, 60, 0.8, 1],
    ['sine', 80, 35, 0.6, 0.6],
  ],
  lightning: [
    ['highpass', 4000, 1200, 0.22, 0.5],
    ['sawtooth', 110, 60, 0.25, 0.12],
    ['lowpass', 300, 70, 0.8, 0.8, 0.1],
  ],
  ice: [
    ['triangle', 2600, 2500, 0.3, 0.1],
    ['triangle', 3500, 3400, 0.35, 0.08, 0.07],
    ['highpass', 6000, 4000, 0.2, 0.2],
  ],
  poison: [['highpass', 2500, 5000, 0.6, 0.15]],
  smoke: [
    ['lowpass', 1600, 250, 0.28, 0.7],
    ['sine', 320, 110, 0.1, 0.25],
  ],
  force: [
    ['lowpass', 1200, 90, 0.55, 0.9],
    ['sine', 110, 40, 0.4, 0.6],
  ],
  spirit: [
    ['sine', 523, 523, 0.7, 0.12],
    ['sine', 1410, 1410, 0.45, 0.04],
  ],
} satisfies Record<string, Voice[]>;

const VOLUME = 0.45;
let hiss: AudioBuffer | undefined;

function noiseFor(audio: AudioContext): AudioBufferSourceNode {
  if (!hiss) {
    hiss = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
    const samples = hiss.getChannelData(0);
    for (const index of samples.keys()) samples[index] = 2 * Math.random() - 1;
  }
  return new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
}

function sound(audio: AudioContext, [shape, fromHz, toHz, seconds, loudness, delay = 0]: Voice, at: number): void {
  const [start, end] = [at + delay, at + delay + seconds];
  const isNoise = shape === 'lowpass' || shape === 'bandpass' || shape === 'highpass';
  const pitched = isNoise ? new BiquadFilterNode(audio, { type: shape }) : new OscillatorNode(audio, { type: shape });
  const source = pitched instanceof OscillatorNode ? pitched : noiseFor(audio);
  if (source !== pitched) source.connect(pitched);
  pitched.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, end);
  const fade = new GainNode(audio, { gain: 0 });
  fade.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(loudness * VOLUME, start + seconds * (isNoise ? 0.15 : 0.02));
  fade.gain.exponentialRampToValueAtTime(0.001, end);
  pitched.connect(fade).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/** Each with its delay in milliseconds. */
function soundsOf(visual: Visual): [name: string, ms: number][] {
  const { kind, element, to: [to] = [] } = visual;
  if (kind === 'puff' || kind === 'counter') return [['smoke', 0]];
  if (kind === 'wall') return [[element ?? 'earth', 0]];
  const blow = kind === 'attack' && to && blowOf(visual, to);
  if (blow) return [[blow === 'punch' ? 'swing' : 'slash', 0]];
  const landing: [string, number] = [matterOf(visual), flightTimeOf(visual)];
  if (!to) return [landing];
  return missileOf(visual) && !element ? [['missile', 0]] : [['missile', 0], landing];
}

/** Does nothing unless sound has been asked for. */
export function playSound(cue: Cue): void {
  const audio = audioForEffects();
  if (!audio) return;
  const play = (name: string, ms: number): void => {
    for (const voice of lookup<Voice[]>(SOUNDS, name) ?? []) sound(audio, voice, audio.currentTime + ms / 1000);
  };
  if ('hp' in cue) {
    if (cue.hp !== 0) play(cue.hp < 0 ? 'wound' : 'heal', 0);
    return;
  }
  if (cue.visual.name) play('drum', 0);
  for (const [name, ms] of soundsOf(cue.visual)) play(name, ms + (cue.visual.name ? NAME_MS : 0));
}
