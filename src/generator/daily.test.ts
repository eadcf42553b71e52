import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GameState } from '../engine/game.js';
import { rowsOf } from '../formats/boards/layout-text.js';
import { analyse } from '../solver/solver.js';
import { dailyBoard } from './daily.js';

const frozen = JSON.parse(readFileSync('tests/frozen/daily.json', 'utf8'));
const dayOf = (date) => Date.parse(date) / 86_400_000;

test.each(frozen.boards)('the board of $date never changes', ({ date, start, rows }) => {
  const daily = dailyBoard(dayOf(date));
  expect([daily.start, rowsOf(daily.board, daily.layout)]).toEqual([start, rows]);
});

test('the boards of ten years of days never change', () => {
  const hash = createHash('sha256');
  const layouts = new Set();
  for (let at = 0; at < frozen.days; at++) {
    const { start, layout } = dailyBoard(dayOf(frozen.from) + at);
    hash.update(`${start} ${layout.join('')}\n`);
    layouts.add(layout.join(''));
  }
  expect([hash.digest('hex'), layouts.size]).toEqual([frozen.sha256, frozen.days]);
});

test('logic clears each daily board from its start', () => {
  for (let day = 20_800; day < 20_850; day++) {
    const { board, layout, start } = dailyBoard(day);
    const game = new GameState(board, {}, () => layout);
    for (let safe = [start]; safe.length > 0; safe = analyse(game.position()).safe) {
      for (const cell of safe) game.open(cell);
    }
    expect(game.status).toBe('won');
  }
});
