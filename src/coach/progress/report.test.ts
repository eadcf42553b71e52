import { describe, expect, test } from 'vitest';
import { BEGINNER, playGames, timeGames } from '../../../tests/support/generators/made-up-players.js';
import { analyseGame, timeSplitOf } from './analyse-game.js';
import { isCurrentAnalysis } from './game-analysis.js';
import { describeMoves } from './moves/describe-moves.js';
import { reportOn } from './report.js';
import { CAUSES } from './time/causes.js';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

const analysed = (games) =>
  games.map(({ recording }) => ({
    id: recording.id,
    date: recording.date,
    analysis: analyseGame(recording),
  }));

/** The report on a made-up player, and the mean milliseconds a game that were planted for each cause. */
function study(games, timing) {
  const timed = timeGames(games, timing);
  const meanOf = (cause) => sum(timed.map(({ planted }) => planted[cause])) / timed.length;
  const planted = Object.fromEntries([...CAUSES, 'idle'].map((cause) => [cause, meanOf(cause)]));
  return { timed, planted, report: reportOn(analysed(timed)) };
}

const CHORDING = playGames(80);

const STYLES = {
  'who chords': [CHORDING, {}],
  'without flags': [playGames(60, { style: 'no-flags', seed: 2 }), {}],
  'on a touch screen': [playGames(60, { style: 'flags', seed: 3 }), { device: 'touch' }],
};

const HABITS = { pace: 600, travel: 300, wastedClicks: 900, logic: 2500, guessing: 7000 };

describe.each(Object.entries(STYLES))('a made-up player %s', (_, [games, timing]) => {
  test.each(CAUSES)(
    'has a planted habit of %s recovered within 15%, and no other takes its time',
    (habit) => {
      const { planted, report } = study(games, { ...timing, costs: { [habit]: HABITS[habit] } });
      const { timeSpent, totalMs } = report.time.all;
      expect(Math.abs(timeSpent[habit] / planted[habit] - 1)).toBeLessThan(0.15);
      for (const cause of CAUSES) {
        // A cause that takes next to no time is measured against the whole game.
        const allowed = Math.max(0.15 * planted[cause], 0.005 * totalMs);
        expect(Math.abs(timeSpent[cause] - planted[cause]), cause).toBeLessThan(allowed);
      }
      expect(report.findings.list.map(({ cause }) => cause)).toEqual(habit === 'pace' ? [] : [habit]);
    },
  );
});

test('all five habits at once are each recovered within 15%', () => {
  const { planted, report } = study(CHORDING, { costs: HABITS, noise: 0.5 });
  for (const cause of CAUSES)
    expect(Math.abs(report.time.all.timeSpent[cause] / planted[cause] - 1), cause).toBeLessThan(0.15);
});

test('a beginner’s long idle gaps count as pace, and do not swamp the other causes', () => {
  const costs = { pace: 900, travel: 250, wastedClicks: 700, logic: 5000, guessing: 7000 };
  const { planted, report } = study(CHORDING, { costs, idleRate: 0.01, idleMs: 90_000 });
  const { timeSpent, idleMs } = report.time.all;
  const found = { ...timeSpent, pace: timeSpent.pace - idleMs, idle: idleMs };
  for (const cause in planted) expect(Math.abs(found[cause] / planted[cause] - 1), cause).toBeLessThan(0.15);
});

test.each([1, 2, 12, 80])(
  'the causes add up to the mean time of %i wins, and of each part of them',
  (wins) => {
    const { timed, report } = study(CHORDING.slice(0, wins), { idleRate: 0.01 });
    const times = timed.map(({ recording }) => describeMoves(recording).duration).sort((a, b) => a - b);
    const meanTime = (some) => Math.round(sum(some) / some.length);
    const { all, fastest, periods } = report.time;
    expect(all.totalMs).toBe(meanTime(times));
    expect(fastest?.totalMs).toBe(wins < 10 ? undefined : meanTime(times.slice(0, Math.floor(wins / 5))));
    for (const { timeSpent, totalMs } of [all, fastest ?? all, ...periods]) {
      expect(sum(Object.values(timeSpent))).toBe(totalMs);
      expect(Math.min(...Object.values(timeSpent))).toBeGreaterThanOrEqual(0);
    }
    expect(sum(report.techniques.map(({ lostMsPerGame }) => lostMsPerGame))).toBe(all.timeSpent.logic);
  },
);

test('a habit that fades shows in the periods', () => {
  const { report } = study(CHORDING, { costs: (game) => ({ travel: game < 40 ? 300 : 60 }) });
  expect(report.time.periods.map(({ unitMs }) => unitMs.travel > 180)).toEqual([
    ...Array(4).fill(true),
    ...Array(4).fill(false),
  ]);
});

