/** Plays a recording's events through the engine. Live play, replays and verification all use it. */
import { DemineError } from '../engine/errors/error.js';
import { ENGINE_ERRORS } from '../engine/errors/error-messages.js';
import { GameState, type MoveKind } from '../engine/game.js';
import type { Layout } from '../engine/layout.js';
import type { HouseRules } from '../engine/rules.js';
import { type ClickKind, Mouse, OFF_BOARD } from './mouse.js';
import { type GameEvent, type Move, type Recording, survivesMines } from './recording.js';

/** What one event did. */
export interface EventEffect {
  /** The move that the event made, even if the move changed nothing. */
  readonly move: Move | null;
  /** The cells whose look changed. */
  readonly changed: readonly number[];
  /** The cells that Quick flag flagged. The move is then a `mark` on their clue, whichever click made it. */
  readonly quickFlags?: readonly number[];
  /** In a game that survives mines, the mines that the move hit, which are now flagged. */
  readonly minesHit?: readonly number[];
}

const NO_EFFECT: EventEffect = { move: null, changed: [] };

/** The kind of click that a move counts as when it is made by touch or by key. */
export const CLICK_OF: Record<MoveKind, ClickKind> = { open: 'left', mark: 'right', chord: 'double' };

function missingLayout(): never {
  throw new DemineError('damaged-data', ENGINE_ERRORS.noLayout);
}

export class Playback {
  readonly game: GameState;
  readonly rules: HouseRules;
  readonly mouse: Mouse;
  readonly clicks: Record<ClickKind, number> = { left: 0, right: 0, double: 0 };
  wasPaused = false;
  wasAssisted = false;
  wasUndone = false;
  /** Whether the bot has played. */
  wasAutomatic = false;
  /** Whether the bot took over before the first open. */
  wasBegunByBot = false;
  /** Whether the player has ever placed a flag. */
  wasFlagged = false;
  /** The mistakes that a training game has stopped. */
  mistakes = 0;
  lastClick: ClickKind | null = null;
  /** The last move that changed something. */
  lastMove: Move | null = null;
  /** The time of the last event. Events after the end of the game are ignored. */
  time = 0;
  /** The time of the first open. */
  startTime: number | null = null;

  /** Plays the events that the recording has so far. If it has no layout, the first open calls `deal` for one. */
  constructor(recording: Recording, deal: (start: number) => Layout | null = missingLayout) {
    this.game = new GameState(recording.board, recording.rules, (start) => recording.layout ?? deal(start));
    this.rules = recording.rules;
    this.game.questionMarks = recording.questionMarks;
    this.game.survivesMines = survivesMines(recording);
    this.mouse = new Mouse(this.game, recording.chording);
    for (const event of recording.events) this.apply(event);
  }

  /** The game time, from the first open to the last event or the end. */
  get duration(): number {
    return this.startTime === null ? 0 : this.time - this.startTime;
  }

  get clickCount(): number {
    return this.clicks.left + this.clicks.right + this.clicks.double;
  }

  apply(event: GameEvent): EventEffect {
    if (this.game.over && !(event.kind === 'undo' && this.game.canUndo)) return NO_EFFECT;
    const effect = this.#effectOf(event);
    if (effect.move && effect.changed.length > 0) {
      this.lastMove = effect.move;
      this.wasFlagged ||= effect.move.kind === 'mark';
    }
    this.time = event.time;
    if (this.game.status !== 'ready') this.startTime ??= event.time;
    return effect;
  }

  /** Makes a first open that had to wait for its layout. The game's time starts at the event that asked for it. */
  begin(cell: number): EventEffect {
    this.startTime = this.time;
    this.lastMove = { kind: 'open', cell };
    return { move: this.lastMove, changed: this.game.open(cell) };
  }

  #effectOf(event: GameEvent): EventEffect {
    if ('x' in event) {
      const click = this.mouse.handle(event, event.time);
      return click ? this.#click(click.kind, click.move, this.mouse.cell) : NO_EFFECT;
    }
    if ('cell' in event) return this.#click(CLICK_OF[event.kind], event.kind, event.cell);
    return { move: null, changed: this.#signal(event) };
  }

  /** Applies an event that is not a click, and returns the cells that it changed. */
  #signal(event: GameEvent): readonly number[] {
    const { kind } = event;
    const { game, mouse } = this;
    this.wasPaused ||= kind === 'pause';
    this.wasAssisted ||= kind === 'hint' || kind === 'undo' || kind === 'unflag-all';
    this.wasUndone ||= kind === 'undo';
    this.wasAutomatic ||= kind === 'bot';
    this.wasBegunByBot ||= kind === 'bot' && game.status === 'ready';
    if (kind === 'let-go' || kind === 'pause' || kind === 'undo') mouse.letGo();
    if (kind === 'stopped') this.mistakes++;
    if (kind === 'mt') game.questionMarks = !game.questionMarks;
    if (kind === 'chording') mouse.chording = event.chording;
    if (kind === 'give-up') return game.giveUp();
    if (kind === 'unflag-all') return game.unflagAll();
    return kind === 'undo' ? game.undo() : [];
  }

  #click(click: ClickKind, kind: MoveKind | null, cell: number): EventEffect {
    this.clicks[click]++;
    this.lastClick = click;
    if (cell === OFF_BOARD) return NO_EFFECT;
    const quickFlags = this.game.quickFlagsAt(cell);
    if (quickFlags.length > 0)
      return { move: { kind: 'mark', cell }, changed: this.game.mark(cell), quickFlags };
    if (!kind) return NO_EFFECT;
    const opened = this.game.survivesMines ? this.game.cellsOpenedBy(kind, cell) : null;
    const effect = { move: { kind, cell }, changed: this.game[kind](cell) };
    const minesHit = opened?.filter((one) => this.game.minesSeen.has(one));
    return minesHit?.length ? { ...effect, minesHit } : effect;
  }
}
