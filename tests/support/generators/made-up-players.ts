/**
 * Made-up players, who play real boards and take a known time for each cause. They count their own distances, wasted
 * clicks and guesses, so that the analysis of their recordings can be checked against what was planted.
 */
import { techniqueOfCell } from '../../../src/coach/technique.js';
import { canOpen, FLAG, flagsOf, isClue } from '../../../src/engine/cell.js';
import { deal } from '../../../src/engine/deal.js';
import { createRandom } from '../../../src/engine/random.js';
import { Playback } from '../../../src/replay/playback.js';
import { analyse } from '../../../src/solver/solver.js';

export const BEGINNER = { width: 9, height: 9, mines: 10 };
const INTERMEDIATE = { width: 16, height: 16, mines: 40 };

/** The milliseconds for one unit of each cause, as a fast player takes them. */
const ORDINARY_COSTS = { pace: 190, travel: 65, wastedClicks: 170, logic: 100, guessing: 120 };

const BUTTONS = { open: ['lc', 'lr'], mark: ['rc', 'rr'], chord: ['lc', 'rc', 'rr', 'lr'] };

/** Gives numbers between 0 and 1. */
function createUniform(seed) {
  const random = createRandom(seed);
  return () => (random(2 ** 30) + 0.5) / 2 ** 30;
}

/** A log-normal factor whose mean is 1. */
function skewed(spread, uniform) {
  const normal = Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  return Math.exp(spread * normal - spread ** 2 / 2);
}

function stepsApart({ width }, a, b) {
  return Math.max(
    Math.abs((a % width) - (b % width)),
    Math.abs(Math.floor(a / width) - Math.floor(b / width)),
  );
}

/** The moves that one clue proves. A player without flags keeps the mines that single clues show in mind. */
function easyMoves({ grid, looks }, style, minesInMind) {
  const moves = [];
  const minesBefore = minesInMind.size;
  for (const [clue, look] of looks.entries()) {
    if (!isClue(look) || look === 0) continue;
    const around = grid.neighbours(clue);
    const mines = around.filter((cell) => looks[cell] === FLAG || minesInMind.has(cell));
    const unknown = around.filter((cell) => canOpen(looks[cell]) && !minesInMind.has(cell));
    if (unknown.length === 0) continue;
    if (mines.length === look && style === 'chords') moves.push({ kind: 'chord', cell: clue });
    else if (mines.length === look) moves.push(...unknown.map((cell) => ({ kind: 'open', cell })));
    else if (mines.length + unknown.length > look) continue;
    else if (style === 'no-flags') for (const cell of unknown) minesInMind.add(cell);
    else moves.push(...unknown.map((cell) => ({ kind: 'mark', cell })));
  }
  return minesInMind.size > minesBefore ? easyMoves({ grid, looks }, style, minesInMind) : moves;
}

/** A move for when no single clue helps. The player's guesses are always lucky, so that every game can be won. */
function hardMove(game, layout, choose, blunders) {
  const position = game.position();
  const analysis = analyse(position);
  const opening = (cells) => choose(cells.map((cell) => ({ kind: 'open', cell })));
  const provenMines = analysis.mines.filter((cell) => canOpen(game.looks[cell]));
  if (blunders && provenMines.length > 0) return opening(provenMines);
  if (analysis.safe.length === 0) {
    const safe = [...layout.keys()].filter((cell) => !layout[cell] && canOpen(game.looks[cell]));
    return { ...opening(safe), isGuess: true };
  }
  const move = opening(analysis.safe);
  return {
    ...move,
    technique: techniqueOfCell({ position, flags: flagsOf(game.looks) }, move.cell, analysis),
  };
}

