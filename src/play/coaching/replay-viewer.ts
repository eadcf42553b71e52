/** The state of the replay screen: a finished game shown at any moment of it, with the coach's review. */
import { batch, type Signal, signal } from '@preact/signals-core';
import * as v from 'valibot';
import type { Chances } from '../../coach/chances.js';
import { type Page, remarkPage } from '../../coach/explanation/page.js';
import { situationOf } from '../../coach/game-situation.js';
import { MAX_REVIEWED_MOVES } from '../../coach/limits.js';
import type { TimeSplit } from '../../coach/progress/time/causes.js';
import type { Hesitation, Review, ReviewedMove } from '../../coach/review/review.js';
import { clamp } from '../../engine/clamp.js';
import type { GameState } from '../../engine/game.js';
import { Count } from '../../formats/native/schema.js';
import type { BoardFigures } from '../../replay/board-figures.js';
import { type GameFigures, MeasuredPlayback } from '../../replay/measured-playback.js';
import { pointerTrail } from '../../replay/pointer-trail.js';
import type { DealtRecording, Recording } from '../../replay/recording.js';
import { lookWithMinesHidden } from '../game/hidden-mines.js';
import type { Player } from '../player.js';
import { succeeded } from '../worker-client.js';
import type { CoachWorkerClient } from './coach-worker-client.js';
import { type Paged, turnPage } from './paging.js';

/** The most events that one click takes, which is a chord with both buttons. */
const EVENTS_PER_CLICK = 4;

/** A move that is being looked at, with the board as it was just before it, and the coach's pages about it. */
interface SelectedMove extends Paged<Page> {
  /** The move's index in the review. */
  readonly index: number;
  readonly move: ReviewedMove;
  /** Set if it is the pause before the move that is being looked at. */
  readonly hesitation: Hesitation | null;
  /** False until the coach's pages have arrived. An ordinary move may have none. */
  readonly answered: boolean;
}

/** The moment of the game that is shown. */
interface ReplayFrame {
  /** The game, played up to this moment. */
  readonly playback: MeasuredPlayback;
  readonly eventsPlayed: number;
  /** The game time, in milliseconds. */
  readonly time: number;
  /** What each cell shows. It is a new array only when a cell has changed. Draw these, as the game's own show every mine. */
  readonly looks: Uint8Array;
  readonly selected: SelectedMove | null;
}

/** What a viewer is showing, as plain data, from which another viewer of the same game can go on. */
export const ReplayPlace = v.object({
  eventsPlayed: Count,
  time: v.number(),
  selected: v.optional(v.object({ index: Count, hesitated: v.boolean(), page: Count })),
  showsOdds: v.boolean(),
  hidesMines: v.boolean(),
});
export type ReplayPlace = v.InferOutput<typeof ReplayPlace>;

/** A game's figures, without those that would tell which flags are right while the mines are hidden. */
export type ShownFigures = Omit<GameFigures, 'effectiveClicks'> & { readonly effectiveClicks: number | null };

/** Whether a review of this game starts with the mines hidden: the player wants that, and has not uncovered its board. */
export function keepsMinesHidden(
  { settings, controller: { session } }: Pick<Player, 'settings' | 'controller'>,
  { id }: Recording,
): boolean {
  return settings.value.hideMines && !(session.recording.id === id && session.revealed);
}

function looksWithMinesHidden(game: GameState): Uint8Array {
  if (game.exploded.length === 0) return game.looks.slice();
  const before = game.looksBefore();
  return game.looks.map((look, cell) => lookWithMinesHidden(look, () => before[cell]));
}

function firstFrame(recording: DealtRecording): ReplayFrame {
  const playback = new MeasuredPlayback({ ...recording, events: [] });
  return { playback, eventsPlayed: 0, time: 0, looks: playback.game.looks.slice(), selected: null };
}

export class ReplayViewer {
  readonly recording: DealtRecording;
  /** The game, played to its end. */
  readonly whole: MeasuredPlayback;

  readonly #client: CoachWorkerClient;
  readonly #frame: Signal<ReplayFrame>;
  readonly #review = signal<Review | 'pending' | 'too-long' | 'failed'>('pending');
  readonly #figures = signal<BoardFigures | null>(null);
  readonly #timeSplit = signal<TimeSplit | null>(null);
  readonly #showsOdds = signal(false);
  readonly #chances = signal<Chances | null>(null);
  readonly #hidesMines: Signal<boolean>;
  #askingChances = false;
  /** The move that a restored place had selected. It waits for the review, unless the player moves on first. */
  #awaitedSelection: ReplayPlace['selected'];

