/** Finds whose games some files hold, and stores nothing. The player can then say which names are theirs. */
import type { InputFile } from './input-file.js';
import { Reading } from './reading.js';
import type { ReadingOptions, ScanReport } from './report.js';

/** Rejects with a `DemineError` if a file that was chosen alone holds no game. */
export async function scanFiles(
  files: readonly InputFile[],
  options: ReadingOptions = {},
): Promise<ScanReport> {
  const found = { replays: 0, historyGames: 0 };
  const report = await new Reading(files, options).run({
    async takeReplay() {
      found.replays++;
    },
    async takeHistory(lines) {
      for await (const { kind } of lines) if (kind === 'game') found.historyGames++;
    },
  });
  return { ...report, ...found };
}
