/**
 * A player's attempt at one board of a contest, while it runs on this device. It is saved like any game, its moves go
 * to the server as they are made, and when it ends it is filed in the history and sent in.
 */
import { signal } from '@preact/signals-core';
import { threeBVProgress } from '../../engine/three-bv.js';
import type { RequestError } from '../../protocol/client.js';
import type { AttemptScore } from '../../protocol/contests.js';
import type { EventEffect } from '../../replay/playback.js';
import type { GameInput, Recording } from '../../replay/recording.js';
import { Outcome } from '../game/outcome.js';
import { Autosave } from '../game/saving/autosave.js';
import type { GameServices } from '../game/services.js';
import { Session } from '../game/session.js';
import type { HallAccount } from '../hall/account.js';
import { summarise } from '../history/summary.js';
import type { Platform } from '../platform.js';
import { MoveReporter } from './move-reporter.js';

/** The clock never stops, and there is no help. */
const REFUSED_INPUTS: readonly GameInput['kind'][] = [
  'pause',
  'hint',
  'bot',
  'undo',
  'unflag-all',
  'stopped',
];

interface AttemptOptions {
  /** The time since the server began the attempt. */
  readonly elapsed: number;
  /** Whether the store has the whole recording already. */
  readonly stored: boolean;
}

/** A locked phone can stop the monotonic clock, and the date can be set back. This clock follows whichever has run further. */
function unstoppableClock(platform: Platform): () => number {
  let [time, now, date] = [0, platform.now(), platform.date()];
  return () => {
    time = Math.max(time, platform.now() - now, platform.date() - date);
    [now, date] = [Math.min(now, platform.now() - time), Math.min(date, platform.date() - time)];
    return time;
  };
}

export class ContestAttempt {
  readonly session: Session;

  readonly #services: GameServices;
  readonly #account: HallAccount;
  readonly #autosave: Autosave;
  readonly #reporter: MoveReporter;
  readonly #isBehindServer = signal(false);

  constructor(
    recording: Recording,
    services: GameServices,
    account: HallAccount,
    { elapsed, stored }: AttemptOptions,
  ) {
    const platform = { ...services.platform, now: unstoppableClock(services.platform) };
    this.#services = services;
    this.#account = account;
    this.session = new Session(recording, { ...services, platform });
    this.session.setTime(elapsed);
    this.#autosave = new Autosave(this.session, services, { stored });
    this.#reporter = new MoveReporter(this.session, account, services.platform);
    if (this.session.game.over) this.#end();
    else {
      if (this.session.playback.mouse.held) this.session.input({ kind: 'let-go' });
      services.work.add(this.#saveAndReport());
    }
  }

  /** Whether the attempt went on in another tab or on another device, and so takes no more input here. */
  get isElsewhere(): boolean {
    const { value, error } = this.#reporter.answer ?? {};
    const isOvertaken =
      this.#isBehindServer.value ||
      error === 'diverged' ||
      (value !== undefined && value.result !== 'unfinished');
    return this.#autosave.takenOver || (isOvertaken && !this.session.state.over);
  }

  /** Why the server refused the moves, if it did. */
  get error(): RequestError | undefined {
    return this.#reporter.answer?.error;
  }

  /** Whether the running game has moves that the server is not known to have. */
  get hasUnreportedMoves(): boolean {
    return this.#reporter.isBehind && !this.session.state.over && !this.isElsewhere;
  }

  /** Returns null if the input was ignored. */
  input(input: GameInput): EventEffect | null {
    if (this.isElsewhere || REFUSED_INPUTS.includes(input.kind)) return null;
    for (const change of this.session.controlChanges()) this.session.input(change);
    const effect = this.session.input(input);
    if (!effect) return null;
    if (this.session.game.over) this.#end();
    else if (effect.changed.length === 0) this.#autosave.saveIfManyUnsaved();
    else this.#services.work.add(this.#saveAndReport({ hitsMine: effect.minesHit !== undefined }));
    return effect;
  }

  /** A server that has more of the game than this device has got it from another, so the board here is out of date. */
  compareWith({ solved }: AttemptScore): void {
    if (solved > threeBVProgress(this.session.game).solved) this.#isBehindServer.value = true;
  }

  /** Files a running game as given up, without telling the server, for which the contest is over. */
  abandon(): EventEffect | null {
    const effect = this.isElsewhere ? null : this.session.input({ kind: 'give-up' });
    if (effect) this.#file();
    return effect;
  }

  /** Forgets a running game that has ended on another device. */
  discard(): void {
    this.#services.work.add(this.#autosave.drop());
  }

  #end(): void {
    this.#file();
    this.#account.results.send(this.session.recording);
  }

  #file(): void {
    const { recording, playback } = this.session;
    const summary = summarise(recording, playback, { name: this.#services.settings.value.name });
    const file = async (): Promise<void> => {
      await this.#autosave.finish(new Outcome(summary, this.#services));
      // The server takes a result from a tab that was taken over, and then the other tab has no game to file.
      if (this.#autosave.takenOver) await this.#services.history.add(summary, recording);
    };
    this.#services.work.add(file());
  }

  /**
   * Saving finds out whether another tab has taken over. A stray move here must not then put that tab out of step with
   * the server, but a mine is reported all the same, as the player has seen it.
   */
  async #saveAndReport({ hitsMine = false } = {}): Promise<void> {
    await this.#autosave.save();
    if (hitsMine || !this.#autosave.takenOver) this.#reporter.report();
  }
}
