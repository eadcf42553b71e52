/** Writes a list of finished games as CSV. A column that `demine inspect --csv` also has keeps its name from there. */
import { makeBoard } from '../../engine/board.js';
import { csvHead, csvRow } from '../../formats/encoding/csv.js';
import { efficiencyOf, type Summary, speedOf } from '../history/summary.js';
import { type TimeZoneOffset, wallClockOf } from './dates.js';
import { programOf } from './history-query.js';

const rounded = (value: number | null): number | null => value && Number(value.toFixed(4));

const COLUMNS: Record<string, (game: Summary) => unknown> = {
  board: ({ board }) => makeBoard(board),
  mode: ({ mode }) => mode,
  result: ({ result }) => result,
  timeMs: ({ time }) => time,
  bbbv: ({ threeBV }) => threeBV,
  solvedBbbv: ({ solved }) => solved,
  bbbvPerSecond: (game) => rounded(speedOf(game)),
  ioe: (game) => rounded(efficiencyOf(game)),
  clicks: ({ clicks }) => clicks,
  noFlags: ({ noFlags }) => noFlags,
  unranked: ({ unranked }) => unranked.join(' '),
  program: programOf,
  player: ({ name }) => name,
  id: ({ id }) => id,
};

// Swedish dates are written as 2021-05-10 22:25:21, which every spreadsheet reads as a date.
const DATES = new Intl.DateTimeFormat('sv', { dateStyle: 'short', timeStyle: 'medium', timeZone: 'UTC' });

/** A game's row, by the names of the columns. */
export function gameFields(game: Summary, offsetAt: TimeZoneOffset): Record<string, unknown> {
  const date = wallClockOf(game, offsetAt);
  const fields: Record<string, unknown> = { date: date === null ? null : DATES.format(date) };
  for (const name in COLUMNS) fields[name] = COLUMNS[name](game);
  return fields;
}

/** The lines of the file, each with its ending. The games keep their order. */
export function historyCsv(games: readonly Summary[], offsetAt: TimeZoneOffset): string[] {
  const rows = games.map((game) => csvRow(Object.values(gameFields(game, offsetAt))));
  return [csvHead(['date', ...Object.keys(COLUMNS)]), ...rows];
}
