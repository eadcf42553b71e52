/**
 * A recording as the competitive clones could have made it: mouse events alone, under the standard rules,
 * with no chord setting, no undo, and question marks on or off throughout. Whatever is like that already is kept as it is.
 */
import { COVERED, canOpen, FLAG, isClue, QUESTION } from '../engine/cell.js';
import { DemineError } from '../engine/error.js';
import type { GameState, MoveKind } from '../engine/game.js';
import { rulesInForce } from '../engine/rules.js';
import { type ClickKind, cellAt, OFF_BOARD } from './mouse.js';
import { CLICK_OF, Playback } from './playback.js';
import {
  CELL_UNITS,
  type GameEvent,
  MAX_EXCHANGED_EVENTS,
  type Move,
  type PointerKind,
  type Recording,
} from './recording.js';

const BUTTONS = { left: ['lc', 'lr'], right: ['rc', 'rr'], double: ['mc', 'mr'] } as const;
const INTERRUPTIONS = ['let-go', 'pause', 'undo', 'unflag-all'];
const MOVE_OF: Record<ClickKind, MoveKind> = { left: 'open', right: 'mark', double: 'chord' };

const NO_CELLS: readonly number[] = [];

/** What only the whole of the original game tells. */
interface Survey {
  readonly original: Playback;
  /** For each event, whether an undo took it back. Those after giving up are left out. */
  readonly undone: Uint8Array;
  /** The one setting that the standard game has. */
  readonly questionMarks: boolean;
  /** Whether flags were taken off under both settings, so that the question marks have to go. */
  readonly mixesMarks: boolean;
}

/** What the cell shows that an event is about to mark, if it is. */
function lookAt({ board, looks }: GameState, event: GameEvent): number | undefined {
  if (event.kind === 'mark') return looks[event.cell];
  return event.kind === 'rc' ? looks[cellAt(board, event.x, event.y)] : undefined;
}

function surveyOf(recording: Recording): Survey {
  const original = new Playback({ ...recording, events: [] });
  const { game } = original;
  const { events } = recording;
  const undone = new Uint8Array(events.length);
  /** The events that changed something and still stand. An undo takes back the last, and all that came after it. */
  const standing: number[] = [];
  /** The runs of events that were taken back. A later run swallows those that lie within it. */
  const runs: [from: number, to: number][] = [];
  /** The question-mark setting at each moment that a flag was taken off, which is when it matters. */
  const settings = new Set<boolean>();
  let at = 0;
  for (; at < events.length; at++) {
    const event = events[at];
    const look = lookAt(game, event);
    const { move, changed } = original.apply(event);
    // Giving up is final, and the standard game would take what follows for more play.
    if (event.kind === 'give-up' && game.over && game.exploded.length === 0) break;
    if (changed.length === 0) continue;
    if (move?.kind === 'mark' && look === FLAG) settings.add(game.questionMarks);
    if (event.kind !== 'undo') standing.push(at);
    else {
      const from = standing.pop() ?? 0;
      while ((runs.at(-1)?.[0] ?? -1) >= from) runs.pop();
      runs.push([from, at]);
    }
  }
  for (const [from, to] of runs) undone.fill(1, from, to);
  const questionMarks = settings.size === 0 ? recording.questionMarks : !settings.has(false);
  return { original, undone: undone.subarray(0, at), questionMarks, mixesMarks: settings.size > 1 };
}

/** An event, with what it did in the original game. */
interface Step {
  readonly event: GameEvent;
  readonly counts: ClickKind | undefined;
  readonly cell: number;
  /** Only a move that changed something. */
  readonly move: Move | null;
  /** The cells whose look it changed, if it took all flags off. */
  readonly unflagged: readonly number[];
  /** The safe cells that it opened. */
  readonly opened: readonly number[];
  readonly exploded: number | undefined;
  readonly undone: boolean;
  /** It took off a question mark that the standard game never placed. */
  readonly clearsLostQuestionMark: boolean;
}

