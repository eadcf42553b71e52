/** Saving a running game as it is played, and reading it back. */
import { makeEvents } from '../../formats/native/event-text.js';
import { makeRecording, parseRecording, trimToEventLimit } from '../../formats/native/recording.js';
import type { Recording } from '../../replay/recording.js';
import type { Journal, Store } from '../store/store.js';

/** The owner is part of the key, so that two players can never append to one journal. */
export function journalKey(owner: string, { id }: Recording): string {
  return `${owner}/${id}`;
}

export function ownerOf({ key }: Journal): string {
  return key.split('/')[0];
}

/** Each entry's events follow the earlier ones, and its other fields replace them. */
export function parseJournal({ entries }: Journal): Recording {
  const parts = entries as readonly ({ events?: unknown } | null)[];
  const whole = {};
  for (const part of parts) Object.assign(whole, part);
  return parseRecording(
    trimToEventLimit({ ...whole, events: parts.map((part) => part?.events ?? '?;').join('') }),
  );
}

export type SaveResult = 'saved' | 'failed' | 'taken-over';

/**
 * Writes only what is new, so that a save grows neither with the board nor with the game. One
 * write runs at a time, and what fails is sent again with the next, so a journal has no gaps.
 */
export class JournalWriter {
  readonly #store: Store;
  readonly #key: string;
  readonly #recording: Recording;
  #saved: { entries: number; events: number; date: number; dealt: boolean };
  #last: Promise<SaveResult> = Promise.resolve('saved');

  /** `stored` says that the store has the recording as it stands, as a single entry. */
  constructor(store: Store, key: string, recording: Recording, stored: boolean) {
    this.#store = store;
    this.#key = key;
    this.#recording = recording;
    this.#saved = this.#mark(Number(stored));
  }

  get unsavedEvents(): number {
    return this.#recording.events.length - this.#saved.events;
  }

  save(): Promise<SaveResult> {
    this.#last = this.#last.then((last) => (last === 'taken-over' ? last : this.#write()));
    return this.#last;
  }

  /** A journal that cannot be dropped is harmless: it is met again at the next start. */
  async drop(): Promise<void> {
    await this.#last;
    if (this.#saved.entries > 0) await this.#store.dropJournal(this.#key).catch(() => {});
  }

  #mark(entries: number): { entries: number; events: number; date: number; dealt: boolean } {
    const { events, date, layout } = this.#recording;
    return { entries, events: events.length, date, dealt: layout !== null };
  }

  #entry(): unknown {
    const recording = this.#recording;
    const saved = this.#saved;
    if (saved.entries === 0) return makeRecording(recording);
    const events = recording.events.slice(saved.events);
    const begunSince = saved.date !== recording.date || saved.dealt !== (recording.layout !== null);
    return begunSince ? makeRecording({ ...recording, events }) : { events: makeEvents(events) };
  }

  async #write(): Promise<SaveResult> {
    const { entries } = this.#saved;
    if (entries > 0 && this.unsavedEvents === 0) return 'saved';
    const mark = this.#mark(entries + 1);
    try {
      if (!(await this.#store.append(this.#key, entries, this.#entry()))) return 'taken-over';
      this.#saved = mark;
      return 'saved';
    } catch {
      return 'failed';
    }
  }
}
