/**
 * Converts a recording into a standard game, one that the competitive clones could have recorded: mouse events only,
 * with no house rules, chord setting or undo, and with question marks on or off throughout. Gestures that are
 * standard already are copied, and the others are replaced by clicks that have the same effect.
 */
import { COVERED, canOpen, FLAG, isClue, QUESTION } from '../engine/cell.js';
import { DemineError } from '../engine/errors/error.js';
import { ENGINE_ERRORS } from '../engine/errors/error-messages.js';
import type { GameState, MoveKind } from '../engine/game.js';
import { rulesInForce } from '../engine/rules.js';
import { type ClickKind, cellAt, centreOf, OFF_BOARD } from './mouse.js';
import { CLICK_OF, Playback } from './playback.js';
import {
  CELL_UNITS,
  type GameEvent,
  MAX_EXCHANGED_EVENTS,
  type Move,
  type PointerKind,
  type Recording,
  survivesMines,
} from './recording.js';

const BUTTON_EVENTS = { left: ['lc', 'lr'], right: ['rc', 'rr'], double: ['mc', 'mr'] } as const;
const MOVE_OF: Record<ClickKind, MoveKind> = { left: 'open', right: 'mark', double: 'chord' };
/** A gesture that contains one of these events cannot be copied. */
const INTERRUPTIONS = ['let-go', 'pause', 'undo', 'unflag-all'];

const NO_CELLS: readonly number[] = [];

export interface StandardGame {
  /** It has only pointer events, and a final `give-up` if the original ended that way. */
  readonly recording: Recording;
  readonly playback: Playback;
  /** Whether a tap, a key or a one-button chord had to become another kind of click. */
  readonly remade: boolean;
  /** Whether the question marks were dropped, because flags were taken off with the setting both on and off. */
  readonly lostQuestionMarks: boolean;
  /** The original game, played to its end. */
  readonly original: Playback;
}

/** What must be known about the whole of the original game before any of it can be converted. */
interface Overview extends Pick<StandardGame, 'original' | 'lostQuestionMarks'> {
  /** 1 for each event that an undo took back. It ends where the player gave up. */
  readonly undone: Uint8Array;
  /** The standard game's setting. */
  readonly questionMarks: boolean;
}

/** An event, with what it did in the original game. */
interface PlayedEvent {
  readonly event: GameEvent;
  readonly click: ClickKind | null;
  readonly cell: number;
  /** Null unless the event made a move that changed something. */
  readonly move: Move | null;
  /** If the event took all the flags off, the cells that it changed. */
  readonly unflagged: readonly number[];
  /** The cells that it flagged under Quick flag, or by hitting them in a game that survives mines. */
  readonly autoFlags?: readonly number[];
  /** The safe cells that it opened, in order. */
  readonly opened: readonly number[];
  readonly exploded: number | undefined;
  readonly undone: boolean;
  /** Whether it took off a question mark that the standard game never placed. */
  readonly clearsLostQuestionMark: boolean;
}

/** If the event may mark a cell, what that cell shows now. */
function lookToBeMarked({ board, looks }: GameState, event: GameEvent): number | undefined {
  if (event.kind === 'mark') return looks[event.cell];
  return event.kind === 'rc' ? looks[cellAt(board, event.x, event.y)] : undefined;
}

function overviewOf(recording: Recording): Overview {
  const original = new Playback({ ...recording, events: [] });
  const { game } = original;
  /** The events that changed something and are not undone. An undo takes back the last one, and all events since. */
  const standing: number[] = [];
  /** The ranges of events that were taken back. A later range replaces those that lie within it. */
  const ranges: [from: number, to: number][] = [];
  /** The question-mark setting each time that a flag was taken off, which is the only time that it matters. */
  const settings = new Set<boolean>();
  let at = 0;
  for (; at < recording.events.length; at++) {
    const event = recording.events[at];
    const look = lookToBeMarked(game, event);
    const { move, changed } = original.apply(event);
    // Giving up is final, but the standard game would take any later events for more play.
    if (game.gaveUp) break;
    if (changed.length === 0) continue;
    if (move?.kind === 'mark' && look === FLAG) settings.add(game.questionMarks);
    if (event.kind !== 'undo') standing.push(at);
    else {
      const from = standing.pop() ?? 0;
      while ((ranges.at(-1)?.[0] ?? -1) >= from) ranges.pop();
      ranges.push([from, at]);
    }
  }
  const undone = new Uint8Array(at);
  for (const [from, to] of ranges) undone.fill(1, from, to);
  const questionMarks = settings.size === 0 ? recording.questionMarks : !settings.has(false);
  return { original, undone, questionMarks, lostQuestionMarks: settings.size > 1 };
}