/** From the first button down to the last one up. The mouse remembers nothing from one to the next. */
function* gesturesOf(recording: Recording, survey: Survey): Generator<Step[]> {
  const playback = new Playback({ ...recording, events: [] });
  const { game, mouse, clicks } = playback;
  let gesture: Step[] = [];
  for (let at = 0; at < survey.undone.length; at++) {
    const event = recording.events[at];
    const undone = survey.undone[at] === 1;
    const { left, right, double } = clicks;
    const look = lookAt(game, event);
    const effect = playback.apply(event);
    const acted = effect.changed.length > 0 && !undone && event.kind !== 'undo';
    const move = acted ? effect.move : null;
    gesture.push({
      event,
      counts:
        clicks.left > left
          ? 'left'
          : clicks.right > right
            ? 'right'
            : clicks.double > double
              ? 'double'
              : undefined,
      cell: 'cell' in event ? event.cell : mouse.cell,
      move,
      unflagged: acted && !move ? effect.changed : NO_CELLS,
      opened: acted ? effect.changed.filter((cell) => isClue(game.looks[cell])) : NO_CELLS,
      exploded: game.exploded[0],
      undone,
      clearsLostQuestionMark: move?.kind === 'mark' && look === QUESTION && !survey.questionMarks,
    });
    if (mouse.held && at < survey.undone.length - 1) continue;
    yield gesture;
    gesture = [];
  }
}

/** Whether the standard mouse, given this event, does what ours did. */
function isStandard({ event, counts, move, undone, clearsLostQuestionMark }: Step): boolean {
  if (undone || clearsLostQuestionMark || 'cell' in event || INTERRUPTIONS.includes(event.kind)) return false;
  return !move || counts === CLICK_OF[move.kind];
}

function tooLong(): never {
  throw new DemineError('too-large', `The game takes more than ${MAX_EXCHANGED_EVENTS} mouse events.`);
}

/** The standard game, which follows the original step by step. */
class Copy {
  readonly recording: Recording;
  readonly playback: Playback;
  readonly #game: GameState;
  #event: GameEvent = { kind: 'mt', time: 0 };

  constructor(original: Recording, questionMarks: boolean) {
    this.recording = { ...original, questionMarks, rules: {}, chording: 'buttons', events: [] };
    this.playback = new Playback(this.recording);
    this.#game = this.playback.game;
  }

  add(event: GameEvent): void {
    if (this.recording.events.push(event) > MAX_EXCHANGED_EVENTS) tooLong();
    this.playback.apply(event);
  }

  keep({ event }: Step): void {
    if ('x' in event) this.add(event);
  }

  /** Replaces the step's buttons by whole clicks. `noFlood` is the original's rule. */
  remake(step: Step, noFlood: boolean): void {
    const { event, counts, cell, move } = step;
    this.#event = event;
    if (step.unflagged.length > 0) {
      const flags = step.unflagged.filter((one) => this.#game.looks[one] === FLAG);
      for (const flag of flags.sort((a, b) => a - b)) this.#markUntil(flag, COVERED);
      this.#openAll(step.opened);
      if (step.exploded !== undefined) this.#click('left', step.exploded);
    } else if (!counts || step.undone) {
      if ('x' in event) this.add({ time: event.time, kind: 'mv', x: event.x, y: event.y });
    } else if (step.clearsLostQuestionMark) {
      // The pointer goes there all the same, and the click counts, but it must not place a flag.
      this.#add('mv', cell);
      this.#click('right', OFF_BOARD);
    } else if (move) {
      const fence = noFlood ? this.#fenceAround(step.opened).filter(([post]) => post !== cell) : [];
      for (const [post] of fence) this.#markUntil(post, FLAG);
      this.#follow(move, step);
      for (const [post, look] of fence) this.#markUntil(post, look);
    } else {
      // A click that did nothing still counts. A left one met an open or flagged cell, as it does here, and any
      // other can be made off the board.
      const harmless = cell !== OFF_BOARD && this.#game.obstacle(MOVE_OF[counts], cell);
      this.#click(counts, harmless ? cell : OFF_BOARD);
    }
  }

  /** Makes the move, and opens by hand whatever a house rule opened with it. */
  #follow({ kind, cell }: Move, { opened, exploded }: Step): void {
    const last = exploded !== undefined && kind !== 'mark';
    if (!last) this.#click(CLICK_OF[kind], cell);
    // A fatal move comes last, as nothing opens after it. Only what lies beyond its reach needs a click first.
    const reached = kind === 'chord' ? this.#game.grid.neighbours(cell) : [];
    this.#openAll(last ? this.#beyond(new Set(reached), opened) : opened);
    if (last) this.#click(CLICK_OF[kind], cell);
    if (exploded !== undefined) this.#click('left', exploded);
  }

