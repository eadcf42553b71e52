/** Imports a history file: adds its new games, and uses it to repair stored games that are damaged. */
import { hasCode } from '../../engine/errors/error.js';
import { parseJson } from '../../formats/encoding/json.js';
import type { FinishedGame } from '../store/store.js';
import { isSigned, NO_SIGNATURE, parseFinishedGame } from './finished-game.js';
import type { History } from './history.js';
import { MAX_SKIPPED_LINES, readHistory, tooManySkipped } from './history-file.js';

/** Games are stored in batches, which bounds both the memory and the number of transactions. */
const BATCH_GAMES = 200;
const BATCH_CHARACTERS = 4 * 2 ** 20;

/** A game's line ends by closing its recording and then itself. */
const END_OF_GAME = /\}\s*\}\W*$/;

export interface ImportReport {
  added: number;
  /** Games that were there already, and whole. */
  known: number;
  /** Games that were there already, but damaged. */
  repaired: number;
  /** Games from a newer version, which were skipped. */
  newer: number;
  /** Lines that hold no readable game, and the number of the first. */
  damaged: number;
  firstDamagedLine: number | null;
  /** Games that the file's heading counts and the file does not hold, as it was cut short. */
  missing: number;
}

/** Replaces a stored game's summary or recording, whichever is damaged, with the file's. Resolves to whether it did. */
async function repair(history: History, good: FinishedGame): Promise<boolean> {
  const { id } = good.summary;
  const summary = await history.summary(id).catch(() => 'newer' as const);
  if (summary === 'newer') return false;
  // A summary that was rebuilt from its recording has no name, so the file's is preferred.
  const keptSummary = summary && (isSigned(summary) || !isSigned(good.summary)) ? summary : null;
  try {
    parseFinishedGame(await history.recording(id), NO_SIGNATURE);
    if (keptSummary) return false;
  } catch (error) {
    if (hasCode(error, 'newer-version')) return false;
  }
  await history.store.replaceGame({ summary: keptSummary ?? good.summary, recording: good.recording });
  return true;
}

/** Rebuilds a missing or damaged summary from its recording. Resolves to whether it did. */
async function restoreSummary(history: History, id: string): Promise<boolean> {
  let game: FinishedGame;
  try {
    if (await history.summary(id)) return false;
    game = parseFinishedGame(await history.recording(id), NO_SIGNATURE);
  } catch {
    return false;
  }
  await history.store.replaceGame(game);
  return true;
}

/** One bad line never stops the others. Rejects if the store fails, so that an import is never lost silently. */
export async function importHistory(history: History, text: AsyncIterable<string>): Promise<ImportReport> {
  const report: ImportReport = {
    added: 0,
    known: 0,
    repaired: 0,
    newer: 0,
    damaged: 0,
    firstDamagedLine: null,
    missing: 0,
  };
  const storedIdsNotSeen = new Set(await history.store.readGameIds());

  let batch: FinishedGame[] = [];
  let batchCharacters = 0;
  const storeBatch = async (): Promise<void> => {
    const added = await history.store.addGames(batch);
    report.added += added;
    report.known += batch.length - added;
    batch = [];
    batchCharacters = 0;
  };

  // To notice a file that was cut short: how many games its heading still promises, and whether the last line is cut.
  let gamesToCome = 0;
  let endsMidLine = false;
  const countMissing = (): void => {
    report.missing += Math.max(0, gamesToCome + Number(endsMidLine));
  };

  try {
    for await (const line of readHistory(text)) {
      if (line.kind === 'heading') {
        countMissing();
        gamesToCome = line.games ?? 0;
        endsMidLine = false;
        continue;
      }
      gamesToCome--;
      let game: FinishedGame;
      try {
        const data = parseJson(line.text) as { recording?: unknown } | null;
        game = parseFinishedGame(data?.recording, data);
        endsMidLine = false;
      } catch (error) {
        endsMidLine = !END_OF_GAME.test(line.text.slice(-20));
        if (hasCode(error, 'newer-version')) report.newer++;
        else if (report.damaged++ === 0) report.firstDamagedLine = line.number;
        if (report.damaged + report.newer <= MAX_SKIPPED_LINES) continue;
        throw tooManySkipped();
      }
      if (storedIdsNotSeen.delete(game.summary.id))
        report[(await repair(history, game)) ? 'repaired' : 'known']++;
      else {
        batch.push(game);
        batchCharacters += line.text.length;
      }
      if (batch.length >= BATCH_GAMES || batchCharacters >= BATCH_CHARACTERS) await storeBatch();
    }
  } finally {
    await storeBatch();
  }
  countMissing();
  for (const id of storedIdsNotSeen) if (await restoreSummary(history, id)) report.repaired++;
  return report;
}
