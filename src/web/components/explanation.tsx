/** The coach's pages in words, with the buttons that turn them. */
import type { ComponentChildren, JSX } from 'preact';
import { colourOfMark } from '../../board/add-ons/mark-colours.js';
import type { Page } from '../../coach/explanation/page.js';
import type { Size } from '../../engine/board.js';
import { describePage } from '../../i18n/sentences/coach.js';
import { useMessages } from '../app/messages.js';
import { Icon } from './icons.js';
import './explanation.css';

const MAX_PLACES = 12;

/** Each letter looks as it does on the board. A screen reader is told where they are. */
export function Sentence({ page, board }: { page: Page; board: Size }): JSX.Element {
  const t = useMessages();
  const parts = describePage(page, t.coach)
    .split(/\b([A-Zxyz])\b/)
    .map((part, at) => {
      const mark = at % 2 === 1 && page.marks.find(({ letter }) => letter === part);
      return mark ? (
        <b key={at} class="mark-letter" data-kind={mark.kind} style={{ background: colourOfMark(mark) }}>
          {part}
        </b>
      ) : (
        part
      );
    });
  // As the board is shown, which on an upright screen may be turned.
  const turned = Number(document.querySelector('dialog .grid, .grid')?.ariaColCount) !== board.width;
  const placeOf = (cell: number): [number, number] => {
    const [row, column] = [Math.floor(cell / board.width), cell % board.width];
    return turned ? [column + 1, board.height - row] : [row + 1, column + 1];
  };
  const places = page.marks
    .filter(
      ({ kind, letter, cells }) =>
        (letter || kind === 'clue') && cells.length > 0 && cells.length <= MAX_PLACES,
    )
    .map(({ kind, letter, cells }) => t.cellList(letter || t.coach.marks[kind], cells.map(placeOf)));
  return (
    <>
      {parts} <span class="visually-hidden">{places.join(' ')}</span>
    </>
  );
}

interface Turning {
  readonly at: number;
  readonly pages: number;
  turn(pages: number): void;
  /** What the main button says and does on the last page. Without it, that button is off there. */
  readonly last?: { readonly label: string; act(): void };
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

export function Turner({ at, pages, turn, last, children }: Turning): JSX.Element {
  const { coach: t } = useMessages();
  const ends = at === pages - 1;
  return (
    <div class="page-buttons">
      {pages > 1 && (
        <>
          <button
            type="button"
            class="square"
            aria-label={t.back}
            aria-disabled={at === 0}
            onClick={() => turn(-1)}
          >
            <Icon name="left" />
          </button>
          <small>{t.pageOf(at + 1, pages)}</small>
        </>
      )}
      {(pages > 1 || last) && (
        <button
          type="button"
          class="primary"
          aria-disabled={ends && !last}
          onClick={() => (ends ? last?.act() : turn(1))}
        >
          {ends && last ? last.label : t.more}
        </button>
      )}
      {children}
    </div>
  );
}
