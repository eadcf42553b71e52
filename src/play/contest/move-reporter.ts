/**
 * Sends the moves of a running attempt to the server, one report at a time. Each holds all the moves so far, so a later
 * one makes up for any that was lost.
 */
import { signal } from '@preact/signals-core';
import { makeRecording } from '../../formats/native/recording.js';
import { isTransient, type Reply } from '../../protocol/client.js';
import type { AttemptScore } from '../../protocol/contests.js';
import { withoutPointerMoves } from '../../replay/recording.js';
import type { Session } from '../game/session.js';
import type { Account } from '../hall/account-view.js';
import type { Platform } from '../platform.js';

/** The least pause between two reports. */
export const REPORT_EVERY_MS = 500;

export class MoveReporter {
  readonly #session: Session;
  readonly #account: Account;
  readonly #secret: string | undefined;
  readonly #platform: Platform;
  /** How many of the recording's events the server should have, and how many it has answered for. */
  readonly #due = signal(0);
  readonly #answered = signal(0);
  readonly #answer = signal<Reply<AttemptScore> | null>(null);
  #isRunning = false;

  constructor(session: Session, account: Account, platform: Platform) {
    this.#session = session;
    this.#account = account;
    this.#secret = account.secret;
    this.#platform = platform;
  }

  get isBehind(): boolean {
    return this.#answered.value < this.#due.value;
  }

  /** What the server said to the last report that reached it. */
  get answer(): Reply<AttemptScore> | null {
    return this.#answer.value;
  }

  /** Keeps trying until the server has answered for the moves so far, the game is over, or the player has signed out. */
  async report(): Promise<void> {
    const { recording, game } = this.#session;
    const secret = this.#secret;
    this.#due.value = recording.events.length;
    if (this.#isRunning) return;
    this.#isRunning = true;
    while (this.isBehind && !game.over && secret && secret === this.#account.secret) {
      const events = recording.events.length;
      const moves = makeRecording({ ...recording, events: withoutPointerMoves(recording.events) });
      const reply = await this.#account.client.sendMoves(secret, recording.id, moves);
      if (!isTransient(reply.error)) [this.#answer.value, this.#answered.value] = [reply, events];
      await this.#platform.wait(REPORT_EVERY_MS, { background: true });
    }
    this.#isRunning = false;
  }
}
