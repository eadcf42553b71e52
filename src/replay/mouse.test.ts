import { expect, test } from 'vitest';
import { picture, recordingOf } from '../../tests/support/boards.js';
import { Playback } from './playback.js';

const ROWS = ['.*.', '...', '..*'];

/** Opens the top left 1, then plays words such as `lc0 rr1`: an event and its cell, 9 being off the board. */
function play(script, chording = 'buttons', gap = 100) {
  const events = `lc0 lr0 ${script}`.split(' ').map((word, at) => {
    const [, kind, cell] = /^(\D+)(\d?)$/.exec(word);
    return {
      time: at * gap,
      kind,
      ...(cell && { x: (cell % 3) * 16 + 8, y: Math.floor(cell / 3) * 16 + 8 }),
    };
  });
  return new Playback(recordingOf(ROWS, { events, chording }));
}

const CHORDED = '1F#12####';
const FLAGGED = '1F#######';
const UNTOUCHED = '1########';

test.each([
  // script, chord setting, board, [left, right, double] after the opening click
  ['lc3', 'buttons', UNTOUCHED, [0, 0, 0]],
  ['lc1 mv3 lr3', 'buttons', '1##1#####', [1, 0, 0]],
  ['lc1 lr9', 'buttons', UNTOUCHED, [0, 0, 0]],
  ['lc9 lr9', 'left', UNTOUCHED, [0, 0, 0]],
  ['lc9 lr3', 'buttons', '1##1#####', [1, 0, 0]],
  ['rc9 rr9 lc0 rc0 lr9 rr9', 'buttons', UNTOUCHED, [0, 1, 1]],
  ['rc1', 'buttons', FLAGGED, [0, 1, 0]],
  ['rc0 rr0', 'buttons', UNTOUCHED, [0, 1, 0]],
  ['rc1 rr1 lc1 lr1', 'left', FLAGGED, [1, 1, 0]],
  ['rc1 rr1 lc0 rc0 lr0 rr0', 'buttons', CHORDED, [0, 1, 1]],
  ['rc1 rr1 lc0 rc0 rr0 lr8', 'buttons', CHORDED, [0, 1, 1]],
  ['rc1 rr1 rc0 lc0 lr0 rr0', 'right', CHORDED, [0, 1, 1]],
  ['rc1 rr1 rc0 lc0 rr0 lr0', 'left', CHORDED, [0, 1, 1]],
  ['rc1 rr1 lc3 rc3 rr3 rc0 rr0 lr0', 'buttons', CHORDED, [0, 1, 2]],
  ['rc1 mv0 lc0 lr0 rr0', 'buttons', CHORDED, [0, 1, 1]],
  ['rc1 rr1 mc0 mr0', 'buttons', CHORDED, [0, 1, 1]],
  ['rc1 rr1 sc0 lr0', 'buttons', CHORDED, [0, 1, 1]],
  ['rc1 rr1 lc0 lr0', 'buttons', FLAGGED, [1, 1, 0]],
  ['rc1 rr1 lc0 lr0', 'left', CHORDED, [1, 1, 0]],
  ['rc1 rr1 lc0 lr0', 'double', FLAGGED, [1, 1, 0]],
  ['rc1 rr1 lc0 lr0 lc0 lr0', 'double', CHORDED, [2, 1, 0]],
  ['rc1 rr1 rc0 rr0', 'right', CHORDED, [0, 2, 0]],
  ['rc1 mv0 rr0', 'right', FLAGGED, [0, 1, 0]],
  ['lc0 lr0', 'left', UNTOUCHED, [1, 0, 0]],
  ['lc1 let-go lr1', 'left', UNTOUCHED, [0, 0, 0]],
  ['mt rc1 rr1 rc1 rr1', 'left', '1?#######', [0, 2, 0]],
])('%s, chording by %s', (script, chording, board, clicks) => {
  const playback = play(script, chording);
  const { left, right, double } = playback.clicks;
  expect([picture(playback.game).join(''), [left - 1, right, double]]).toEqual([board, clicks]);
});

test('two slow clicks are no double click', () => {
  expect(picture(play('rc1 rr1 lc0 lr0 lc0 lr0', 'double', 300).game).join('')).toBe(FLAGGED);
});

test.each([
  ['lc4', 'buttons', [4]],
  ['lc4 mv9', 'buttons', []],
  ['lc0', 'buttons', []],
  ['lc0', 'left', [1, 3, 4]],
  ['rc1 rr1 mc0', 'buttons', [3, 4]],
  ['lc0 rc0', 'buttons', [1, 3, 4]],
  ['lc0 rc0 rr4', 'left', []],
  ['lc0 rc0 lr4', 'left', []],
  ['lc0 rc0 let-go', 'left', []],
])('after %s, chording by %s, %j look pressed', (script, chording, cells) => {
  expect(play(script, chording).mouse.pressed()).toEqual(cells);
});

test('the time runs from the release that opens to the event that ends, and later events are ignored', () => {
  const playback = play('lc1 lr1 lc3 lr3');
  expect([playback.duration, playback.clicks.left]).toEqual([200, 2]);
});
