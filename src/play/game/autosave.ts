/**
 * Saves one game as it is played, and files it in the history when it ends. The journal is dropped only after the
 * record is stored, so a crash at any point loses nothing.
 */
import { signal } from '@preact/signals-core';
import { makeRecording } from '../../formats/native/recording.js';
import type { History } from '../history/history.js';
import type { PendingWork } from '../pending-work.js';
import type { Warnings } from '../warnings.js';
import type { JournalWriter } from './journal.js';
import type { Outcome } from './outcome.js';
import type { Session } from './session.js';

/** Pointer movement is saved with the next move, unless this many events pile up first. */
const MAX_UNSAVED_EVENTS = 256;

interface Dependencies {
  readonly history: History;
  readonly warnings: Warnings;
  readonly work: PendingWork;
}

export class Autosave {
  readonly #session: Session;
  readonly #journal: JournalWriter;
  readonly #deps: Dependencies;
  readonly #takenOver = signal(false);

  constructor(session: Session, journal: JournalWriter, dependencies: Dependencies) {
    this.#session = session;
    this.#journal = journal;
    this.#deps = dependencies;
  }

  /** Whether another tab or terminal has resumed this game. It is found out at the next save. */
  get takenOver(): boolean {
    return this.#takenOver.value;
  }

  save(): void {
    this.#deps.work.add(this.#save());
  }

  saveIfManyUnsaved(): void {
    if (this.#journal.unsavedEvents >= MAX_UNSAVED_EVENTS) this.save();
  }

  /** Files the finished game, and then ranks it if it was won. */
  finish(outcome: Outcome): void {
    this.#deps.work.add(this.#finish(outcome));
  }

  /** Leaves the game in the store for later. If it cannot be saved it is given up, so that it can still be exported. */
  keepForLater(): void {
    const session = this.#session;
    const { history, work } = this.#deps;
    const kept = this.#journal.save().then(async (result) => {
      if (result !== 'failed' || !session.input({ kind: 'give-up' })) return;
      if (await history.add(history.recordOf(session))) await this.#journal.drop();
    });
    work.add(kept);
  }

  /** Deletes what has been saved of a game that never began. */
  drop(): void {
    this.#deps.work.add(this.#journal.drop());
  }

  async #save(): Promise<void> {
    const result = await this.#journal.save();
    if (result === 'failed') this.#deps.warnings.add('not-saving');
    if (result === 'taken-over') this.#takenOver.value = true;
  }

  async #finish(outcome: Outcome): Promise<void> {
    const { history, warnings } = this.#deps;
    await this.#save();
    if (this.takenOver) return;
    const { summary } = outcome;
    if (await history.add({ summary, recording: makeRecording(this.#session.recording) }))
      await this.#journal.drop();
    if (summary.result !== 'won') return;
    const { games, unreadable } = await history.list();
    if (unreadable) warnings.add('unreadable-records');
    else outcome.rankAmong(games);
  }
}
