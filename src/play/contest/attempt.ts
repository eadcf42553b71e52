/**
 * A player's attempt at one board of a contest, while it runs on this device. It is saved like any game, its moves go
 * to the server as they are made, and when it ends it is filed in the history and sent in.
 */
import { signal } from '@preact/signals-core';
import { makeRecording } from '../../formats/native/recording.js';
import { isTransient } from '../../protocol/client.js';
import type { EventEffect } from '../../replay/playback.js';
import { type GameInput, type Recording, withoutPointerMoves } from '../../replay/recording.js';
import { Outcome } from '../game/outcome.js';
import { Autosave } from '../game/saving/autosave.js';
import type { GameServices } from '../game/services.js';
import { Session } from '../game/session.js';
import type { HallAccount } from '../hall/account.js';
import { summarise } from '../history/summary.js';

/** The least pause between two reports of the moves. */
export const REPORT_EVERY_MS = 500;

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

export class Attempt {
  readonly session: Session;

  readonly #services: GameServices;
  readonly #account: HallAccount;
  readonly #secret: string | undefined;
  readonly #autosave: Autosave;
  readonly #isOvertaken = signal(false);
  /** Whether the server has answered a report that held every move so far. */
  readonly #isReported = signal(true);
  #hasUnsentMoves = false;
  #isReporting = false;

  constructor(
    recording: Recording,
    services: GameServices,
    account: HallAccount,
    { elapsed, stored }: AttemptOptions,
  ) {
    // A phone's monotonic clock can stand still while it is locked, so this game goes by the date.
    const platform = { ...services.platform, now: () => services.platform.date() };
    this.#services = services;
    this.#account = account;
    this.#secret = account.secret;
    this.session = new Session(recording, { ...services, platform });
    this.session.setTime(elapsed);
    this.#autosave = new Autosave(this.session, services, { stored });
    if (this.session.game.over) this.#end();
    else {
      if (this.session.playback.mouse.held) this.session.input({ kind: 'let-go' });
      this.#autosave.save();
      this.#report();
    }
  }

  /** Whether the attempt went on in another tab or on another device, and so takes no more input here. */
  get isElsewhere(): boolean {
    return this.#isOvertaken.value || this.#autosave.takenOver;
  }

  /** Whether the running game has moves that the server is not known to have. */
  get hasUnreportedMoves(): boolean {
    return !this.#isReported.value && !this.session.state.over && !this.isElsewhere;
  }

  /** Returns null if the input was ignored. */
  input(input: GameInput): EventEffect | null {
    if (this.isElsewhere || REFUSED_INPUTS.includes(input.kind)) return null;
    for (const change of this.session.controlChanges()) this.session.input(change);
    const effect = this.session.input(input);
    if (!effect) return null;
    if (this.session.game.over) this.#end();
    else if (effect.changed.length === 0) this.#autosave.saveIfManyUnsaved();
    else {
      this.#autosave.save();
      this.#report();
    }
    return effect;
  }

  /** Files a running game as given up, without telling the server, for which the contest is over. */
  abandon(): EventEffect | null {
    const effect = this.isElsewhere ? null : this.session.input({ kind: 'give-up' });
    if (effect) this.#file();
    return effect;
  }

  #end(): void {
    this.#file();
    this.#account.results.send(this.session.recording);
  }

  #file(): void {
    const { recording, playback } = this.session;
    const summary = summarise(recording, playback, { name: this.#services.settings.value.name });
    this.#services.work.add(this.#autosave.finish(new Outcome(summary, this.#services)));
  }

  /** One report is under way at a time. Each holds all the moves so far, so a later one makes up for any that was lost. */
  async #report(): Promise<void> {
    this.#hasUnsentMoves = true;
    this.#isReported.value = false;
    if (this.#isReporting) return;
    this.#isReporting = true;
    const { recording, game } = this.session;
    const secret = this.#secret;
    while (this.#hasUnsentMoves && !game.over && secret && secret === this.#account.secret) {
      this.#hasUnsentMoves = false;
      const moves = makeRecording({ ...recording, events: withoutPointerMoves(recording.events) });
      const { value, error } = await this.#account.client.sendMoves(secret, recording.id, moves);
      if (isTransient(error)) this.#hasUnsentMoves = true;
      this.#isReported.value = !this.#hasUnsentMoves;
      const hasEndedThere = value !== undefined && value.result !== 'unfinished';
      if (!game.over && (error === 'diverged' || hasEndedThere)) this.#isOvertaken.value = true;
      await this.#services.platform.wait(REPORT_EVERY_MS, { background: true });
    }
    this.#isReporting = false;
  }
}
