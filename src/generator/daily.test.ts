import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isClue } from '../engine/cell.js';
import { GameState } from '../engine/game.js';
import { rowsOf } from '../formats/boards/layout-text.js';
import { analyse } from '../solver/solver.js';
import { dailyBoard } from './daily.js';

const readFrozen = (name) => JSON.parse(readFileSync(`tests/frozen/${name}.json`, 'utf8'));
const FROZEN = { intermediate: readFrozen('daily'), ...readFrozen('daily-levels') };
const dayOf = (date) => Date.parse(date) / 86_400_000;

describe.each(['beginner', 'intermediate', 'expert'])('the %s daily board', (level) => {
  const frozen = FROZEN[level];

  test.each(frozen.boards)('of $date never changes', ({ date, start, rows }) => {
    const daily = dailyBoard(dayOf(date), level);
    expect([daily.start, rowsOf(daily.board, daily.layout)]).toEqual([start, rows]);
  });

  test('never changes in ten years of days', () => {
    const hash = createHash('sha256');
    const layouts = new Set();
    for (let at = 0; at < frozen.days; at++) {
      const { start, layout } = dailyBoard(dayOf(frozen.from) + at, level);
      hash.update(`${start} ${layout.join('')}\n`);
      layouts.add(layout.join(''));
    }
    expect([hash.digest('hex'), layouts.size]).toEqual([frozen.sha256, frozen.days]);
  }, 60_000);

  test('is cleared by logic from its start', () => {
    for (let day = 20_800; day < 20_850; day++) {
      const { board, layout, start } = dailyBoard(day, level);
      const game = new GameState(board, {}, () => layout);
      for (let safe = [start]; safe.length > 0; safe = analyse(game.position()).safe) {
        for (const cell of safe) game.open(cell);
      }
      expect(game.status).toBe('won');
    }
  });
});

test('without a level, the daily board is the 16x16', () => {
  expect(dailyBoard(20_800)).toEqual(dailyBoard(20_800, 'intermediate'));
});

test('the beginner board needs more than one click, and never more than one clue at a time', () => {
  for (let day = 20_800; day < 21_165; day++) {
    const { board, layout, start } = dailyBoard(day, 'beginner');
    const game = new GameState(board, {}, () => layout);
    game.open(start);
    expect(game.status).toBe('playing');
    const mines = new Set();
    for (let round = 0; round < layout.length && !game.over; round++) {
      game.looks.forEach((clue, cell) => {
        if (!isClue(clue)) return;
        const covered = game.grid.neighbours(cell).filter((near) => !isClue(game.looks[near]));
        if (covered.length === clue) for (const near of covered) mines.add(near);
        const unknown = covered.filter((near) => !mines.has(near));
        if (covered.length - unknown.length === clue) for (const near of unknown) game.open(near);
      });
    }
    expect(game.status).toBe('won');
  }
});
