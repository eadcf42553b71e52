/**
 * One player's way through the boards of a contest. A board waits, covered, until the player opens its marked cell.
 * Only then is it fetched, and it is never dealt on the device. The player's ordinary game is not touched.
 */
import { batch, type Signal, signal } from '@preact/signals-core';
import { LEVELS } from '../../engine/board.js';
import { isTransient, type RequestError } from '../../protocol/client.js';
import type { Contest } from '../../protocol/contests.js';
import { cellAt } from '../../replay/mouse.js';
import type { EventEffect } from '../../replay/playback.js';
import type { GameInput, Recording } from '../../replay/recording.js';
import type { PlayedGame } from '../game/controller.js';
import { Session } from '../game/session.js';
import type { HallAccount } from '../hall/account.js';
import type { ResultStatus } from '../hall/result-outbox.js';
import type { Player } from '../player.js';
import { watch } from '../signals.js';
import { ContestAttempt } from './attempt.js';
import type { ContestFeed } from './feed.js';
import { resumeAttempt } from './resume.js';
import { withholdReplays } from './withheld-replays.js';

const ASK_AGAIN_MS = 1000;

/** A contest that the player has entered. */
export type EnteredContest = Contest & { readonly me: NonNullable<Contest['me']> };

/**
 * A board is `ready` until its marked cell is opened, `fetching` until the server has sent it, and `ended` once it is
 * won, lost or given up. It is `elsewhere` if it went on in another tab or on another device.
 */
export type RaceStage = 'ready' | 'fetching' | 'playing' | 'elsewhere' | 'ended';

interface ShownBoard {
  readonly board: number;
  readonly session: Session;
  readonly attempt?: ContestAttempt;
  readonly isFetching?: boolean;
  /** Why the board has not come. If it is transient, the race is still asking. */
  readonly error?: RequestError;
}

export function isEntered(contest: Contest | null): contest is EnteredContest {
  return Boolean(contest?.me);
}

/** Any click, tap or key counts, so that a player whose switch is on Flag can begin too. */
function isOnMarkedCell(input: GameInput, { game, safeStart }: Session): boolean {
  if (!('x' in input)) return 'cell' in input && input.cell === safeStart;
  return (input.kind === 'lr' || input.kind === 'rr') && cellAt(game.board, input.x, input.y) === safeStart;
}

export class Race implements PlayedGame {
  readonly #player: Player;
  readonly #account: HallAccount;
  readonly #feed: ContestFeed;
  readonly #secret: string | undefined;
  /** The contest as it was when the race was made, for what never changes. */
  readonly #contest: EnteredContest;
  readonly #shown: Signal<ShownBoard>;
  /** The id of each game that has ended here, by its board. The server may not know of it yet. */
  readonly #endedHere = signal<ReadonlyMap<number, string>>(new Map());
  readonly #inputListeners = new Set<(effect: EventEffect) => void>();

