/** A journal is how a running game is stored: its recording as the first entry, then the new events of each save. */

import { makeEvents } from '../../formats/native/event-text.js';
import { makeRecording, parseRecording, trimToEventLimit } from '../../formats/native/recording.js';
import type { Recording } from '../../replay/recording.js';
import type { Journal, Store } from '../store/store.js';

/** The owner is part of the key, so that two tabs or terminals can never append to one journal. */
export function journalKey(owner: string, { id }: Recording): string {
  return `${owner}/${id}`;
}

export function ownerOf({ key }: Journal): string {
  return key.split('/')[0];
}

/** Joins the entries into one recording. Their events are concatenated, and for other fields the last entry wins. */
export function parseJournal({ entries }: Journal): Recording {
  const parts = entries as readonly ({ events?: unknown } | null)[];
  const whole = {};
  for (const part of parts) Object.assign(whole, part);
  // An entry without events is damaged, and gets an unreadable one so that the parser refuses it.
  const events = parts.map((part) => part?.events ?? '?;').join('');
  return parseRecording(trimToEventLimit({ ...whole, events }));
}

type SaveResult = 'saved' | 'failed' | 'taken-over';

/** How much of the recording the store holds. */
interface Checkpoint {
  readonly entries: number;
  readonly events: number;
  readonly date: number;
  readonly dealt: boolean;
}

/**
 * Appends only what is new, so the cost of a save depends on neither the board nor the length of the game. Writes
 * run one at a time, and a failed write's events go with the next one, so a journal has no gaps.
 */
export class JournalWriter {
  readonly #store: Store;
  readonly #key: string;
  readonly #recording: Recording;
  #saved: Checkpoint;
  #last: Promise<SaveResult> = Promise.resolve('saved');

  /** `stored` says that the store already has the whole recording, as a single entry. */
  constructor(store: Store, key: string, recording: Recording, { stored }: { stored: boolean }) {
    this.#store = store;
    this.#key = key;
    this.#recording = recording;
    this.#saved = this.#checkpoint(stored ? 1 : 0);
  }

  get unsavedEvents(): number {
    return this.#recording.events.length - this.#saved.events;
  }

  save(): Promise<SaveResult> {
    this.#last = this.#last.then((last) => (last === 'taken-over' ? last : this.#write()));
    return this.#last;
  }

  /** A journal that cannot be dropped is harmless: the next start finds it and cleans it up. */
  async drop(): Promise<void> {
    await this.#last;
    if (this.#saved.entries > 0) await this.#store.dropJournal(this.#key).catch(() => {});
  }

  #checkpoint(entries: number): Checkpoint {
    const { events, date, layout } = this.#recording;
    return { entries, events: events.length, date, dealt: layout !== null };
  }

  #entry(): unknown {
    const recording = this.#recording;
    const saved = this.#saved;
    if (saved.entries === 0) return makeRecording(recording);
    const events = recording.events.slice(saved.events);
    // The first open sets the date and the layout, so the entry after it repeats the recording's other fields.
    const begunSince = saved.date !== recording.date || saved.dealt !== (recording.layout !== null);
    return begunSince ? makeRecording({ ...recording, events }) : { events: makeEvents(events) };
  }

  async #write(): Promise<SaveResult> {
    const { entries } = this.#saved;
    if (entries > 0 && this.unsavedEvents === 0) return 'saved';
    const checkpoint = this.#checkpoint(entries + 1);
    try {
      if (!(await this.#store.append(this.#key, entries, this.#entry()))) return 'taken-over';
      this.#saved = checkpoint;
      return 'saved';
    } catch {
      return 'failed';
    }
  }
}
