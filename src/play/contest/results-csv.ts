/** Writes a contest's standings as CSV. Times are whole milliseconds, which every locale's spreadsheet reads alike. */
import { csvHead, csvRow } from '../../formats/encoding/csv.js';
import type { Contest } from '../../protocol/contests.js';

const BOARD_COLUMNS = ['Result', 'SolvedBbbv', 'MinesHit', 'TimeMs'];

/** The lines of the file, each with its ending. A board's columns are empty if it was not played. */
export function resultsCsv({ boards, standings }: Contest): string[] {
  const numbers = Array.from({ length: boards }, (_, at) => at + 1);
  const perBoard = numbers.flatMap((board) => BOARD_COLUMNS.map((column) => `board${board}${column}`));
  const rows = standings.map(({ rank, name, won, solved, hits, time, games = [] }) => {
    const scores = numbers.map((board) => games[board - 1]);
    const cells = scores.flatMap((game) => [game?.result, game?.solved, game?.hits, game?.time]);
    return csvRow([rank, name, won, solved, hits, time, ...cells]);
  });
  return [csvHead(['rank', 'name', 'won', 'solvedBbbv', 'minesHit', 'timeMs', ...perBoard]), ...rows];
}
