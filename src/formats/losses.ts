/** What a conversion loses: the facts that the source has, less those that the target keeps. */
import { rulesInForce } from '../engine/rules.js';
import type { StandardGame } from '../replay/standard-game.js';
import type { OpenedBoard, OpenedReplay } from './opened.js';

export const LOSSES = [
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

/** Whether each thing is there to be lost. */
export type Stakes = Partial<Record<Loss, boolean>>;

export function lossesAmong(stakes: Stakes): Loss[] {
  return LOSSES.filter((loss) => stakes[loss]);
}

/** For a format that says where the mines are, and no more. */
export function termsAtStake({ start, mode = 'classic', rules = {} }: OpenedBoard): Stakes {
  return { start: start !== null, mode: mode !== 'classic', 'house-rules': rulesInForce(rules).length > 0 };
}

/** For a format that holds no replay. */
export function playAtStake({ player, recording }: OpenedReplay): Stakes {
  return { moves: recording.events.length > 0, name: player !== '', date: recording.date > 0 };
}

/** For every replay that we write: another program's finer points. */
export function detailsAtStake({ format, recording: { events } }: OpenedReplay): Stakes {
  return {
    precision: events.some((event) => 'x' in event && (event.x % 1 !== 0 || event.y % 1 !== 0)),
    'time-order': events.some(({ time }, at) => time < (events[at - 1]?.time ?? time)),
    checksum: ['avf', 'rmv', 'mvf', 'evf'].includes(format),
  };
}

/** For a replay format that knows only the mouse. */
export function signalsAtStake(
  { recording }: OpenedReplay,
  { original, remade, lostQuestionMarks }: StandardGame,
): Stakes {
  const { game } = original;
  return {
    undone: original.wasUndone,
    pauses: original.wasPaused,
    hints: recording.events.some(({ kind }) => kind === 'hint' || kind === 'bot'),
    'give-up': game.status === 'lost' && game.exploded.length === 0,
    gestures: remade,
    'question-marks': lostQuestionMarks,
  };
}
