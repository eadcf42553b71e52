/** Makes up whole games of players who work across the board as people do, with or without flags and slips. */
import { squaredDistance } from '../../../src/coach/distance.js';
import { OneClueClosure } from '../../../src/coach/proof/one-clue-closure.js';
import type { Board } from '../../../src/engine/board.js';
import { canOpen, FLAG, isClue } from '../../../src/engine/cell.js';
import { deal } from '../../../src/engine/deal.js';
import { createRandom } from '../../../src/engine/random.js';
import type { HouseRules } from '../../../src/engine/rules.js';
import { Playback } from '../../../src/replay/playback.js';
import type { DealtRecording, GameInput } from '../../../src/replay/recording.js';
import { analyse } from '../../../src/solver/solver.js';

export interface Style {
  /** Whether the player flags and chords. */
  readonly flags?: boolean;
  /** One move in this many opens or marks a nearby cell at random. */
  readonly slipsOneIn?: number;
  /** Whether every forced guess is right. */
  readonly lucky?: boolean;
  /** Whether the player takes back most losses, and now and then another move. */
  readonly undoes?: boolean;
  readonly rules?: HouseRules;
}

/** One move in this many may use any deduction, though one clue would prove another cell. */
const THINKS_ONE_IN = 8;

export function styledGame(board: Board, style: Style, seed: number): DealtRecording {
  const random = createRandom(seed);
  const variant = { board, mode: 'modern', rules: style.rules ?? {} } as const;
  const start = random(board.width * board.height);
  const layout = deal(variant, start, random);
  const setup = {
    id: `game-${seed}`,
    date: 0,
    origin: 'dealt',
    questionMarks: false,
    chording: 'buttons',
  } as const;
  const recording: DealtRecording = { ...variant, ...setup, layout, start, events: [] };
  const playback = new Playback(recording);
  const { game } = playback;
  const { looks, grid } = game;
  const cells = [...layout.keys()];
  let last = start;

  const nearestFirst = (some: number[]): number[] =>
    some.sort((a, b) => squaredDistance(board, a, last) - squaredDistance(board, b, last));

  function slip(): GameInput {
    const nearby = nearestFirst(cells.filter((cell) => !isClue(looks[cell]))).slice(0, 6);
    return { kind: style.flags && random(3) > 0 ? 'mark' : 'open', cell: nearby[random(nearby.length)] };
  }

  function play(cell: number): GameInput {
    if (layout[cell]) return { kind: 'mark', cell };
    const clue = style.flags
      ? grid.neighbours(cell).find((near) => !game.obstacle('chord', near))
      : undefined;
    return clue === undefined ? { kind: 'open', cell } : { kind: 'chord', cell: clue };
  }

  function nextInput(): GameInput {
    if (game.over || (style.undoes && random(25) === 0)) return { kind: 'undo' };
    if (style.slipsOneIn && random(style.slipsOneIn) === 0) return slip();
    const wrongFlag = cells.find((cell) => looks[cell] === FLAG && !layout[cell]);
    const covered = cells.filter((cell) => canOpen(looks[cell]));
    const wanted = nearestFirst(covered.filter((cell) => style.flags || !layout[cell]));
    if (wrongFlag !== undefined && (wanted.length === 0 || random(3) === 0))
      return { kind: 'mark', cell: wrongFlag };
    const closure = new OneClueClosure(game.position());
    const easy = wanted.find((cell) => closure.has(cell));
    if (easy !== undefined && random(THINKS_ONE_IN) > 0) return play(easy);
    const risks = analyse(game.position()).mineProbability;
    const provable = wanted.find((cell) => risks[cell] === layout[cell]);
    if (provable !== undefined) return play(provable);
    const guesses = covered.filter((cell) => !(style.lucky && layout[cell]));
    return { kind: 'open', cell: guesses.sort((a, b) => risks[a] - risks[b])[0] };
  }

  function add(input: GameInput): void {
    const event = { ...input, time: playback.time + 100 + random(300) };
    recording.events.push(event);
    playback.apply(event);
    if ('cell' in input) last = input.cell;
  }

  add({ kind: 'open', cell: start });
  while (!game.over || (style.undoes && game.canUndo && random(4) > 0)) add(nextInput());
  return recording;
}
