/** Reads the form in which a player types a custom board's rows, columns and mines. */
import { type Board, isWithin, MAX_SIDE, minesAtPercent } from '../../engine/board.js';
import { mostMines } from '../../engine/deal.js';
import type { HouseRules } from '../../engine/rules.js';

const boardsOfSize = (width: number, height: number, counts: number[]): Board[] =>
  counts.map((mines) => ({ width, height, mines }));

/** The custom boards that the form offers ready-made. */
export const READY_PICKS: readonly Board[] = [
  ...boardsOfSize(8, 8, [15]),
  ...boardsOfSize(10, 10, [10, 12, 20, 24, 36]),
  ...boardsOfSize(20, 10, [25]),
  ...boardsOfSize(20, 20, [20, 43, 63, 99, 119]),
];

export interface CustomFields {
  readonly rows: string;
  readonly columns: string;
  /** A count, or a percentage with its sign. */
  readonly mines: string;
}

/** The range that a wrong value should have been in. */
export interface Limit {
  readonly least: number;
  readonly most: number;
  readonly percent?: boolean;
  /** The Spread rule's limit, if that rule is why so few mines fit. */
  readonly spread?: number;
}

/** Either the board, or the allowed range of each field that is wrong. */
type CustomReading =
  | { readonly board: Board; readonly limits?: undefined }
  | { readonly board?: undefined; readonly limits: Partial<Record<keyof CustomFields, Limit>> };

const SIDE: Limit = { least: 1, most: MAX_SIDE };

/** Full-width digits and signs, as a Chinese keyboard types them, become plain ones. */
function plain(text: string): string {
  return text.normalize('NFKC').replace('。', '.').trim();
}

function wholeNumber(text: string): number {
  const digits = /^\d{1,3}([,. ]\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text;
  return /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
}

function percentage(text: string): number {
  const [, number] = /^(\d+[.,]?\d*|[.,]\d+)[ %]+$/.exec(text) ?? [];
  return Number(number?.replace(',', '.'));
}

export function readCustomBoard(fields: CustomFields, rules: HouseRules): CustomReading {
  const size = { width: wholeNumber(plain(fields.columns)), height: wholeNumber(plain(fields.rows)) };
  const sides = {
    ...(!isWithin(size.height, 1, MAX_SIDE) && { rows: SIDE }),
    ...(!isWithin(size.width, 1, MAX_SIDE) && { columns: SIDE }),
  };
  if (sides.rows || sides.columns) return { limits: sides };

  const text = plain(fields.mines);
  const percent = text.endsWith('%');
  const mines = percent ? minesAtPercent(size, percentage(text)) : wholeNumber(text);
  const most = mostMines(size, rules);
  if (isWithin(mines, 0, most)) return { board: { ...size, mines } };

  const cells = size.width * size.height;
  const limit = {
    least: 0,
    most: percent ? Math.floor((most * 1000) / cells) / 10 : most,
    ...(percent && { percent }),
    ...(most < cells - 1 && { spread: rules.spread }),
  };
  return { limits: { mines: limit } };
}