test('the time of a slow technique is put down to that technique', () => {
  const { planted, report } = study(CHORDING, {
    costs: (_, { technique }) => ({ logic: technique === '1-2' ? 3000 : 0 }),
  });
  const { lostMsPerGame } = report.techniques.find(({ technique }) => technique === '1-2');
  expect(Math.abs(lostMsPerGame / planted.logic - 1)).toBeLessThan(0.15);
});

test('one game is split as it was planted, and adds up to its time', () => {
  for (const { recording, planted } of timeGames(CHORDING.slice(0, 10), { costs: HABITS, noise: 0.1 })) {
    const { timeSpent, totalMs } = timeSplitOf(recording);
    expect(sum(Object.values(timeSpent))).toBe(describeMoves(recording).duration);
    for (const cause of CAUSES)
      expect(Math.abs(timeSpent[cause] - planted[cause])).toBeLessThan(0.1 * totalMs);
  }
});

describe('the findings', () => {
  test('say how many more wins they need', () => {
    const { report } = study(CHORDING.slice(0, 12), { costs: { travel: 1000 } });
    expect(report.findings).toMatchObject({ list: [], winsNeeded: 8 });
    expect(reportOn([])).toMatchObject({ time: null, economy: null, findings: { list: [], winsNeeded: 20 } });
  });

  test('are none for players with no habit, however noisy their times', () => {
    const found = Array.from({ length: 12 }, (_, seed) => {
      const games = CHORDING.slice(seed, seed + 20 + 3 * seed);
      return study(games, {
        seed,
        costs: { travel: 15 },
        noise: 0.3 + seed / 20,
        idleRate: seed % 2 ? 0.005 : 0,
      }).report.findings.list;
    });
    expect(found.flat()).toEqual([]);
  });

  test('name the largest cause of an ordinary player, and claim no difference from the best games', () => {
    expect(study(CHORDING).report.findings.list).toMatchObject([{ cause: 'travel', fastestMsPerGame: null }]);
  });

  test('name a cause that the best games have less of, and open moves that show it', () => {
    const { timed, report } = study(CHORDING, { costs: (game) => ({ travel: game % 4 === 0 ? 20 : 110 }) });
    const [finding, ...others] = report.findings.list;
    expect([finding.cause, others]).toEqual(['travel', []]);
    expect(finding.fastestMsPerGame).toBeLessThan(0.7 * finding.msPerGame);
    expect(new Set(finding.moments.map(({ gameId }) => gameId)).size).toBe(5);
    for (const { gameId, move } of finding.moments) {
      const { moves } = describeMoves(timed.find(({ recording }) => recording.id === gameId).recording);
      expect(moves.find(({ index }) => index === move).distance).toBeGreaterThan(2);
    }
  });

  test('name an avoidable cause of losses, and are at most three', () => {
    const { timed, report } = study(playGames(90, { blunderRate: 0.15, seed: 4 }), {
      costs: { travel: 500, wastedClicks: 2500, logic: 6000 },
    });
    const lost = timed.filter(({ recording }) => !describeMoves(recording).won).length;
    expect(report.losses).toMatchObject([{ cause: 'provable-mine', games: lost, share: 1 }]);
    expect(report.findings.list).toHaveLength(3);
    expect(report.findings.list).toContainEqual(
      expect.objectContaining({ kind: 'loss', cause: 'provable-mine', lost, games: 90 }),
    );
  });
});

test('moves are set against ZiNi, and no flag saves a click for a player who never chords', () => {
  const games = playGames(10, { board: BEGINNER, style: 'flags' });
  const { economy } = study(games).report;
  const mean = (count) => sum(games.map(count)) / games.length;
  const flags = mean(({ moves }) => moves.filter(({ kind }) => kind === 'mark').length);
  expect(economy).toMatchObject({ wins: 10, flags, uselessFlags: flags });
  expect(economy.moves).toBeCloseTo(mean(({ moves }) => moves.length + 1));
  expect(economy.zini).toBeLessThan(economy.moves);
});

test('an analysis is the same after it has been stored as JSON', () => {
  const games = analysed(timeGames(CHORDING.slice(0, 25), { idleRate: 0.02 }));
  const stored = JSON.parse(JSON.stringify(games));
  expect(stored.every(({ analysis }) => isCurrentAnalysis(analysis))).toBe(true);
  expect(reportOn(stored)).toEqual(reportOn(games));
});

test('an imported archive of wins does not hide why the games played here are lost', () => {
  const own = analysed(timeGames(playGames(30, { blunderRate: 0.3, seed: 5 })));
  const archive = analysed(timeGames(CHORDING)).map((game) => ({ ...game, isImported: true }));
  const { list } = reportOn([...own, ...archive, ...archive, ...archive]).findings;
  expect(list).toContainEqual(expect.objectContaining({ kind: 'loss', cause: 'provable-mine', games: 30 }));
});
