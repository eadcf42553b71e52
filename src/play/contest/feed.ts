/**
 * Follows one contest by asking its server about once a second, and keeps time by the server's clock. Polling works
 * through any proxy and with any number of server processes, and a lost answer needs no repair.
 */
import { batch, computed, signal } from '@preact/signals-core';
import { isTransient, type Reply, type RequestError } from '../../protocol/client.js';
import type { Contest, ContestChange, ContestState, Standing } from '../../protocol/contests.js';
import type { Account } from '../hall/account-view.js';
import type { Platform } from '../platform.js';

/** The pause between an answer and the next request. Added to `REPORT_EVERY_MS`, it must leave a move on every screen within two seconds. */
export const POLL_MS = 700;
/** A contest that is closed, or that the server does not have, changes rarely. */
const IDLE_POLL_MS = 20_000;
const TICK_MS = 200;

/** The lines of the standings that are fetched until `showAll`. They are enough for a class, and spare a room's Wi-Fi. */
const TOP_LINES = 40;

/** A slow answer makes the server's clock seem behind, so the estimate is only set back by more than this. */
const CLOCK_JITTER_MS = 2000;

export class ContestFeed {
  readonly id: string;

  readonly #account: Account;
  readonly #platform: Platform;
  /** The contest as it was shown to `secret`. */
  readonly #latest = signal<{ contest: Contest; secret?: string } | null>(null);
  readonly #error = signal<RequestError | undefined>(undefined);
  readonly #tick = signal(0);
  /** The server's clock minus this device's. */
  #clockOffset = Number.NEGATIVE_INFINITY;
  #top: number | undefined = TOP_LINES;
  #requests = 0;
  #answered = 0;

  readonly #state = computed(() => {
    void this.#tick.value;
    return this.#stateNow();
  });

  readonly #secondsLeft = computed(() => {
    void this.#tick.value;
    const { opens = 0, closes = 0 } = this.contest ?? {};
    return Math.max(0, Math.ceil(((this.state === 'waiting' ? opens : closes) - this.now()) / 1000));
  });

  constructor(id: string, account: Account, platform: Platform) {
    this.id = id;
    this.#account = account;
    this.#platform = platform;
  }

  /** Null until the server has answered, and if it has no such contest. An answer to another player shows only what is public. */
  get contest(): Contest | null {
    const latest = this.#latest.value;
    if (!latest || latest.secret === this.#account.secret) return latest?.contest ?? null;
    return { ...latest.contest, me: null, isOrganiser: false, isRemoved: false };
  }

  /** Why the last request failed, if it did. */
  get error(): RequestError | undefined {
    return this.#error.value;
  }

  /** It opens and closes on time between two answers, but only the server can say that it is `closed`. */
  get state(): ContestState | null {
    return this.#state.value;
  }

  get isOver(): boolean {
    return this.state === 'closing' || this.state === 'closed';
  }

  /** Until the contest opens, or if it has, until it closes. */
  get secondsLeft(): number {
    return this.#secondsLeft.value;
  }

  /** Unlike `state`, this reads the clock, and so is right even while nothing follows the contest. */
  isOpenNow(): boolean {
    return this.#stateNow() === 'open';
  }

  /** Unix milliseconds by the server's clock. It is known once there is a `contest`. */
  now(): number {
    return this.#platform.date() + this.#clockOffset;
  }

  /** Keeps the contest up to date until the function that it returns is called. */
  follow(): () => void {
    let isFollowing = true;
    const repeat = async (work: () => unknown, pause: () => number): Promise<void> => {
      while (isFollowing) {
        await work();
        await this.#platform.wait(pause(), { background: true });
      }
    };
    const isIdle = (): boolean => this.state === 'closed' || this.error === 'no-contest';
    repeat(
      () => this.refresh(),
      () => (isIdle() && !isTransient(this.error) ? IDLE_POLL_MS : POLL_MS),
    );
    repeat(
      () => (this.#tick.value = this.#tick.peek() + 1),
      () => TICK_MS,
    );
    return () => {
      isFollowing = false;
    };
  }

  /** Fetches all the lines of the standings from now on. */
  showAll(): Promise<void> {
    this.#top = undefined;
    return this.refresh();
  }

  /** An answer that is overtaken by that of a later request is dropped. */
  async refresh(): Promise<void> {
    const request = ++this.#requests;
    const { client, secret } = this.#account;
    const { value, error } = await client.contest(this.id, secret, this.#top);
    if (request < this.#answered) return;
    if (value) {
      this.#answered = request;
      const offset = value.now - this.#platform.date();
      if (offset > this.#clockOffset || offset < this.#clockOffset - CLOCK_JITTER_MS)
        this.#clockOffset = offset;
    }
    batch(() => {
      this.#error.value = error;
      if (value) this.#latest.value = { contest: value, secret };
      else if (error === 'no-contest') this.#latest.value = null;
    });
  }

  /** Enters the player who is signed in. Like `change` and `delete`, it resolves to the error, if there was one. */
  enter(): Promise<RequestError | undefined> {
    return this.#ask((secret) => this.#account.client.enterContest(secret, this.id));
  }

  change(change: ContestChange): Promise<RequestError | undefined> {
    return this.#ask((secret) => this.#account.client.changeContest(secret, this.id, change));
  }

  delete(): Promise<RequestError | undefined> {
    return this.#ask((secret) => this.#account.client.deleteContest(secret, this.id));
  }

  async #ask(request: (secret: string) => Promise<Reply<unknown>>): Promise<RequestError | undefined> {
    const { secret } = this.#account;
    if (!secret) return 'unknown-secret';
    const { error } = await request(secret);
    if (!isTransient(error)) await this.refresh();
    return error;
  }

  #stateNow(): ContestState | null {
    const { contest } = this;
    if (!contest || contest.state === 'closed') return contest?.state ?? null;
    if (this.now() < contest.opens) return 'waiting';
    return this.now() < contest.closes ? 'open' : 'closing';
  }
}

/** The first `count` lines of the standings, and then the player's own if it is not among them. */
export function topAndOwn({ standings, me }: Contest, count?: number): Standing[] {
  const top = standings.slice(0, count);
  return !me || top.some(({ player }) => player === me.player) ? top : [...top, me];
}
