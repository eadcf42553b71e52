/**
 * Sends the results of contest games, and keeps trying until the server answers. The settings hold a copy of each
 * until then, so a result outlives a reload, and deleting a lost game from the history does not take it back.
 */
import { signal } from '@preact/signals-core';
import { makeRecording, tryParseDealtRecording } from '../../formats/native/recording.js';
import { isTransient, type RequestError } from '../../protocol/client.js';
import type { AttemptScore } from '../../protocol/contests.js';
import { type Recording, withoutPointerMoves } from '../../replay/recording.js';
import type { Player } from '../player.js';
import type { Account } from './account-view.js';

/** Every second of delay is added to the player's time, so the tries do not slow down. */
const RESEND_AFTER_MS = 1000;

/** A longer recording might not fit in a request, and is sent without the pointer's moves. */
const MAX_SENT_EVENTS = 50_000;

export type ResultStatus =
  /** It is `waiting` once a try has failed. */
  | { readonly kind: 'sending' | 'waiting' }
  | { readonly kind: 'accepted'; readonly score: AttemptScore }
  | { readonly kind: 'refused'; readonly error: RequestError };

const isUnsent = (status?: ResultStatus): boolean => status?.kind === 'sending' || status?.kind === 'waiting';

export class ResultOutbox {
  readonly #player: Player;
  readonly #account: Account;
  readonly #statuses = signal<ReadonlyMap<string, ResultStatus>>(new Map());

  constructor(player: Player, account: Account) {
    this.#player = player;
    this.#account = account;
  }

  /** Undefined for a game that has not been sent since the program started. */
  statusOf(id: string): ResultStatus | undefined {
    return this.#statuses.value.get(id);
  }

  /** Whether any result has this status. */
  has(kind: ResultStatus['kind']): boolean {
    return [...this.#statuses.value.values()].some((status) => status.kind === kind);
  }

  /** Resolves once the server has answered, or the player has signed out. Sending a result twice does no harm. */
  async send(recording: Recording): Promise<void> {
    const { id, events } = recording;
    const { client, secret } = this.#account;
    const { settings, platform } = this.#player;
    if (!secret || isUnsent(this.#statuses.peek().get(id))) return;
    const short = makeRecording({ ...recording, events: withoutPointerMoves(events) });
    const sent = events.length > MAX_SENT_EVENTS ? short : makeRecording(recording);
    this.#setStatus(id, { kind: 'sending' });
    settings.update('unsentGames', (games) => ({
      ...games,
      [id]: { address: client.address, recording: short },
    }));
    while (this.#account.secret === secret) {
      const { value, error } = await client.finishAttempt(secret, id, sent);
      if (!isTransient(error)) {
        this.#forget([id]);
        return this.#setStatus(id, value ? { kind: 'accepted', score: value } : { kind: 'refused', error });
      }
      this.#setStatus(id, { kind: 'waiting' });
      await platform.wait(RESEND_AFTER_MS, { background: true });
    }
    this.#setStatus(id, { kind: 'refused', error: 'unknown-secret' });
  }

  /** The copy of a game that is kept until the server has it. */
  unsentRecording(id: string): Recording | null {
    return tryParseDealtRecording(this.#player.settings.value.unsentGames[id]?.recording);
  }

  /** Starts sending the results that an earlier run of the program could not, with the pointer's moves if it can. */
  async sendStored(): Promise<void> {
    for (const id of this.#storedIds) {
      const recording = (await this.#player.history.game(id))?.recording ?? this.unsentRecording(id);
      if (recording) this.send(recording);
      else this.#forget([id]);
    }
  }

  /** Without the player's secret, their results can never be sent. */
  forgetAll(): void {
    if (this.#storedIds.length > 0) this.#forget(this.#storedIds);
  }

  get #storedIds(): string[] {
    const games = this.#player.settings.value.unsentGames;
    return Object.keys(games).filter((id) => games[id].address === this.#account.client.address);
  }

  #forget(ids: string[]): void {
    this.#player.settings.update('unsentGames', (games) =>
      Object.fromEntries(Object.entries(games).filter(([id]) => !ids.includes(id))),
    );
  }

  #setStatus(id: string, status: ResultStatus): void {
    if (this.#statuses.peek().get(id)?.kind !== status.kind)
      this.#statuses.value = new Map(this.#statuses.peek()).set(id, status);
  }
}
