import type { Chances } from '../../coach/chances.js';
import { type Page, remarkPage } from '../../coach/explanation/page.js';
import { MAX_REVIEWED_MOVES } from '../../coach/limits.js';
import type { Hesitation, Review, ReviewedMove } from '../../coach/review/review.js';
import { type BoardFigures, MeasuredPlayback } from '../../replay/measured-playback.js';
import { CELL_UNITS, type DealtRecording, type Recording } from '../../replay/recording.js';
import { Changing } from '../pending-work.js';
import type { CoachWorkerClient } from '../worker-client.js';
import { situationOf } from './situation.js';

/** How far back the pointer's trail reaches, in game time. */
const TRAIL_MS = 700;
const MAX_TRAIL = 300;
/** A chord with both buttons takes the most. */
const EVENTS_PER_CLICK = 4;

/** A move that is being looked at. The board is as it was just before. */
export interface Focus {
  /** Its index in the review. */
  readonly index: number;
  readonly move: ReviewedMove;
  readonly hesitation: Hesitation | null;
  /** Null until they have been worked out. */
  readonly pages: readonly Page[] | null;
  readonly at: number;
}

/** A finished game, shown at any moment of it, with its review. */
export class ReplayViewer extends Changing {
  readonly recording: DealtRecording;
  /** The whole game, played. */
  readonly whole: MeasuredPlayback;
  /** The game up to the moment that is shown. */
  playback!: MeasuredPlayback;
  /** The game time that is shown. */
  time = 0;
  /** Counts the changes of the board. */
  revision = 0;
  /** Undefined until it is done, and null if it failed or the game is too long. */
  review: Review | null | undefined;
  tooLongToReview = false;
  /** Null until they are worked out, which on a huge board takes a while. */
  figures: BoardFigures | null = null;
  focus: Focus | null = null;
  showsOdds = false;
  chances: Chances | null = null;

  readonly #coachClient: CoachWorkerClient;
  /** How many events have been played. */
  #played = 0;
  #findingOdds = false;

