/** What a conversion can lose. Each function checks which of those things the source really has. */
import { rulesInForce } from '../engine/rules.js';
import type { StandardGame } from '../replay/standard-game.js';
import { boardOf } from './boards/contents.js';
import type { Opened, OpenedReplay } from './opened.js';
import { safeStartOf } from './replays/replay-builder.js';

const LOSSES = [
  'mines',
  'moves',
  'name',
  'date',
  'start',
  'mode',
  'house-rules',
  'undone',
  'pauses',
  'hints',
  'give-up',
  'gestures',
  'question-marks',
  'precision',
  'time-order',
  'checksum',
] as const;

export type Loss = (typeof LOSSES)[number];

/** True for each thing that is lost. */
export type LossFlags = Partial<Record<Loss, boolean>>;

export function listLosses(flags: LossFlags): Loss[] {
  return LOSSES.filter((loss) => flags[loss]);
}

/** What is lost in a format that holds a layout and nothing else. */
export function layoutOnlyLosses(opened: Opened): LossFlags {
  const { start, mode = 'classic', rules = {} } = boardOf(opened);
  const hasRules = rulesInForce(rules).length > 0;
  const setup = { start: start !== null, mode: mode !== 'classic', 'house-rules': hasRules };
  if (opened.kind !== 'replay') return setup;
  const { player, recording } = opened;
  return { ...setup, moves: recording.events.length > 0, name: player !== '', date: recording.date > 0 };
}

/** The details of another program's replay, which are lost in every format that Demine writes. */
export function foreignDetailLosses({ format, recording: { events } }: OpenedReplay): LossFlags {
  return {
    precision: events.some((event) => 'x' in event && (event.x % 1 !== 0 || event.y % 1 !== 0)),
    'time-order': events.some(({ time }, at) => at > 0 && time < events[at - 1].time),
    checksum: ['avf', 'rmv', 'mvf', 'evf'].includes(format),
  };
}

/** What is lost in RAWVF, which knows only the mouse and the standard rules. */
export function rawvfLosses(replay: OpenedReplay, standard: StandardGame): LossFlags {
  const { original, remade, lostQuestionMarks } = standard;
  const { recording } = replay;
  return {
    ...foreignDetailLosses(replay),
    // A reader takes the first open for the start, so only another start is lost.
    start: recording.start !== null && recording.start !== safeStartOf(recording),
    mode: recording.mode !== 'classic',
    'house-rules': rulesInForce(recording.rules).length > 0 || recording.contest?.penalty !== undefined,
    undone: original.wasUndone,
    pauses: original.wasPaused,
    hints: recording.training || recording.events.some(({ kind }) => kind === 'hint' || kind === 'bot'),
    'give-up': original.game.gaveUp,
    gestures: remade,
    'question-marks': lostQuestionMarks,
  };
}
