/**
 * Saves one game to its journal as it is played, and files it in the history when it ends. The journal is dropped
 * only after the record is stored, so a crash at any point loses nothing.
 */
import { signal } from '@preact/signals-core';
import type { Recording } from '../../../replay/recording.js';
import { type Summary, summarise } from '../../history/summary.js';
import type { Outcome } from '../outcome.js';
import type { GameServices } from '../services.js';
import type { Session } from '../session.js';
import { type Checkpoint, checkpointOf, entrySince, journalKey } from './journal.js';

/** Pointer movement is saved with the next move, unless this many events pile up first. */
const MAX_UNSAVED_EVENTS = 256;

export class Autosave {
  readonly #session: Session;
  readonly #services: GameServices;
  readonly #key: string;
  readonly #takenOver = signal(false);
  #saved: Checkpoint;
  #lastWrite = Promise.resolve(true);
  /** The record of this game that must leave the history, which would otherwise refuse the game's real result. */
  #toReopen: Summary | null = null;

  /** `stored` says that the store already has the whole recording, as a single entry. */
  constructor(session: Session, services: GameServices, { stored = false } = {}) {
    this.#session = session;
    this.#services = services;
    this.#key = journalKey(services.owner, session.recording);
    this.#saved = checkpointOf(session.recording, stored ? 1 : 0);
  }

  /** Whether another tab or terminal has resumed this game. It is found out at the next save. */
  get takenOver(): boolean {
    return this.#takenOver.value;
  }

  /**
   * Resolves to false if the store failed. Writes run one at a time, and a failed write's events go with the next
   * one, so a journal has no gaps.
   */
  save(): Promise<boolean> {
    return this.#inTurn(() => this.#write());
  }

  saveIfManyUnsaved(): void {
    if (this.#session.recording.events.length - this.#saved.events >= MAX_UNSAVED_EVENTS) this.save();
  }

  /** Files the finished game, and then ranks it if it was won. */
  async finish(outcome: Outcome): Promise<void> {
    const { history } = this.#services;
    await this.save();
    if (this.takenOver) return;
    if (await history.add(outcome.summary, this.#session.recording)) await this.drop();
    await outcome.rank();
  }

  /** Files the running game as given up. The session itself does not end, so that `reopen` can go on with it. */
  fileAsGivenUp(): Summary {
    const { history } = this.#services;
    const { recording, playback } = this.#session;
    const ended: Recording = {
      ...recording,
      events: [...recording.events, { kind: 'give-up', time: playback.time }],
    };
    const summary = this.#summarise();
    this.#inTurn(async () => {
      const saved = await this.#write(ended);
      if (!this.takenOver && (await history.add(summary, ended))) await this.#dropJournal();
      return saved;
    });
    return summary;
  }

  /** Takes a game that was filed as given up out of the history, and saves it as running again. */
  reopen(filed: Summary): void {
    this.#inTurn(async () => {
      // A store that refused the record still has the journal that ends with giving up.
      await this.#dropJournal();
      this.#saved = checkpointOf(this.#session.recording, 0);
      this.#toReopen ??= filed;
      return this.#write();
    });
  }

  /** Leaves the game in the store for later. If it cannot be saved it is given up, so that it can still be exported. */
  async keepForLater(): Promise<void> {
    const { history } = this.#services;
    if ((await this.save()) || !this.#session.input({ kind: 'give-up' })) return;
    if (await history.add(this.#summarise(), this.#session.recording)) await this.drop();
  }

  /** Deletes the journal. One that cannot be deleted is harmless: the next start finds it and cleans it up. */
  async drop(): Promise<void> {
    await this.#lastWrite;
    await this.#dropJournal();
  }

  #summarise(): Summary {
    const { recording, playback } = this.#session;
    return summarise(recording, playback, { name: this.#services.settings.value.name });
  }

  #inTurn(write: () => Promise<boolean>): Promise<boolean> {
    this.#lastWrite = this.#lastWrite.then(write);
    return this.#services.work.add(this.#lastWrite);
  }

  async #dropJournal(): Promise<void> {
    if (this.#saved.entries > 0) await this.#services.store.dropJournal(this.#key).catch(() => {});
  }

  async #write(recording = this.#session.recording): Promise<boolean> {
    const { store, history, warnings } = this.#services;
    const saved = this.#saved;
    if (this.takenOver || (saved.entries > 0 && saved.events === recording.events.length)) return true;
    const checkpoint = checkpointOf(recording, saved.entries + 1);
    try {
      const entry = entrySince(saved, recording);
      const isOwn = !this.#toReopen || (await history.reopen(this.#toReopen, this.#key, entry));
      this.#toReopen = null;
      if (isOwn && (await store.append(this.#key, saved.entries, entry))) this.#saved = checkpoint;
      else this.#takenOver.value = true;
      return true;
    } catch {
      warnings.add('not-saving');
      return false;
    }
  }
}
