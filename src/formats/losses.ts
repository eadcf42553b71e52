/** What a conversion can lose. Each function checks which things of one group the source really has. */
import { rulesInForce } from '../engine/rules.js';
import type { StandardGame } from '../replay/standard-game.js';
import type { OpenedBoard, OpenedReplay } from './opened.js';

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

/** What is lost in a format that says only where the mines are. */
export function setupLosses({ start, mode = 'classic', rules = {} }: OpenedBoard): LossFlags {
  return { start: start !== null, mode: mode !== 'classic', 'house-rules': rulesInForce(rules).length > 0 };
}

/** What is lost in a format that holds no replay. */
export function replayLosses({ player, recording }: OpenedReplay): LossFlags {
  return { moves: recording.events.length > 0, name: player !== '', date: recording.date > 0 };
}

/** The details of another program's replay, which are lost in every format that Demine writes. */
export function foreignDetailLosses({ format, recording: { events } }: OpenedReplay): LossFlags {
  return {
    precision: events.some((event) => 'x' in event && (event.x % 1 !== 0 || event.y % 1 !== 0)),
    'time-order': events.some(({ time }, at) => at > 0 && time < events[at - 1].time),
    checksum: ['avf', 'rmv', 'mvf', 'evf'].includes(format),
  };
}

/** What is lost in a replay format that knows only the mouse. */
export function mouseOnlyLosses({ recording }: OpenedReplay, standard: StandardGame): LossFlags {
  const { original, remade, lostQuestionMarks } = standard;
  return {
    undone: original.wasUndone,
    pauses: original.wasPaused,
    hints: recording.events.some(({ kind }) => kind === 'hint' || kind === 'bot'),
    'give-up': original.game.status === 'lost' && original.game.exploded.length === 0,
    gestures: remade,
    'question-marks': lostQuestionMarks,
  };
}
