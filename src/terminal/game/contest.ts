/** A player's contest as both the full screen and the typed game show it: its phase, and the phrases for its state. */
import { signal } from '@preact/signals-core';
import type { TerminalContestMessages } from '../../i18n/catalogues/terminal-contest.js';
import { describeProblem, describeResult } from '../../i18n/sentences/contests.js';
import type { ContestFeed } from '../../play/contest/feed.js';
import { type EnteredContest, isEntered, Race } from '../../play/contest/race.js';
import type { HallAccount } from '../../play/hall/account.js';
import { resultOf } from '../../play/history/summary.js';
import { watch } from '../../play/signals.js';
import { isTransient, type RequestError } from '../../protocol/client.js';
import type { TerminalContext } from './context.js';

export interface ContestContext extends TerminalContext {
  account: HallAccount;
  readonly feed: ContestFeed;
  readonly words: TerminalContestMessages;
}

/** The player is `done` when they have played every board, and `out` if they or the contest have been removed. */
export type ContestPhase = 'lobby' | 'boards' | 'done' | 'over' | 'out';

type EndedBoard = Pick<Race, 'board' | 'session'>;

export class ContestView {
  readonly context: ContestContext;
  readonly race: Race;

  readonly #entered: EnteredContest;
  /** The boards that have ended in this terminal. The race itself knows only the one that it shows. */
  readonly #ended = signal<readonly EndedBoard[]>([]);
  readonly #takenNews = new Set<string>();

  constructor(context: ContestContext, contest: EnteredContest) {
    const race = new Race(context, context.account, context.feed, contest);
    this.context = context;
    this.race = race;
    this.#entered = contest;
    watch(
      () => race.stage === 'ended' && race.session,
      (session) => {
        const { board } = race;
        if (session) this.#ended.value = [...this.#ended.peek(), { board, session }];
      },
    );
  }

  get contest(): EnteredContest {
    const { contest } = this.context.feed;
    return isEntered(contest) ? contest : this.#entered;
  }

  /** Why the player is `out`. */
  get refusal(): RequestError | undefined {
    const { contest } = this.context.feed;
    if (!contest) return 'no-contest';
    if (contest.isRemoved) return 'removed';
    return contest.me ? undefined : 'unknown-secret';
  }

  get phase(): ContestPhase {
    const { state } = this.context.feed;
    if (this.refusal) return 'out';
    if (state !== 'open') return state === 'waiting' ? 'lobby' : 'over';
    return this.race.nextBoard === null ? 'done' : 'boards';
  }

  get isOffline(): boolean {
    return isTransient(this.context.feed.error);
  }

  get hasUnsentResult(): boolean {
    const { results } = this.context.account;
    return results.has('sending') || results.has('waiting');
  }

  /** The time until the contest starts or closes, or that it is over. */
  get countdown(): string {
    const { feed, words } = this.context;
    const label = words.states[feed.state ?? 'closed'];
    return feed.state === 'waiting' || feed.state === 'open'
      ? `${label} ${words.timeSpan(feed.secondsLeft)}`
      : label;
  }

  get place(): string {
    const { me, players } = this.contest;
    return this.context.words.place(me.rank, players);
  }

  /** Who has joined, with at most `most` names. */
  describePlayers(most = Infinity): string {
    const { words } = this.context;
    const { standings, players } = this.contest;
    const names = standings.slice(0, most).map(({ name }) => name);
    return words.joined(words.players(players), names, players - names.length);
  }

  /** What the mines on the board that is shown have cost. Empty if nothing. */
  get penalties(): string {
    const { hits, time } = this.race.penalties;
    return hits > 0 ? this.context.words.hits(hits, time / 1000) : '';
  }

  /** How the board that is shown has ended. */
  get ending(): string {
    return this.context.words.ended[resultOf(this.race.session.game)];
  }

  get problem(): string {
    return describeProblem(this.race, this.context.t, this.context.words);
  }

  /** A line for each board that was still running when the contest closed. */
  get cutShort(): string[] {
    const { state, me } = this.contest;
    return state === 'closed' ? me.playing.map(this.context.words.cutShort) : [];
  }

  /** What became of each result that was sent from here, once the server has answered or has failed to. */
  get results(): { board: number; kind: 'waiting' | 'accepted' | 'refused'; line: string }[] {
    const { account, t, words } = this.context;
    return this.#ended.value.flatMap(({ board, ...ended }) => {
      const result = account.results.statusOf(ended.session.recording.id);
      if (!result || result.kind === 'sending') return [];
      const line = words.aboutBoard(board, describeResult({ ...ended, result }, t, words));
      return [{ board, kind: result.kind, line }];
    });
  }

  get hasResultNews(): boolean {
    return this.results.some(({ line }) => !this.#takenNews.has(line));
  }

  /** Returns the lines of `results` that it has not returned before. */
  takeResultNews({ finalOnly = false } = {}): string[] {
    const news = this.results
      .filter(({ kind, line }) => !this.#takenNews.has(line) && !(finalOnly && kind === 'waiting'))
      .map(({ line }) => line);
    for (const line of news) this.#takenNews.add(line);
    return news;
  }
}
