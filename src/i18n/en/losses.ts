/** What a game can lose when it is converted to another file format. */
import type { Loss } from '../../formats/losses.js';

export const losses = {
  items: {
    mines: 'where the mines are',
    moves: 'the moves',
    name: 'the player’s name',
    date: 'the date',
    start: 'the start cell',
    mode: 'the mode',
    'house-rules': 'the house rules',
    undone: 'the moves that were undone',
    pauses: 'the pauses',
    hints: 'when hints or the bot were used',
    'give-up': 'giving up (other programs show an unfinished game)',
    gestures: 'taps, keys and one-button chords (they become standard mouse clicks)',
    'question-marks': 'the question marks (they were switched on or off during the game)',
    precision: 'pointer positions finer than a sixteenth of a cell',
    'time-order': 'times that step back',
    checksum: 'the original program’s checksum (ranking sites need the original file)',
  } satisfies Record<Loss, string>,
  none: 'Nothing is lost.',
  some: (lost: readonly string[]): string => `Not kept: ${lost.join('; ')}.`,
};
