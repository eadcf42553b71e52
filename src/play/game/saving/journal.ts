/** A journal is how a running game is stored: its recording as the first entry, then the new events of each save. */
import { makeEvents } from '../../../formats/native/event-text.js';
import { makeRecording, parseRecording, trimToEventLimit } from '../../../formats/native/recording.js';
import type { Recording } from '../../../replay/recording.js';
import type { Journal } from '../../store/store.js';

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

/** How much of a recording its journal holds. */
export interface Checkpoint {
  readonly entries: number;
  readonly events: number;
  readonly date: number;
  readonly dealt: boolean;
}

export function checkpointOf({ events, date, layout }: Recording, entries: number): Checkpoint {
  return { entries, events: events.length, date, dealt: layout !== null };
}

/** Holds only what is new, so the cost of a save depends on neither the board nor the length of the game. */
export function entrySince(saved: Checkpoint, recording: Recording): unknown {
  if (saved.entries === 0) return makeRecording(recording);
  const events = recording.events.slice(saved.events);
  // The first open sets the date and the layout, so the entry after it repeats the recording's other fields.
  const begunSince = saved.date !== recording.date || saved.dealt !== (recording.layout !== null);
  return begunSince ? makeRecording({ ...recording, events }) : { events: makeEvents(events) };
}