/** Splits a game into gestures, each from the first button down to the last one up. Each can be converted by itself. */
function* gesturesOf(recording: Recording, overview: Overview): Generator<PlayedEvent[]> {
  const playback = new Playback({ ...recording, events: [] });
  const { game, mouse } = playback;
  let gesture: PlayedEvent[] = [];
  for (let at = 0; at < overview.undone.length; at++) {
    const event = recording.events[at];
    const undone = overview.undone[at] === 1;
    const clicksBefore = playback.clickCount;
    const look = lookToBeMarked(game, event);
    const effect = playback.apply(event);
    const acted = effect.changed.length > 0 && !undone && event.kind !== 'undo';
    const move = acted ? effect.move : null;
    gesture.push({
      event,
      click: playback.clickCount > clicksBefore ? playback.lastClick : null,
      cell: 'cell' in event ? event.cell : mouse.cell,
      move,
      unflagged: acted && !move ? effect.changed : NO_CELLS,
      autoFlags: effect.quickFlags ?? effect.minesHit,
      opened: acted ? effect.changed.filter((cell) => isClue(game.looks[cell])) : NO_CELLS,
      exploded: game.exploded[0],
      undone,
      clearsLostQuestionMark: move?.kind === 'mark' && look === QUESTION && !overview.questionMarks,
    });
    if (mouse.held && at < overview.undone.length - 1) continue;
    yield gesture;
    gesture = [];
  }
}

/** Whether the event is a tap, a key, or a click that made another button's move. */
function needsAnotherClick({ event, click, move }: PlayedEvent): boolean {
  return 'cell' in event || (move !== null && click !== CLICK_OF[move.kind]);
}

/** Whether the event would do the same in the standard game. */
function isStandard(played: PlayedEvent): boolean {
  const isInterrupted = played.undone || INTERRUPTIONS.includes(played.event.kind);
  return !isInterrupted && !played.clearsLostQuestionMark && !needsAnotherClick(played);
}

function refuseAsTooLong(): never {
  throw new DemineError('too-large', ENGINE_ERRORS.tooManyMouseEvents(MAX_EXCHANGED_EVENTS));
}

/** Records the standard game and plays it, keeping in step with the original. */
class StandardRecorder {
  readonly recording: Recording;
  readonly playback: Playback;
  readonly #game: GameState;
  readonly #noFlood: boolean;
  /** The original event that is being replaced. */
  #event!: GameEvent;

  constructor(original: Recording, { questionMarks }: Overview) {
    const { training: _training, contest: _contest, ...setup } = original;
    this.recording = { ...setup, questionMarks, rules: {}, chording: 'buttons', events: [] };
    this.playback = new Playback(this.recording);
    this.#game = this.playback.game;
    this.#noFlood = original.rules.noFlood === true;
  }

  add(event: GameEvent): void {
    if (this.recording.events.push(event) > MAX_EXCHANGED_EVENTS) refuseAsTooLong();
    this.playback.apply(event);
  }

  /** Adds whole clicks that do what the event did. */
  replace(played: PlayedEvent): void {
    const { event, click, cell, move, exploded } = played;
    this.#event = event;
    if (played.unflagged.length > 0) {
      const flags = played.unflagged.filter((one) => this.#game.looks[one] === FLAG);
      for (const flag of flags.sort((a, b) => a - b)) this.#markUntil(flag, COVERED);
      this.#openAll(played.opened);
      if (exploded !== undefined) this.#click('left', exploded);
    } else if (!click || played.undone) {
      if ('x' in event) this.add({ time: event.time, kind: 'mv', x: event.x, y: event.y });
    } else if (played.clearsLostQuestionMark) {
      // The pointer still goes to the cell and the click still counts, but it must not place a flag.
      this.#addPointer('mv', cell);
      this.#click('right', OFF_BOARD);
    } else if (move) {
      const barrier = this.#noFlood ? this.#floodBarrier(played) : [];
      for (const { cell } of barrier) this.#markUntil(cell, FLAG);
      this.#makeMove(move, played);
      if (exploded !== undefined) this.#click('left', exploded);
      for (const { cell, look } of barrier) this.#markUntil(cell, look);
    } else {
      // A click that did nothing still counts. A left click met an open or flagged cell, as it does here too, and any
      // other click can be made off the board.
      const harmless = cell !== OFF_BOARD && this.#game.obstacle(MOVE_OF[click], cell);
      this.#click(click, harmless ? cell : OFF_BOARD);
    }
  }

  /** Makes the move, and clicks every cell that a house rule flagged or safely opened with it. */
  #makeMove({ kind, cell }: Move, { autoFlags, opened, exploded }: PlayedEvent): void {
    if (exploded === undefined || kind === 'mark') {
      if (autoFlags) for (const mine of autoFlags) this.#markUntil(mine, FLAG);
      else this.#click(CLICK_OF[kind], cell);
      this.#openAll(opened);
      return;
    }
    // Nothing opens after a fatal move, so it comes last. The cells that it would not reach are clicked first.
    const { grid, solution } = this.#game;
    const reached = new Set(kind === 'chord' ? grid.neighbours(cell) : []);
    for (const one of opened) {
      if (reached.has(one) && solution[one] === 0) for (const next of grid.neighbours(one)) reached.add(next);
    }
    this.#openAll(opened.filter((one) => !reached.has(one)));
    this.#click(CLICK_OF[kind], cell);
  }

