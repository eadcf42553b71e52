/** A made-up player's attempt at one board, played with the mouse and reported as the game reports it. */
import { setTimeout as sleep } from 'node:timers/promises';
import { LEVELS, type Level } from '../../src/engine/board.js';
import { layoutOf } from '../../src/engine/layout.js';
import { makeEvents } from '../../src/formats/native/event-text.js';
import { makeRecording, type StoredRecording } from '../../src/formats/native/recording.js';
import { REPORT_EVERY_MS } from '../../src/play/contest/move-reporter.js';
import type { AttemptDeal, AttemptScore } from '../../src/protocol/contests.js';
import { MeasuredPlayback } from '../../src/replay/measured-playback.js';
import { centreOf } from '../../src/replay/mouse.js';
import type { DealtRecording, GameEvent } from '../../src/replay/recording.js';
import { clicksOf } from '../../tests/server/winning.js';
import type { Room } from './room.js';

/** The mean pause between two clicks. */
export const CLICK_EVERY_MS = 250;

/** This gives an Expert win about 5,000 events, the median of those that the competitive clones recorded. */
const POINTER_MOVES_PER_CLICK = 15;

export class Racer {
  readonly player: number;
  readonly board: number;
  readonly deal: AttemptDeal;
  /** The events and the result that a server has acknowledged. */
  readonly acknowledged: { moves: string; result?: AttemptScore } = { moves: '' };

  readonly #room: Room;
  readonly #began: number;
  readonly #header: StoredRecording;
  readonly #playback: MeasuredPlayback;
  readonly #clicks: number[];
  #moves = '';
  #movesWithPointer = '';
  #isReporting = false;

  constructor(room: Room, player: number, level: Level, board: number, deal: AttemptDeal) {
    const { id, start, grade, mines, elapsed } = deal;
    const recording: DealtRecording = {
      id,
      date: 0,
      board: LEVELS[level],
      mode: 'no-guess',
      rules: {},
      origin: 'server',
      questionMarks: false,
      chording: 'left',
      layout: layoutOf(LEVELS[level], mines),
      grade,
      start,
      events: [],
    };
    this.player = player;
    this.board = board;
    this.deal = deal;
    this.#room = room;
    this.#began = performance.now() - elapsed;
    this.#header = makeRecording(recording);
    this.#playback = new MeasuredPlayback(recording);
    this.#clicks = clicksOf({ level, mode: 'no-guess', start }, deal);
    this.click();
  }

  /** Asks for the board, and opens its marked cell. */
  static async begin(room: Room, player: number, level: Level, board: number): Promise<Racer> {
    const deal = await room.askUntilAnswered<AttemptDeal>(player, 'POST', `${room.path}/games`, { board });
    return new Racer(room, player, level, board, deal);
  }

  get clicksLeft(): number {
    return this.#clicks.length;
  }

  /** The 3BV that is solved so far. */
  get solved(): number {
    return this.#playback.solved;
  }

  /** Makes the next click of a win, without telling the server. */
  click(): void {
    const [cell] = this.#clicks.splice(0, 1);
    const time = Math.round(performance.now() - this.#began);
    const { x, y } = centreOf(this.#header.board, cell);
    const kinds = this.deal.mines.includes(cell) ? (['rc', 'rr'] as const) : (['lc', 'lr'] as const);
    const events = kinds.map((kind): GameEvent => ({ time, kind, x, y }));
    for (const event of events) this.#playback.apply(event);
    for (let step = POINTER_MOVES_PER_CLICK; step > 0; step--)
      this.#movesWithPointer += `${time} mv ${x - step} ${y - Math.floor(Math.random() * 8)};`;
    this.#moves += makeEvents(events);
    this.#movesWithPointer += makeEvents(events);
  }

  /** Clicks and reports until the board is won, or `afterClick` returns false. Then it sends the result. */
  async play(afterClick: () => boolean): Promise<void> {
    for (let goesOn = true; goesOn && this.clicksLeft > 0; goesOn = afterClick()) {
      void this.#report();
      await sleep(CLICK_EVERY_MS * (0.5 + Math.random()));
      this.click();
    }
    await this.#finish();
  }

  /**
   * Leaves a result of full size at once, by giving up one click short of a win. It goes as a report, since the rate
   * limit for results does not allow a room to finish a board every second.
   */
  async skipBoard(): Promise<void> {
    while (this.clicksLeft > 1) this.click();
    const events = `${this.#movesWithPointer}${Math.ceil(performance.now() - this.#began)} give-up;`;
    await this.#room.askUntilAnswered(this.player, 'PUT', `games/${this.deal.id}/moves`, {
      ...this.#header,
      events,
    });
  }

  /** Sends the game as it stands, with the pointer's moves. Unless it is won, that gives it up. */
  async #finish(): Promise<void> {
    const [path, moves] = [`games/${this.deal.id}`, this.#moves];
    this.#clicks.length = 0;
    const recording = { ...this.#header, events: this.#movesWithPointer };
    this.acknowledged.result = await this.#room.askUntilAnswered<AttemptScore>(
      this.player,
      'PUT',
      path,
      recording,
    );
    this.acknowledged.moves = moves;
  }

  /** One report is under way at a time, and a pause follows each. */
  async #report(): Promise<void> {
    if (this.#isReporting) return;
    this.#isReporting = true;
    while (this.clicksLeft > 0 && this.acknowledged.moves !== this.#moves) {
      const [path, events] = [`games/${this.deal.id}/moves`, this.#moves];
      const score = await this.#room.ask(this.player, 'PUT', path, { ...this.#header, events });
      if (score && !this.acknowledged.result) this.acknowledged.moves = events;
      await sleep(REPORT_EVERY_MS);
    }
    this.#isReporting = false;
  }
}
