/** Turns a tag's attributes and text into the board or the position that it shows. */
import { isWithin } from '../engine/board.js';
import { DemineError, describeValue, invalidOption } from '../engine/errors/error.js';
import { boardOf, positionIn } from '../formats/boards/contents.js';
import { parseLink } from '../formats/native/link.js';
import type { OpenedBoard, OpenedPosition } from '../formats/opened.js';
import { ELEMENT_ERRORS } from '../i18n/en/errors/element.js';
import { parseRows } from './rows.js';

/** A tag is read on the page's own thread, so this bounds how long the page can be held up. */
const MAX_CHARACTERS = 250_000;

/** An attribute that is not given is empty. `link` has priority over `rows`. */
export type Source = Readonly<Record<'link' | 'rows' | 'mines' | 'start', string>>;

function parseMines(text: string): number | undefined {
  if (!text) return undefined;
  const digits = text.slice(0, 40).normalize('NFKC');
  return /^\d+$/.test(digits) ? Number(digits) : invalidOption(ELEMENT_ERRORS.notACount(describeValue(text)));
}

function parseStart(text: string, { board, layout }: OpenedBoard): number {
  const place = /^(\d+)[,\s]+(\d+)$/.exec(text.slice(0, 40).normalize('NFKC'));
  const [, row, column] = (place ?? []).map(Number);
  const cell = (row - 1) * board.width + column - 1;
  const isSafe = isWithin(column, 1, board.width) && layout[cell] === 0;
  return isSafe ? cell : invalidOption(ELEMENT_ERRORS.badStart(describeValue(text)));
}

/** Throws a `DemineError` for bad input. */
export function readContent({ link, rows, mines: minesText, start }: Source): OpenedBoard | OpenedPosition {
  if ((link || rows).length > MAX_CHARACTERS)
    throw new DemineError('too-large', ELEMENT_ERRORS.tooLong(MAX_CHARACTERS));
  const opened = link ? parseLink(link) : parseRows(rows);
  const mines = parseMines(minesText);
  if (opened.kind === 'position')
    return start ? invalidOption(ELEMENT_ERRORS.startOfPosition) : positionIn(opened, { mines });
  const content = boardOf(opened);
  if (mines !== undefined && mines !== content.board.mines)
    invalidOption(ELEMENT_ERRORS.otherMineCount(mines, content.board.mines));
  return start ? { ...content, start: parseStart(start, content) } : content;
}
