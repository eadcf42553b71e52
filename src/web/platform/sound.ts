/** The game's sounds. They are synthesised with Web Audio, so there are no sound files to load. */
import type { PlayedGame } from '../../play/game/controller.js';
import type { Session } from '../../play/game/session.js';
import type { SettingsStore } from '../../play/settings/settings-store.js';
import type { EventEffect } from '../../replay/playback.js';
import { afterFrame } from './after-frame.js';

interface Tone {
  readonly wave: OscillatorType;
  /** The pitch glides between these two, in hertz. Times are in seconds. */
  readonly from: number;
  readonly to?: number;
  readonly length: number;
  readonly volume: number;
  readonly delay?: number;
}

/** Fades the volume in and out, because a sound that starts or stops abruptly crackles. */
function envelope(audio: AudioContext, { length, volume, delay = 0 }: Omit<Tone, 'wave' | 'from'>): GainNode {
  const start = audio.currentTime + delay;
  const node = audio.createGain();
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(volume, start + 0.004);
  node.gain.exponentialRampToValueAtTime(0.0005, start + length);
  node.connect(audio.destination);
  return node;
}

function tone(audio: AudioContext, { wave, from, to = from, length, volume, delay = 0 }: Tone): void {
  const start = audio.currentTime + delay;
  const source = new OscillatorNode(audio, { type: wave });
  source.frequency.setValueAtTime(from, start);
  source.frequency.exponentialRampToValueAtTime(to, start + length);
  source.connect(envelope(audio, { length, volume, delay }));
  source.start(start);
  source.stop(start + length);
}

/** White noise through a low-pass filter that closes. */
function rumble(audio: AudioContext, length: number): void {
  const rate = 8000;
  const buffer = audio.createBuffer(1, length * rate, rate);
  const samples = buffer.getChannelData(0);
  for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  const filter = audio.createBiquadFilter();
  filter.frequency.setValueAtTime(2400, audio.currentTime);
  filter.frequency.exponentialRampToValueAtTime(120, audio.currentTime + length);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(filter).connect(envelope(audio, { length, volume: 0.5 }));
  source.start();
}

/** The notes C, E, G, C, G and C, each as [pitch, delay, length]. */
const VICTORY = [
  [523.25, 0, 0.2],
  [659.25, 0.1, 0.2],
  [783.99, 0.2, 0.2],
  [1046.5, 0.3, 0.3],
  [783.99, 0.48, 0.16],
  [1046.5, 0.58, 0.8],
];

const SOUNDS = {
  click: (audio) => tone(audio, { wave: 'sine', from: 620, to: 380, length: 0.06, volume: 0.14 }),
  flag: (audio) => tone(audio, { wave: 'triangle', from: 660, to: 1320, length: 0.11, volume: 0.14 }),
  explosion(audio) {
    rumble(audio, 0.8);
    tone(audio, { wave: 'sine', from: 120, to: 35, length: 0.5, volume: 0.4 });
  },
  victory(audio) {
    for (const [from, delay, length] of VICTORY)
      tone(audio, { wave: 'triangle', from, delay, length, volume: 0.2 });
  },
} satisfies Record<string, (audio: AudioContext) => void>;

function soundOf({ game }: Session, { move, changed, minesHit }: EventEffect): keyof typeof SOUNDS | null {
  if (!move || changed.length === 0) return null;
  if (game.over) return game.status === 'won' ? 'victory' : 'explosion';
  if (minesHit) return 'explosion';
  return move.kind === 'mark' ? 'flag' : 'click';
}

/** All the page's games share it. */
let audio: AudioContext | undefined;

/** Safari lets audio start, and start again after an interruption, only inside a gesture. */
function resumeAudio(): void {
  if (audio?.state !== 'running') audio?.resume().catch(() => {});
}

export function playSounds(played: PlayedGame, settings: SettingsStore): void {
  if (typeof AudioContext === 'undefined') return;
  for (const gesture of ['touchend', 'mouseup', 'keyup']) addEventListener(gesture, resumeAudio);

  played.onInput((effect) => {
    const sound = settings.value.sound && soundOf(played.session, effect);
    if (!sound) return;
    // Opening the audio device is slow, and must not delay the frame that shows the move.
    afterFrame(() => {
      audio ??= new AudioContext();
      SOUNDS[sound](audio);
    });
  });
}
