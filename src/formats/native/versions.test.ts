import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { recordingOf } from '../../../tests/support/boards.js';
import { MeasuredPlayback } from '../../replay/measured-playback.js';
import { openInput } from '../open.js';
import { makeLink, parseLink } from './link.js';
import { makeRecording } from './recording.js';

const threeBVRange = { min: 2, max: 5 };

test.each([
  [{ rules: { cascade: true } }, [1, 'r1', 'b1']],
  [{ rules: { quickFlag: true } }, [2, 'r2', 'b2']],
  [{ threeBVRange }, [2, 'r2', 'b1']],
  [{ training: true }, [2, 'r2', 'b1']],
  [{ contest: { penalty: 0 } }, [2, 'r2', 'b1']],
  [{ contest: { penalty: 10_000 } }, [2, 'r2', 'b1']],
])('a game with %j is written in the oldest versions that hold it', (changes, versions) => {
  const recording = recordingOf(['.*.'], changes);
  const replay = makeLink({ kind: 'replay', player: '', recording });
  const board = makeLink({ kind: 'board', ...recording });
  expect([makeRecording(recording).version, replay.slice(0, 2), board.slice(0, 2)]).toEqual(versions);
  expect(parseLink(replay).recording).toMatchObject(changes);
  expect(parseLink(board).rules).toEqual(recording.rules);
});

test.each(['replay-2.demine', 'replay-2.link'])('the frozen %s plays as it did', (name) => {
  const { recording } = openInput(readFileSync(`tests/frozen/${name}`));
  expect(recording).toMatchObject({ rules: { quickFlag: true }, threeBVRange });
  const playback = new MeasuredPlayback(recording);
  expect([playback.game.status, playback.figures().flags]).toEqual(['won', 2]);
});

test('the frozen training game plays as it did', () => {
  const { recording } = openInput(readFileSync('tests/frozen/replay-2-training.link'));
  const { game, mistakes } = new MeasuredPlayback(recording);
  expect([game.status, mistakes, game.minesSeen.size]).toEqual(['won', 1, 1]);
});

test.each([
  ['replay-2-contest.demine', { penalty: 10_000 }, 'won'],
  ['replay-2-contest.link', { penalty: 10_000 }, 'won'],
  ['replay-2-sudden-death.link', {}, 'lost'],
])('the frozen %s plays by the rules of its contest', (name, contest, status) => {
  const { recording } = openInput(readFileSync(`tests/frozen/${name}`));
  expect([recording.contest, new MeasuredPlayback(recording).game.status]).toEqual([contest, status]);
});

test('the frozen board-2.link keeps its rule', () => {
  expect(openInput(readFileSync('tests/frozen/board-2.link')).rules).toEqual({ quickFlag: true });
});

test('the frozen position-1.link keeps its clues, its flag, its unknown total and its cut edges', () => {
  expect(openInput(readFileSync('tests/frozen/position-1.link'))).toMatchObject({
    position: {
      width: 4,
      height: 2,
      mines: null,
      cells: Int8Array.of(1, -1, 2, -1, -1, -1, -1, 8),
      cut: ['top', 'left'],
    },
    flags: [4],
  });
});