  /**
   * `hideMines` comes from `keepsMinesHidden`. It matters only for a game that ended on a mine. Without a `place` to go
   * on from, the viewer opens at the start, and selects the `move` with that index once it has the review.
   */
  constructor(
    recording: DealtRecording,
    client: CoachWorkerClient,
    { hideMines = false, place, move }: { hideMines?: boolean; place?: ReplayPlace; move?: number } = {},
  ) {
    this.recording = recording;
    this.#client = client;
    this.whole = new MeasuredPlayback(recording);
    this.#hidesMines = signal(
      hideMines && place?.hidesMines !== false && this.whole.game.exploded.length > 0,
    );
    this.#frame = signal(firstFrame(recording));
    if (place) {
      this.#showsOdds.value = place.showsOdds;
      const eventsPlayed = Math.min(place.eventsPlayed, recording.events.length);
      this.#show({ eventsPlayed, time: place.time, selected: null });
      this.#awaitedSelection = place.selected;
    } else if (move !== undefined) this.#awaitedSelection = { index: move, hesitated: false, page: 0 };
    this.#askReview();
    this.#askFigures();
  }

  get place(): ReplayPlace {
    const { eventsPlayed, time, selected: move } = this.frame;
    const selected = move
      ? { index: move.index, hesitated: move.hesitation !== null, page: move.at }
      : this.#awaitedSelection;
    return { eventsPlayed, time, selected, showsOdds: this.showsOdds, hidesMines: this.hidesMines };
  }

  get duration(): number {
    return this.whole.duration;
  }

  get frame(): ReplayFrame {
    return this.#frame.value;
  }

  /** The review, or why there is none. */
  get review(): Review | 'pending' | 'too-long' | 'failed' {
    return this.#review.value;
  }

  /** The reviewed moves. It is empty while there is no review. */
  get moves(): readonly ReviewedMove[] {
    return typeof this.review === 'string' ? [] : this.review.moves;
  }

  /** Null until they have been computed, which on a huge board takes a while. */
  get figures(): BoardFigures | null {
    return this.#figures.value;
  }

  /** Where the game's time went. It comes with the review, and stays null for a game that took no time. */
  get timeSplit(): TimeSplit | null {
    return this.#timeSplit.value;
  }

  /** While this is true, the frames, the review and the figures tell no more of the layout than the player has seen. */
  get hidesMines(): boolean {
    return this.#hidesMines.value;
  }

  /**
   * The figures at the moment that is shown. While the mines are hidden they are those of the whole game, since a rise
   * in the solved 3BV would tell that a clue has no opening beside it.
   */
  get gameFigures(): ShownFigures {
    if (!this.hidesMines) return this.frame.playback.figures();
    return { ...this.whole.figures(), effectiveClicks: null, correctness: null, throughput: null };
  }

  get showsOdds(): boolean {
    return this.#showsOdds.value;
  }

  get chances(): Chances | null {
    return this.#chances.value;
  }

  get ended(): boolean {
    return this.frame.eventsPlayed === this.recording.events.length;
  }

  /** The recording up to the moment that is shown. */
  get recordingSoFar(): Recording {
    return { ...this.recording, events: this.recording.events.slice(0, this.frame.eventsPlayed) };
  }

  /** The coach's page about the selected move. */
  get page(): Page | null {
    const { selected } = this.frame;
    return selected?.pages[selected.at] ?? null;
  }

  /** Goes to before the first click. */
  rewind(): void {
    this.#show({ eventsPlayed: 0, time: 0, selected: null });
  }

  seek(wantedTime: number): void {
    const { events } = this.recording;
    const { duration, startTime } = this.whole;
    const time = clamp(wantedTime, 0, duration);
    const lastEventTime = time === duration ? Infinity : (startTime ?? 0) + time;
    let eventsPlayed = time >= this.frame.time ? this.frame.eventsPlayed : 0;
    while (eventsPlayed < events.length && events[eventsPlayed].time <= lastEventTime) eventsPlayed++;
    this.#show({ eventsPlayed, time, selected: null });
  }

  /** Selects the next move, or the previous one. */
  step(by: 1 | -1): void {
    const { moves, frame } = this;
    const movesPlayed = moves.filter(({ event }) => event < frame.eventsPlayed).length;
    // A selected move has not been played yet, so going forward has to pass over it.
    const index = by < 0 || frame.selected ? movesPlayed + by : movesPlayed;
    if (index >= moves.length) this.seek(Infinity);
    else this.select(index);
  }

  /** Shows the board as it was before the move, and then the coach's pages about it when they arrive. */
  async select(index: number, hesitation: Hesitation | null = null, page = 0): Promise<void> {
    const move = this.moves[index];
    if (!move) return;
    const selected = { index, move, hesitation, pages: [], at: page, answered: false };
    this.#show({ eventsPlayed: move.event, time: move.time, selected });
    const moment = { ...situationOf(this.frame.playback), reviewed: move, hesitated: hesitation !== null };
    const reply = await this.#client.call((coach) => coach.commentOn(moment));
    if (this.frame.selected !== selected || reply === 'cancelled') return;
    const pages = reply instanceof Error ? [remarkPage('failed')] : reply;
    const at = clamp(page, 0, pages.length - 1);
    this.#frame.value = { ...this.frame, selected: { ...selected, pages, at, answered: true } };
  }

  turn(by: number): void {
    const { selected } = this.frame;
    if (selected?.answered)
      this.#frame.value = { ...this.frame, selected: { ...selected, at: turnPage(selected, by) } };
  }

  toggleOdds(): void {
    this.#showsOdds.value = !this.showsOdds;
    this.#askChances();
  }

  /** Goes to the end of the game with every mine shown, and has the flags judged again with hindsight. */
  showMines(): void {
    if (!this.hidesMines) return;
    batch(() => {
      this.#hidesMines.value = false;
      this.rewind();
      this.seek(Infinity);
    });
    this.#askReview();
  }

  /** The pointer's recent path, ending where it is now, or at the selected move. */
  trail(): { x: number; y: number }[] {
    const { time, eventsPlayed, selected } = this.frame;
    return pointerTrail(
      this.recording,
      selected ? eventsPlayed : eventsPlayed - 1,
      (this.whole.startTime ?? 0) + time,
    );
  }

  /** Plays forward from the current frame, or from the start when going back. */
  #show(target: Pick<ReplayFrame, 'eventsPlayed' | 'time' | 'selected'>): void {
    this.#awaitedSelection = undefined;
    const previous = this.#frame.peek();
    const from = target.eventsPlayed < previous.eventsPlayed ? firstFrame(this.recording) : previous;
    const { playback } = from;
    let changed = false;
    for (let at = from.eventsPlayed; at < target.eventsPlayed; at++) {
      if (playback.apply(this.recording.events[at]).changed.length > 0) changed = true;
    }
    let { looks } = from;
    if (changed)
      looks = this.#hidesMines.peek() ? looksWithMinesHidden(playback.game) : playback.game.looks.slice();
    this.#frame.value = { ...target, playback, looks };
    if (looks !== previous.looks) this.#askChances();
  }

  /** Copying millions of events to the worker would take seconds, so pointer moves are left out. */
  async #askReview(): Promise<void> {
    const { events } = this.recording;
    const sent: number[] = [];
    for (let at = 0; at < events.length; at++) {
      // The last event is always sent, because an unfinished game's clock stops there.
      if (events[at].kind !== 'mv' || at === events.length - 1) sent.push(at);
    }
    if (Math.max(this.whole.clickCount, sent.length / EVENTS_PER_CLICK) > MAX_REVIEWED_MOVES) {
      this.#review.value = 'too-long';
      return;
    }
    const shortened = { ...this.recording, events: sent.map((at) => events[at]) };
    const hindsight = !this.#hidesMines.peek();
    const [review, split] = await Promise.all([
      this.#client.call((coach) => coach.review(shortened, { hindsight })),
      this.#client.call((coach) => coach.timeSplitOf(shortened)),
    ]);
    if (succeeded(split) && split.totalMs > 0) this.#timeSplit.value = split;
    const renumber = (move: ReviewedMove): ReviewedMove => ({ ...move, event: sent[move.event] });
    this.#review.value = succeeded(review) ? { ...review, moves: review.moves.map(renumber) } : 'failed';
    if (!this.#awaitedSelection || !succeeded(review)) return;
    const { index, hesitated, page } = this.#awaitedSelection;
    this.select(index, hesitated ? review.hesitations.find(({ move }) => move === index) : null, page);
  }

  async #askFigures(): Promise<void> {
    const { board, layout } = this.recording;
    const figures = await this.#client.call((coach) => coach.boardFigures(board, layout));
    if (succeeded(figures)) this.#figures.value = figures;
  }

  /** Only one question is open at a time, so that fast playback does not pile them up. */
  async #askChances(): Promise<void> {
    const { playback, looks } = this.#frame.peek();
    const { status, exploded } = playback.game;
    const wanted = this.#showsOdds.peek() && (status === 'playing' || exploded.length > 0);
    if (!wanted) this.#chances.value = null;
    if (!wanted || this.#askingChances) return;
    this.#askingChances = true;
    const chances = await this.#client.call((coach) => coach.chances(situationOf(playback)));
    this.#askingChances = false;
    this.#chances.value = this.showsOdds && succeeded(chances) ? chances : null;
    if (succeeded(chances) && looks !== this.frame.looks) this.#askChances();
  }
}