  constructor(recording: DealtRecording, coachClient: CoachWorkerClient) {
    super();
    this.recording = recording;
    this.#coachClient = coachClient;
    this.whole = new MeasuredPlayback(recording);
    this.rewind();
    const reviewed = this.#askReview().then((review) => {
      this.review = review;
      this.notify();
    });
    const measured = coachClient
      .ask('figures', { board: recording.board, layout: recording.layout })
      .then((figures) => {
        this.figures = figures ?? null;
        this.notify();
      });
    this.track(Promise.all([reviewed, measured]));
  }

  get duration(): number {
    return this.whole.duration;
  }

  get ended(): boolean {
    return this.#played === this.recording.events.length;
  }

  /** The game as far as it is shown. */
  get sofar(): Recording {
    return { ...this.recording, events: this.recording.events.slice(0, this.#played) };
  }

  get page(): Page | null {
    return this.focus?.pages?.[this.focus.at] ?? null;
  }

  /** To before the first click. */
  rewind(): void {
    this.#show(0, 0, null);
  }

  seek(time: number): void {
    const { events } = this.recording;
    const shown = Math.max(0, Math.min(this.duration, time));
    const until = shown === this.duration ? Infinity : (this.whole.startTime ?? 0) + shown;
    let count = shown >= this.time ? this.#played : 0;
    while (count < events.length && events[count].time <= until) count++;
    this.#show(count, shown, null);
  }

  /** To just before the next move, or the one before. */
  step(by: 1 | -1): void {
    const moves = this.review?.moves ?? [];
    const coming = moves.findIndex(({ event }) => event >= this.#played);
    const next = coming < 0 ? moves.length : coming;
    const index = by < 0 ? next - 1 : next + Number(this.focus !== null);
    if (index >= moves.length) this.seek(Infinity);
    else if (index >= 0) this.look(index);
  }

  look(index: number, hesitation: Hesitation | null = null): void {
    const move = this.review?.moves[index];
    if (!move) return;
    const focus = { index, move, hesitation, pages: null, at: 0 };
    this.#show(move.event, move.time, focus);
    const moment = { ...situationOf(this.playback), reviewed: move, hesitated: hesitation !== null };
    const commented = this.#coachClient.ask('comment', moment).then((pages) => {
      if (this.focus !== focus || pages === undefined) return;
      this.focus = { ...focus, pages: pages ?? [remarkPage('failed')] };
      this.notify();
    });
    this.track(commented);
  }

  turn(pages: number): void {
    const { focus } = this;
    if (!focus?.pages) return;
    this.focus = { ...focus, at: Math.max(0, Math.min(focus.pages.length - 1, focus.at + pages)) };
    this.notify();
  }

  toggleOdds(): void {
    this.showsOdds = !this.showsOdds;
    this.#findOdds();
    this.notify();
  }

  /** Where the pointer has just been, in cells, ending where it is. A tap or a key puts it on its cell. */
  trail(): { x: number; y: number }[] {
    const { events, board } = this.recording;
    const since = (this.whole.startTime ?? 0) + this.time - TRAIL_MS;
    const points = [];
    const last = this.#played - Number(!this.focus);
    for (let at = last; at >= 0 && at > last - MAX_TRAIL; at--) {
      const event = events[at];
      if (points.length > 0 && event.time < since) break;
      if ('cell' in event)
        points.push({ x: (event.cell % board.width) + 0.5, y: Math.floor(event.cell / board.width) + 0.5 });
      if (!('x' in event)) continue;
      const [x, y] = [event.x / CELL_UNITS, event.y / CELL_UNITS];
      if (x < 0 || y < 0 || x >= board.width || y >= board.height) break;
      points.push({ x, y });
    }
    return points.reverse();
  }

  /** Copying millions of events to a worker would take seconds, so it gets only those that bear on the game. */
  async #askReview(): Promise<Review | null> {
    const { events } = this.recording;
    const sent: number[] = [];
    for (let at = 0; at < events.length; at++) {
      // The clock of an unfinished game stops at its last event, whatever that is.
      if (events[at].kind !== 'mv' || at === events.length - 1) sent.push(at);
    }
    this.tooLongToReview =
      Math.max(this.whole.clickCount, sent.length / EVENTS_PER_CLICK) > MAX_REVIEWED_MOVES;
    if (this.tooLongToReview) return null;
    const review = await this.#coachClient.ask('review', {
      ...this.recording,
      events: sent.map((at) => events[at]),
    });
    return review
      ? { ...review, moves: review.moves.map((move) => ({ ...move, event: sent[move.event] })) }
      : null;
  }

  #show(count: number, time: number, focus: Focus | null): void {
    const { recording } = this;
    let changed = count < this.#played || !this.playback;
    if (changed) {
      this.playback = new MeasuredPlayback({ ...recording, events: [] });
      this.#played = 0;
    }
    while (this.#played < count) {
      changed = this.playback.apply(recording.events[this.#played++]).changed.length > 0 || changed;
    }
    [this.time, this.focus] = [time, focus];
    if (changed) {
      this.revision++;
      this.#findOdds();
    }
    this.notify();
  }

  /** One question at a time, so that fast play does not pile them up. */
  #findOdds(): void {
    const { game } = this.playback;
    const wanted = this.showsOdds && (game.status === 'playing' || game.exploded.length > 0);
    if (!wanted) this.chances = null;
    if (!wanted || this.#findingOdds) return;
    const { revision } = this;
    this.#findingOdds = true;
    const found = this.#coachClient.ask('chances', situationOf(this.playback)).then((chances) => {
      this.#findingOdds = false;
      this.chances = (this.showsOdds && chances) || null;
      if (chances && revision !== this.revision) this.#findOdds();
      this.notify();
    });
    this.track(found);
  }
}