  #openAll(cells: readonly number[]): void {
    for (const cell of cells) if (canOpen(this.#game.looks[cell])) this.#click('left', cell);
  }

  /** The cells that a standard flood would open but the No flood rule did not. Temporary flags on them hold it back. */
  #floodBarrier({ cell: clicked, autoFlags = [], opened }: PlayedEvent): { cell: number; look: number }[] {
    const { grid, looks } = this.#game;
    const isZero = (cell: number): boolean =>
      grid.neighbours(cell).every((next) => !this.recording.layout?.[next]);
    const barrier = new Set(opened.filter(isZero).flatMap((cell) => grid.neighbours(cell)));
    for (const cell of [...opened, ...autoFlags, clicked]) barrier.delete(cell);
    return [...barrier].filter((cell) => canOpen(looks[cell])).map((cell) => ({ cell, look: looks[cell] }));
  }

  #markUntil(cell: number, look: number): void {
    const game = this.#game;
    while (game.looks[cell] !== look && !game.over && !isClue(game.looks[cell])) this.#click('right', cell);
  }

  #click(button: ClickKind, cell: number): void {
    if (this.#game.over) return;
    for (const kind of BUTTON_EVENTS[button]) this.#addPointer(kind, cell);
  }

  /** The pointer stays where it really was if that is on the cell, and otherwise goes to the cell's centre. */
  #addPointer(kind: PointerKind, cell: number): void {
    const { board } = this.#game;
    const event = this.#event;
    const offBoard = { x: board.width * CELL_UNITS, y: board.height * CELL_UNITS };
    const centre = cell === OFF_BOARD ? offBoard : centreOf(board, cell);
    const { x, y } = 'x' in event && cellAt(board, event.x, event.y) === cell ? event : centre;
    this.add({ time: event.time, kind, x, y });
  }
}

/**
 * The standard game has the same result, time and open cells as the original. That holds under every house rule: a
 * rule opens a mine only past a wrong flag, whose cell stays covered, so the clicks before that mine never win.
 */
export function standardGame(recording: Recording): StandardGame {
  if (recording.events.length > MAX_EXCHANGED_EVENTS) refuseAsTooLong();
  const overview = overviewOf(recording);
  const { original, lostQuestionMarks } = overview;
  const rulesChangePlay =
    survivesMines(recording) || rulesInForce(recording.rules).some((rule) => rule !== 'spread');
  const recorder = new StandardRecorder(recording, overview);
  let [begun, remade] = [false, false];
  for (const gesture of gesturesOf(recording, overview)) {
    const copies = !rulesChangePlay && gesture.every(isStandard);
    for (const played of gesture) {
      if (!copies) recorder.replace(played);
      else if ('x' in played.event) recorder.add(played.event);
      // Other programs also record flags from before the game as moves, and those are not taps.
      begun ||= played.move?.kind === 'open';
      if (begun && played.click && !played.undone) remade ||= needsAnotherClick(played);
    }
  }
  const { playback } = recorder;
  if (!playback.game.over && playback.time < original.time) {
    // The clock of an unfinished game stops at its last event, so the standard game needs one at that time.
    const { x, y } = recorder.recording.events.findLast((event) => 'x' in event) ?? { x: 0, y: 0 };
    recorder.add({ kind: 'mv', x, y, time: original.time });
  }
  if (original.game.gaveUp) recorder.add({ kind: 'give-up', time: original.time });
  return { recording: recorder.recording, playback, original, remade, lostQuestionMarks };
}
