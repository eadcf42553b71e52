/** Turns another program's mouse events into a replay. Every reader in this folder feeds its events to a builder. */
import { cellAt, OFF_BOARD } from '../../replay/mouse.js';
import { Playback } from '../../replay/playback.js';
import {
  CELL_UNITS,
  type Chording,
  type DealtRecording,
  type GameEvent,
  type GameInput,
  MAX_EXCHANGED_EVENTS,
  type PointerInput,
  type PointerKind,
} from '../../replay/recording.js';
import type { Minefield } from '../boards/minefield.js';
import { FILE_ERRORS } from '../error-messages.js';
import type { Format, OpenedReplay } from '../opened.js';
import { refuse, refuseDamaged } from '../refusal.js';
import type { Conditions } from './conditions.js';
import type { FileDate } from './dates.js';

/**
 * The kinds of event in other programs' files. `mt` switches question marks, and `pf` is a flag from before the
 * recording. `cc` presses whichever of the left and right buttons is up, and `l`, `r` and `m` toggle one button.
 */
export type ForeignKind = PointerKind | 'mt' | 'pf' | 'cc' | 'l' | 'r' | 'm';

interface ReplayDetails extends FileDate, Conditions {
  readonly format: Format;
  readonly version: string | null;
  readonly program: string;
  readonly player: string;
  readonly questionMarks: boolean;
  readonly chording?: Chording;
}

/**
 * This is a class for speed. Some files have whole coordinates and others have fractions, and after one with fractions
 * V8 rebuilds each object literal at its first use. With literals, inspecting an AVF then takes three times as long.
 */
class ForeignPointerEvent implements PointerInput {
  time: number;
  readonly kind: PointerKind;
  readonly x: number;
  readonly y: number;

  constructor(time: number, kind: PointerKind, x: number, y: number) {
    this.time = time;
    this.kind = kind;
    this.x = x;
    this.y = y;
  }
}

export class ReplayBuilder {
  readonly #minefield: Minefield;
  readonly #cellSize: number;
  readonly #events: (GameInput & { time: number })[] = [];
  #earliest = 0;
  #leftHeld = false;
  #rightHeld = false;
  #middleHeld = false;

  constructor(minefield: Minefield, cellSize = CELL_UNITS) {
    if (cellSize === 0) refuseDamaged(FILE_ERRORS.zeroCellSize);
    this.#minefield = minefield;
    this.#cellSize = cellSize;
  }

  /** `x` and `y` are in the file's own pixels. */
  add(time: number, kind: ForeignKind, x: number, y: number): void {
    if (this.#cellSize !== CELL_UNITS) {
      x = (x * CELL_UNITS) / this.#cellSize;
      y = (y * CELL_UNITS) / this.#cellSize;
    }
    if (kind === 'mv') {
      this.#push(new ForeignPointerEvent(time, kind, x, y));
    } else if (kind === 'mt') {
      this.#push(new ForeignPointerEvent(time, 'mv', x, y));
      this.#push({ time, kind });
    } else if (kind === 'pf') {
      const cell = cellAt(this.#minefield.board, x, y);
      if (cell !== OFF_BOARD) this.#push({ time, kind: 'mark', cell });
    } else {
      this.#push(new ForeignPointerEvent(time, this.#resolveButton(kind), x, y));
    }
  }

  finish(details: ReplayDetails): OpenedReplay {
    const { format, version, program, player, questionMarks, date, knownLayout, helped } = details;
    const { mode = 'classic', chording = 'buttons' } = details;
    // Minesweeper X gives negative times to what comes before the first open.
    if (this.#earliest < 0) for (const event of this.#events) event.time -= this.#earliest;
    const recording: DealtRecording = {
      id: 'imported',
      date: date > 0 && date <= 8.64e15 ? Math.floor(date) : 0,
      ...this.#minefield,
      mode,
      rules: {},
      origin: 'imported',
      questionMarks,
      chording,
      start: null,
      events: this.#events,
    };
    recording.start = safeStartOf(recording);
    return {
      kind: 'replay',
      format,
      version,
      program,
      player,
      recording,
      ...(details.dateIsLocal && recording.date > 0 && { dateIsLocal: true }),
      ...(helped && { helped }),
      ...(!knownLayout && !helped && { dealtElsewhere: true }),
    };
  }

  #push(event: GameEvent): void {
    if (this.#events.length === MAX_EXCHANGED_EVENTS)
      refuse('too-large', FILE_ERRORS.tooManyEvents(MAX_EXCHANGED_EVENTS));
    if (event.time < this.#earliest) this.#earliest = event.time;
    this.#events.push(event);
  }

  /** Returns the press or release that a kind stands for, and notes which buttons are then held. */
  #resolveButton(foreignKind: Exclude<ForeignKind, 'mt' | 'pf'>): PointerKind {
    let kind = foreignKind;
    if (kind === 'cc') kind = this.#leftHeld ? 'rc' : 'lc';
    else if (kind === 'l') kind = this.#leftHeld ? 'lr' : 'lc';
    else if (kind === 'r') kind = this.#rightHeld ? 'rr' : 'rc';
    else if (kind === 'm') kind = this.#middleHeld ? 'mr' : 'mc';

    if (kind === 'rc' || kind === 'rr') this.#rightHeld = kind === 'rc';
    else if (kind === 'mc' || kind === 'mr') this.#middleHeld = kind === 'mc';
    else this.#leftHeld = kind !== 'lr';
    return kind;
  }
}

/** Returns the first cell that was opened, unless it was a mine. */
export function safeStartOf(recording: DealtRecording): number | null {
  const playback = new Playback({ ...recording, events: [] });
  for (const event of recording.events) {
    const { move } = playback.apply(event);
    if (move && playback.startTime !== null) return recording.layout[move.cell] ? null : move.cell;
  }
  return null;
}