  /** An attempt that is running is resumed at once. */
  constructor(player: Player, account: HallAccount, feed: ContestFeed, contest: EnteredContest) {
    this.#player = player;
    this.#account = account;
    this.#feed = feed;
    this.#secret = account.secret;
    this.#contest = contest;
    this.#shown = signal(this.#coveredBoard(contest.boards));
    this.next();
    if (feed.state === 'closed') this.#abandon();
    watch(
      () => feed.state === 'closed' || feed.contest?.isRemoved || feed.error === 'no-contest',
      (isOver) => isOver && this.#abandon(),
    );
    watch(
      () => this.stage !== 'fetching' && !this.session.state.over && this.#hasEnded(this.board),
      (hasEndedElsewhere) => hasEndedElsewhere && this.#moveOn(),
    );
    watch(
      () => this.#me.games?.[this.board - 1],
      (score) => score && this.#shown.peek().attempt?.compareWith(score),
    );
    const withhold = (): void => withholdReplays(player, account.client.address, feed, this.#gameIds);
    // The text is only compared, so that a change in any of its three parts is noticed.
    watch(() => `${feed.contest?.closes} ${feed.contest?.state} ${this.#gameIds}`, withhold);
    withhold();
  }

  /** The number of the board that is shown, from 1. */
  get board(): number {
    return this.#shown.value.board;
  }

  get session(): Session {
    return this.#shown.value.session;
  }

  get stage(): RaceStage {
    const { attempt, isFetching, session } = this.#shown.value;
    if (!attempt) return isFetching ? 'fetching' : 'ready';
    if (attempt.isElsewhere) return 'elsewhere';
    return session.state.over ? 'ended' : 'playing';
  }

  get hidden(): boolean {
    return this.stage === 'elsewhere';
  }

  get dealing(): number | null {
    return this.stage === 'fetching' ? 0 : null;
  }

  /** Why the board that was asked for has not come, or why the server refuses its moves. */
  get error(): RequestError | undefined {
    const { error, attempt } = this.#shown.value;
    return error ?? attempt?.error;
  }

  /** The board to play now: one that is running, or else the first that has not begun. Null if none is left. */
  get nextBoard(): number | null {
    const boards = Array.from({ length: this.#contest.boards }, (_, at) => at + 1);
    return [...this.#me.playing, ...boards].find((board) => !this.#hasEnded(board)) ?? null;
  }

  /** The mines that have been opened on the board that is shown, and what they cost in milliseconds. */
  get penalties(): { hits: number; time: number } {
    const { game, state } = this.session;
    // A mine that is hit gets a flag, so reading the mines left makes this follow each hit.
    void state.minesLeft;
    // The server also counts a mine that was hit on a device that had fallen behind.
    const hits = Math.max(game.minesSeen.size, this.#me.games?.[this.board - 1]?.hits ?? 0);
    if (this.#contest.penalty === undefined) return { hits: 0, time: 0 };
    return { hits, time: hits * this.#contest.penalty };
  }

  /** What became of the result of the board that is shown. Undefined if none was sent. */
  get result(): ResultStatus | undefined {
    return this.#account.results.statusOf(this.session.recording.id);
  }

  /** Whether the board that is being played has moves that the server is not known to have. */
  get hasUnreportedMoves(): boolean {
    return this.#shown.value.attempt?.hasUnreportedMoves ?? false;
  }

  onInput(listener: (effect: EventEffect) => void): () => void {
    this.#inputListeners.add(listener);
    return () => this.#inputListeners.delete(listener);
  }

  /** Until the board has begun, only a move on its marked cell does anything. Nothing does unless the contest is open. */
  input(input: GameInput): void {
    if (!this.#feed.isOpenNow() || !this.#isOwn) return;
    const { attempt, session } = this.#shown.value;
    if (attempt) batch(() => this.#announce(attempt.input(input)));
    else if (this.stage === 'ready' && isOnMarkedCell(input, session) && !this.#hasEnded(this.board))
      this.#fetch();
  }

  /** Shows `nextBoard`, unless a board is being played here. It also takes an attempt back from `elsewhere`. */
  next(): void {
    const board = this.nextBoard;
    if (board === null || this.stage === 'playing' || this.stage === 'fetching') return;
    const hasBegun = this.#me.playing.includes(board) || (board === this.board && this.stage !== 'ready');
    batch(() => {
      this.#shown.value = this.#coveredBoard(board);
      if (hasBegun && this.#feed.state !== 'closed') this.#fetch({ passesOverEnded: true });
    });
  }

  get #me(): EnteredContest['me'] {
    return (this.#isOwn && this.#feed.contest?.me) || this.#contest.me;
  }

  /** False once the player has signed out. A player who signs in again needs a new race. */
  get #isOwn(): boolean {
    return this.#account.secret === this.#secret;
  }

  get #gameIds(): string[] {
    const known = this.#me.games?.flatMap((game) => game?.id ?? []) ?? [];
    return [...new Set([...known, ...this.#endedHere.value.values()])];
  }

  #hasEnded(board: number): boolean {
    const { percents, playing } = this.#me;
    if (percents[board - 1] !== null && !playing.includes(board)) return true;
    const id = this.#endedHere.value.get(board);
    const status = id === undefined ? undefined : this.#account.results.statusOf(id);
    // The server refuses a result that does not continue its moves, and then the attempt still runs.
    return id !== undefined && !(status?.kind === 'refused' && status.error === 'diverged');
  }

  /** Leaves a board that has been finished in another tab or on another device. */
  #moveOn(): void {
    const { board, attempt } = this.#shown.peek();
    attempt?.discard();
    batch(() => {
      this.#shown.value = this.#coveredBoard(board);
      this.next();
    });
  }

  #coveredBoard(board: number): ShownBoard {
    const { platform, settings, services } = this.#player;
    const { level, penalty, me } = this.#contest;
    const { questionMarks, chording } = settings.value;
    const recording: Recording = {
      id: platform.entropy(),
      date: platform.date(),
      board: LEVELS[level],
      mode: 'no-guess',
      rules: {},
      contest: penalty === undefined ? {} : { penalty },
      origin: 'server',
      questionMarks,
      chording,
      layout: null,
      start: me.marked[board - 1],
      events: [],
    };
    return { board, session: new Session(recording, services) };
  }

  /** Asks for the board until the server answers. Asking again never begins a second attempt. */
  async #fetch({ passesOverEnded = false } = {}): Promise<void> {
    const { board, session } = this.#shown.peek();
    const { platform, services } = this.#player;
    this.#shown.value = { board, session, isFetching: true };
    while (this.#secret && this.#isOwn) {
      const { value: deal, error = 'malformed' } = await this.#account.client.beginAttempt(
        this.#secret,
        this.#contest.id,
        board,
      );
      const arrived = platform.date();
      const resumed = deal && (await resumeAttempt(this.#player, this.#account, session.recording, deal));
      if (deal && resumed) {
        const elapsed = deal.elapsed + platform.date() - arrived;
        const attempt = new ContestAttempt(resumed.recording, services, this.#account, {
          ...resumed,
          elapsed,
        });
        return batch(() => {
          this.#shown.value = { board, session: attempt.session, attempt };
          this.#noteEnd();
          if (this.#feed.state === 'closed') this.#abandon();
          else if (passesOverEnded && attempt.session.game.over) this.next();
        });
      }
      const isFetching = isTransient(error) || error === 'not-open';
      this.#shown.value = { board, session, isFetching, error };
      if (!isFetching) return;
      await platform.wait(ASK_AGAIN_MS, { background: true });
    }
  }

  #announce(effect: EventEffect | null): void {
    if (!effect) return;
    this.#noteEnd();
    for (const listener of this.#inputListeners) listener(effect);
  }

  #noteEnd(): void {
    const { board, session } = this.#shown.peek();
    if (session.game.over)
      this.#endedHere.value = new Map(this.#endedHere.peek()).set(board, session.recording.id);
  }

  /** Files the attempts that the end of the contest has cut short. The server counts them as far as it saw them. */
  async #abandon(): Promise<void> {
    const { savedGames, settled, warnings } = this.#player;
    batch(() => this.#announce(this.#shown.peek().attempt?.abandon() ?? null));
    await settled();
    for (const game of this.#me.games ?? []) {
      const saved = game?.result === 'unfinished' && (await savedGames.find(game.id));
      if (saved) await savedGames.giveUp(saved).catch(() => warnings.add('not-saving'));
    }
  }
}
