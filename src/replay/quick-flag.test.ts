import { expect, test } from 'vitest';
import { picture, recordingOf } from '../../tests/support/boards.js';
import { fatalMoveOf } from '../coach/game-situation.js';
import { review } from '../coach/review/review.js';
import { MeasuredPlayback } from './measured-playback.js';
import { Playback } from './playback.js';
import { CHORDINGS } from './recording.js';
import { standardGame } from './standard-game.js';

/** After the first open, the 2 at cell 1 has only its mines, 2 and 7, left around it. */
function gameWith(inputs, { rules, ...changes } = {}) {
  const events = [{ kind: 'open', cell: 0 }, ...inputs].map((input, at) => ({ ...input, time: at * 100 }));
  const rows = ['..*..', '..*..', '.....', '....*'];
  return recordingOf(rows, { rules: { quickFlag: true, ...rules }, events, ...changes });
}

const TAP = { kind: 'chord', cell: 1 };

test.each(CHORDINGS)('every button flags a number’s mines, when %s chords', (chording) => {
  for (const buttons of ['lc lr', 'rc rr', 'mc mr', 'lc rc lr rr']) {
    const clicks = buttons.split(' ').map((kind) => ({ kind, x: 24, y: 8 }));
    const { game, clickCount } = new Playback(gameWith(clicks, { chording }));
    expect([game.minesLeft, clickCount]).toEqual([1, 2]);
  }
});

test('it is one effective click that places two flags, and the review calls it a proven flag', () => {
  const recording = gameWith([TAP, TAP]);
  expect(new MeasuredPlayback(recording).figures()).toMatchObject({
    clicks: 3,
    effectiveClicks: 2,
    flags: 2,
  });
  expect(review(recording).moves.slice(1)).toMatchObject([
    { move: { kind: 'mark', cell: 1 }, judgement: 'proven', risk: 0 },
    { judgement: 'wasted' },
  ]);
});

test('the standard game places the same flags by right clicks', () => {
  const { playback, original } = standardGame(gameWith([TAP]));
  expect([picture(playback.game), playback.clicks.right]).toEqual([picture(original.game), 2]);
});

test('when it sets off Last flag, the loss is put down to the wrong flag', () => {
  const playback = new Playback(gameWith([{ kind: 'mark', cell: 4 }, TAP], { rules: { lastFlag: true } }));
  expect(fatalMoveOf(playback)).toMatchObject({ cell: 19, wrongFlags: [4] });
});
