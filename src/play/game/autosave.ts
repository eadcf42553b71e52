/**
 * Saves one game to its journal as it is played, and files it in the history when it ends. The journal is dropped
 * only after the record is stored, so a crash at any point loses nothing.
 */
import { signal } from '@preact/signals-core';
import { makeRecording } from '../../formats/native/recording.js';
import { type Checkpoint, checkpointOf, entrySince, journalKey } from './journal.js';
import type { Outcome } from './outcome.js';
import type { GameServices } from './services.js';
import type { Session } from './session.js';

/** Pointer movement is saved with the next move, unless this many events pile up first. */
const MAX_UNSAVED_EVENTS = 256;

export class Autosave {
  readonly #session: Session;
  readonly #services: GameServices;
  readonly #key: string;
  readonly #takenOver = signal(false);
  #saved: Checkpoint;
  #lastWrite = Promise.resolve(true);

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
    this.#lastWrite = this.#lastWrite.then(() => this.#write());
    return this.#services.work.add(this.#lastWrite);
  }

  saveIfManyUnsaved(): void {
    if (this.#session.recording.events.length - this.#saved.events >= MAX_UNSAVED_EVENTS) this.save();
  }

  /** Files the finished game, and then ranks it if it was won. */
  async finish(outcome: Outcome): Promise<void> {
    const { history, warnings } = this.#services;
    await this.save();
    if (this.takenOver) return;
    const { summary } = outcome;
    if (await history.add({ summary, recording: makeRecording(this.#session.recording) })) await this.drop();
    if (summary.result !== 'won') return;
    const { games, unreadable } = await history.list();
    if (unreadable) warnings.add('unreadable-records');
    else outcome.rankAmong(games);
  }

  /** Leaves the game in the store for later. If it cannot be saved it is given up, so that it can still be exported. */
  async keepForLater(): Promise<void> {
    const { history } = this.#services;
    if ((await this.save()) || !this.#session.input({ kind: 'give-up' })) return;
    if (await history.add(history.recordOf(this.#session))) await this.drop();
  }

  /** Deletes the journal. One that cannot be deleted is harmless: the next start finds it and cleans it up. */
  async drop(): Promise<void> {
    await this.#lastWrite;
    if (this.#saved.entries > 0) await this.#services.store.dropJournal(this.#key).catch(() => {});
  }

  async #write(): Promise<boolean> {
    const { store, warnings } = this.#services;
    const { recording } = this.#session;
    const saved = this.#saved;
    if (this.takenOver || (saved.entries > 0 && saved.events === recording.events.length)) return true;
    const checkpoint = checkpointOf(recording, saved.entries + 1);
    try {
      const entry = entrySince(saved, recording);
      if (await store.append(this.#key, saved.entries, entry)) this.#saved = checkpoint;
      else this.#takenOver.value = true;
      return true;
    } catch {
      warnings.add('not-saving');
      return false;
    }
  }
}