  #openAll(cells: readonly number[]): void {
    for (const cell of cells) {
      if (canOpen(this.#game.looks[cell])) this.#click('left', cell);
    }
  }

  /** The opened cells that no flood from `reached` takes in. They are in the order in which they opened. */
  #beyond(reached: Set<number>, opened: readonly number[]): number[] {
    const { grid, solution } = this.#game;
    for (const cell of opened) {
      if (reached.has(cell) && solution[cell] === 0)
        for (const next of grid.neighbours(cell)) reached.add(next);
    }
    return opened.filter((cell) => !reached.has(cell));
  }

  /** The cells that a flood would open but No flood does not, with their looks. Flags on them hold it back. */
  #fenceAround(opened: readonly number[]): [cell: number, look: number][] {
    const { grid, looks } = this.#game;
    const zeros = opened.filter((cell) =>
      grid.neighbours(cell).every((next) => !this.recording.layout?.[next]),
    );
    const posts = new Set(zeros.flatMap((cell) => grid.neighbours(cell)));
    for (const cell of opened) posts.delete(cell);
    return [...posts].filter((cell) => canOpen(looks[cell])).map((cell) => [cell, looks[cell]]);
  }

  #markUntil(cell: number, look: number): void {
    const game = this.#game;
    while (game.looks[cell] !== look && !game.over && !isClue(game.looks[cell])) this.#click('right', cell);
  }

  #click(button: ClickKind, cell: number): void {
    if (this.#game.over) return;
    for (const kind of BUTTONS[button]) this.#add(kind, cell);
  }

  #add(kind: PointerKind, cell: number): void {
    const { x, y } = this.#placeOf(cell);
    this.add({ time: this.#event.time, kind, x, y });
  }

  /** Where the pointer really was, if that is on the cell, and otherwise the cell's middle. */
  #placeOf(cell: number): { x: number; y: number } {
    const { board } = this.#game;
    const event = this.#event;
    if ('x' in event && cellAt(board, event.x, event.y) === cell) return { x: event.x, y: event.y };
    if (cell === OFF_BOARD) return { x: board.width * CELL_UNITS, y: board.height * CELL_UNITS };
    return {
      x: ((cell % board.width) + 0.5) * CELL_UNITS,
      y: (Math.floor(cell / board.width) + 0.5) * CELL_UNITS,
    };
  }
}

export interface StandardGame {
  /** Pointer events, and last of all `give-up` if the original ended so. */
  readonly recording: Recording;
  readonly playback: Playback;
  /** Whether a tap, a key or a one-button chord had to become another click. */
  readonly remade: boolean;
  readonly lostQuestionMarks: boolean;
  /** The original game, played to its end. */
  readonly original: Playback;
}

/**
 * It has the same result, time and open cells. No house rule stands in the way: one opens a mine only past a
 * wrong flag, whose cell stays covered, so the clicks before that mine never win.
 */
export function standardGame(recording: Recording): StandardGame {
  if (recording.events.length > MAX_EXCHANGED_EVENTS) tooLong();
  const survey = surveyOf(recording);
  const { original } = survey;
  const changesPlay = rulesInForce(recording.rules).some((rule) => rule !== 'spread');
  const gaveUp = original.game.status === 'lost' && original.game.exploded.length === 0;
  const copy = new Copy(recording, survey.questionMarks);
  let [begun, remade] = [false, false];
  for (const gesture of gesturesOf(recording, survey)) {
    const kept = !changesPlay && gesture.every(isStandard);
    for (const step of gesture) {
      if (kept) copy.keep(step);
      else copy.remake(step, recording.rules.noFlood === true);
      const { event, counts, move, undone } = step;
      // Other programs too have flags from before the game, which are no taps.
      begun ||= move?.kind === 'open';
      if (begun && counts && !undone)
        remade ||= 'cell' in event || (!!move && counts !== CLICK_OF[move.kind]);
    }
  }
  const { playback } = copy;
  if (!playback.game.over && playback.time < original.time) {
    // The clock of an unfinished game stops at its last event.
    const { x, y } = copy.recording.events.findLast((event) => 'x' in event) ?? { x: 0, y: 0 };
    copy.add({ kind: 'mv', x, y, time: original.time });
  }
  if (gaveUp) copy.add({ kind: 'give-up', time: original.time });
  return { recording: copy.recording, playback, original, remade, lostQuestionMarks: survey.mixesMarks };
}
