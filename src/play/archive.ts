/** The history as one file of JSON lines: a heading, then a game a line. docs/data.md describes it. */
import { DemineError, hasCode } from '../engine/error.js';
import { makeRecording, parseRecording } from '../formats/recording.js';
import { checkVersion, damaged, parseStored } from '../formats/schema.js';
import { linesOf } from '../formats/text.js';
import { Playback } from '../replay/playback.js';
import type { Records } from './records.js';
import type { FinishedGame } from './store.js';
import { Signature, summarise } from './summary.js';

const FORMAT = 'demine-history';
const VERSION = 1;

export const MAX_ARCHIVE_MEGABYTES = 512;
const MAX_LINE = 32 * 2 ** 20;
const MAX_HEADING = 1000;

/** Games are stored in batches, which bounds both the memory and the number of transactions. */
const BATCH_GAMES = 200;
const BATCH_CHARACTERS = 4 * 2 ** 20;

export interface ExportReport {
  readonly exported: number;
  /** Records that are damaged, or from a newer version. */
  readonly skipped: number;
}

export async function exportHistory(
  records: Records,
  write: (line: string) => unknown,
): Promise<ExportReport> {
  const history = await records.history();
  let exported = 0;
  await write(`${JSON.stringify({ format: FORMAT, version: VERSION })}\n`);
  for (const { id, name, listed } of history.games) {
    const recording = await records.recording(id);
    try {
      parseRecording(recording);
    } catch {
      continue;
    }
    await write(`${JSON.stringify({ name, listed, recording })}\n`);
    exported++;
  }
  return { exported, skipped: history.damaged + history.newer + history.games.length - exported };
}

export interface ImportReport {
  added: number;
  /** Games that were there already. */
  known: number;
  /** Games from a newer version, which were skipped. */
  newer: number;
  /** Lines that hold no readable game, and the number of the first. */
  damaged: number;
  firstDamagedLine: number | null;
}

export interface ArchiveFile {
  /** In bytes. */
  readonly size: number;
  /** Its decoded text, in pieces of any length. */
  readonly text: AsyncIterable<string>;
}

function parseLine(line: string): { format?: unknown; recording?: unknown } | null {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

/** The summary comes from playing the recording, so a file cannot claim a result that it does not hold. */
function parseGame(data: { recording?: unknown } | null): FinishedGame {
  const recording = parseRecording(data?.recording);
  const playback = new Playback(recording);
  if (!playback.game.over) throw damaged('recording', 'its game does not end.');
  return {
    summary: { ...summarise(recording, playback), ...parseStored('game', Signature, data) },
    recording: makeRecording(recording),
  };
}

/** Adds the games that are new. One bad line never stops the others. */
export async function importHistory(records: Records, file: ArchiveFile): Promise<ImportReport> {
  if (file.size > MAX_ARCHIVE_MEGABYTES * 2 ** 20) {
    throw new DemineError('too-large', `A history file can be at most ${MAX_ARCHIVE_MEGABYTES} MB.`);
  }
  const report: ImportReport = { added: 0, known: 0, newer: 0, damaged: 0, firstDamagedLine: null };
  let headed = false;
  let number = 0;
  let batch: FinishedGame[] = [];
  let batchCharacters = 0;
  const storeBatch = async (): Promise<void> => {
    const added = await records.import(batch);
    report.added += added;
    report.known += batch.length - added;
    batch = [];
    batchCharacters = 0;
  };

  for await (const untrimmed of linesOf(file.text, () => (headed ? MAX_LINE : MAX_HEADING))) {
    number++;
    const line = untrimmed.trim();
    if (!line) continue;
    const data = parseLine(line);
    // A heading may come again, where several exports were joined into one file.
    if (data?.format === FORMAT) {
      checkVersion('history file', data, VERSION);
      headed = true;
      continue;
    }
    if (!headed) break;
    try {
      batch.push(parseGame(data));
      batchCharacters += line.length;
    } catch (error) {
      if (hasCode(error, 'newer-version')) report.newer++;
      else if (report.damaged++ === 0) report.firstDamagedLine = number;
    }
    if (batch.length >= BATCH_GAMES || batchCharacters >= BATCH_CHARACTERS) await storeBatch();
  }
  if (!headed) throw new DemineError('unknown-format', 'This is not a history file exported from Demine.');
  await storeBatch();
  return report;
}
