/** The games that count in a shared hall of fame. The server deals each one, and is sent its recording after a win. */
import { type Signal, signal } from '@preact/signals-core';
import { levelOf } from '../../engine/board.js';
import { makeRecording } from '../../formats/native/recording.js';
import type { RequestError } from '../../protocol/client.js';
import type { RankingCategory } from '../../protocol/schemas.js';
import type { HallDealer } from '../game/dealing.js';
import type { DealtLayout, Session } from '../game/session.js';
import { PendingWork } from '../pending-work.js';
import type { Player } from '../player.js';
import { watch } from '../signals.js';
import type { Account } from './account-view.js';
import { playableLayout } from './playable-layout.js';
import { confirm, type Send, type SubmissionResult, submit } from './submission.js';

/** A first click waits this long for the server's layout. After that the game is dealt locally. */
const DEAL_DEADLINE_MS = 500;

export type SubmissionStatus =
  | SubmissionResult
  | { readonly kind: 'dealt' | 'sending' }
  /** The game counts only on this device: the server did not deal it, or the player has signed out since. */
  | { readonly kind: 'undealt'; readonly error?: RequestError };

/** The server's answer to a win, when it comes after the player has begun another game. `time` is the win's. */
export interface EarlierWin {
  readonly kind: 'earlier-win';
  readonly time: number;
  readonly result: SubmissionResult;
}

/** A game that the server was asked to deal. It belongs to the secret that asked, whoever is signed in later. */
interface ServerGame {
  readonly session: Session;
  readonly secret: string;
  readonly id: string;
  readonly status: Signal<SubmissionStatus>;
}

interface Options {
  readonly dealDeadline?: number;
  onEarlierWin(win: EarlierWin, secret: string): void;
}

export class RankedGames implements HallDealer {
  readonly #player: Player;
  readonly #account: Account;
  readonly #options: Options;
  readonly #work = new PendingWork();
  readonly #latest = signal<ServerGame | null>(null);
  /** For each win that the server has not confirmed, a function that asks again. */
  #unconfirmed: (() => Promise<void>)[] = [];

  constructor(player: Player, account: Account, options: Options) {
    this.#player = player;
    this.#account = account;
    this.#options = options;
    const unsentWin = (): ServerGame | null => {
      const won = player.controller.outcome?.summary.result === 'won';
      return won && this.status?.kind === 'dealt' ? this.#latest.value : null;
    };
    watch(unsentWin, (game) => game && this.#work.add(this.#submit(game)));
    // A server that answers again can say what became of the wins that it never confirmed.
    account.client.onSuccess(() => {
      for (const askAgain of this.#unconfirmed.splice(0)) askAgain();
    });
  }

  get name(): string | null {
    return this.#account.name;
  }

  /** Whether the current game counts on the server. Null for a game that was not, or is no longer, ranked. */
  get status(): SubmissionStatus | null {
    const { session } = this.#player.controller;
    const game = this.#latest.value;
    if (game?.session !== session || session.state.unranked.length > 0 || session.state.status === 'lost')
      return null;
    const status = game.status.value;
    if (game.secret === this.#account.secret || status.kind === 'undealt') return status;
    return status.kind === 'dealt' ? { kind: 'undealt' } : null;
  }

  /** Resolves once every deal and win so far has been answered, or has failed. */
  settled(): Promise<void> {
    return this.#work.settled();
  }

  deal(session: Session, start: number): Promise<DealtLayout | null> {
    return this.#work.add(this.#requestDeal(session, start));
  }

  forgetUnconfirmed(): void {
    this.#unconfirmed = [];
  }

  async #requestDeal(session: Session, start: number): Promise<DealtLayout | null> {
    const { board, mode } = session.recording;
    const { client, secret = '' } = this.#account;
    const order = { level: levelOf(board) as RankingCategory['level'], mode, start };
    const deadline = this.#options.dealDeadline ?? DEAL_DEADLINE_MS;
    const { value, error = 'unreachable' } = await client.deal(secret, order, deadline);
    const layout = value && playableLayout(board, value.mines, start);
    const dealt = layout && value;
    const status = signal<SubmissionStatus>(dealt ? { kind: 'dealt' } : { kind: 'undealt', error });
    if (session === this.#player.controller.session)
      this.#latest.value = { session, secret, id: dealt?.id ?? '', status };
    if (!layout || !dealt) return null;
    return { layout, grade: dealt.grade, origin: 'server' };
  }

  async #submit({ session, secret, id, status }: ServerGame): Promise<void> {
    const recording = makeRecording(session.recording);
    const send: Send = () => this.#account.client.submit(secret, id, recording);
    const report = (result: SubmissionResult): void => {
      if (result.kind === 'unconfirmed') this.#unconfirmed.push(() => confirm(send).then(report));
      if (result.kind === status.value.kind) return;
      status.value = result;
      if (session === this.#player.controller.session) return;
      this.#options.onEarlierWin({ kind: 'earlier-win', time: session.playback.duration, result }, secret);
    };
    status.value = { kind: 'sending' };
    report(await submit(send, this.#player.platform));
  }
}