function playGame(id, { board, style, wasteRate, wanderRate, blunderRate }, seed) {
  const [random, uniform] = [createRandom(seed), createUniform(`${seed} habits`)];
  const variant = { board, mode: 'modern', rules: {} };
  const start = random(board.width * board.height);
  const layout = deal(variant, start, random);
  const settings = { origin: 'dealt', questionMarks: false, chording: 'buttons', date: 0 };
  const recording = { id, ...variant, ...settings, layout, start, events: [] };
  const { game } = new Playback(recording);
  const minesInMind = new Set();
  const moves = [];
  let last = start;
  const choose = (options) => {
    if (uniform() < wanderRate) return options[random(options.length)];
    const away = ({ cell }) => stepsApart(board, last, cell);
    return options.reduce((nearest, option) => (away(option) < away(nearest) ? option : nearest));
  };
  game.open(start);
  while (!game.over) {
    const easy = easyMoves(game, style, minesInMind);
    const move = easy.length > 0 ? choose(easy) : hardMove(game, layout, choose, uniform() < blunderRate);
    let wastedClicks = 0;
    while (uniform() < wasteRate) wastedClicks++;
    const units = {
      pace: 1,
      travel: Math.max(0, stepsApart(board, last, move.cell) - 1),
      wastedClicks,
      logic: Number((move.technique ?? 'single') !== 'single'),
      guessing: Number(move.isGuess === true),
    };
    moves.push({ ...move, units });
    game[move.kind](move.cell);
    last = move.cell;
  }
  return { recording, moves };
}

/**
 * Chooses the moves of some games, which `timeGames` then makes into recordings. The `style` is `flags`, `chords` or
 * `no-flags`. The rates are the chances that a click is wasted, that a move is anywhere and not the nearest, and that
 * the player opens a provable mine when no single clue helps.
 */
export function playGames(count, { seed = 1, ...habits } = {}) {
  const usual = { board: INTERMEDIATE, style: 'chords', wasteRate: 0.06, wanderRate: 0.02, blunderRate: 0 };
  return Array.from({ length: count }, (_, at) =>
    playGame(`game-${at}`, { ...usual, ...habits }, `${seed} ${at}`),
  );
}

function eventsOf({ kind, cell }, time, { width }, device) {
  if (device === 'touch') return [{ kind, cell, time }];
  const place = { x: (cell % width) * 16 + 8, y: Math.floor(cell / width) * 16 + 8 };
  return ['mv', ...BUTTONS[kind]].map((button) => ({ kind: button, ...place, time }));
}

/**
 * Gives each game's `recording`, and the milliseconds that were `planted` in it for each cause and for `idle` time.
 *
 * - `costs` override the ordinary ones. It may be a function of the game's number and the move.
 * - `noise` is the spread of a log-normal factor on each gap.
 * - `idleRate` is the chance that the player looks away before a move, for about `idleMs`.
 */
export function timeGames(games, options = {}) {
  const { costs = {}, noise = 0.3, idleRate = 0, idleMs = 30_000, device = 'mouse', seed = 1 } = options;
  const uniform = createUniform(`${seed} times`);
  return games.map(({ recording, moves }, number) => {
    const { board, start } = recording;
    const planted = { pace: 0, travel: 0, wastedClicks: 0, logic: 0, guessing: 0, idle: 0 };
    let time = 700;
    const events = eventsOf({ kind: 'open', cell: start }, time, board, device);
    for (const move of moves) {
      const unitMs = { ...ORDINARY_COSTS, ...(typeof costs === 'function' ? costs(number, move) : costs) };
      const factor = skewed(noise, uniform);
      const parts = Object.entries(move.units).map(([cause, units]) => [
        cause,
        units * unitMs[cause] * factor,
      ]);
      if (uniform() < idleRate) parts.push(['idle', idleMs * skewed(0.7, uniform)]);
      for (const [cause, ms] of parts) planted[cause] += ms;
      const gap = Math.round(parts.reduce((sum, [, ms]) => sum + ms, 0));
      // The first cell is open and has no mine beside it, so a click on it changes nothing.
      for (let click = 0; click < move.units.wastedClicks; click++)
        events.push(...eventsOf({ kind: 'open', cell: start }, time + (gap >> 1), board, device));
      time += gap;
      events.push(...eventsOf(move, time, board, device));
    }
    return { recording: { ...recording, date: Date.UTC(2024, 0, 1 + number), events }, planted };
  });
}
