/** The coach's answer about a position: the odds and the marks on the board, and the proof a page at a time. */
import { colourOfMark } from '../../board/add-ons/mark-colours.js';
import { addOverlay, type Overlay } from '../../board/add-ons/overlay.js';
import type { BoardView } from '../../board/board.js';
import type { Page } from '../../coach/explanation/page.js';
import { ELEMENT_COACH_MESSAGES } from '../../i18n/catalogues/element-coach.js';
import type { Language } from '../../i18n/language.js';
import { chance } from '../../i18n/numbers.js';
import { splitPage, spokenMarks } from '../../i18n/sentences/coach.js';
import { turnPage } from '../../play/coaching/paging.js';
import type { PartialPosition, PositionWithFlags } from '../../solver/cut-edges.js';
import { create, createButton, setText } from '../dom.js';
import { type Study, studyPosition } from './study-client.js';

type Messages = (typeof ELEMENT_COACH_MESSAGES)[Language];

/** Where an answer is shown, and which parts of it. */
interface Showing {
  readonly board: BoardView;
  /** The live region that takes the text. */
  readonly status: HTMLElement;
  readonly language: Language;
  readonly odds: boolean;
  readonly proof: boolean;
}

/** A letter is coloured like its mark on the board, and a screen reader is told which cells it marks. */
function pageText(page: Page, { camera }: BoardView, t: Messages): HTMLElement {
  const parts = splitPage(page, t.coach).map(({ text, mark }) => {
    if (!mark) return text;
    const letter = create('b', { className: `letter ${mark.kind}` }, text);
    letter.style.background = colourOfMark(mark);
    return letter;
  });
  const placesOf = (cells: readonly number[]): [number, number][] =>
    cells.map((cell) => camera.placeOf(cell)).map(({ row, column }) => [row + 1, column + 1]);
  const cellLists = spokenMarks(page, t.coach).map(({ name, cells }) => t.cellList(name, placesOf(cells)));
  return create(
    'span',
    {},
    ...parts,
    ' ',
    create('span', { className: 'visually-hidden' }, cellLists.join(' ')),
  );
}

function oddsLegend({ mines, cut }: PartialPosition, approximate: boolean, t: Messages): string {
  if (cut?.length) return t.analysis.edges.areCut;
  return mines === null ? t.analysis.noTotal : t.coach.oddsLegend(approximate);
}

export class Answer {
  /** The buttons that turn the pages. */
  readonly element: HTMLElement;

  readonly #position: PartialPosition;
  readonly #study: Study;
  readonly #back = createButton(() => this.#turn(-1));
  readonly #more = createButton(() => this.#turn(1));
  readonly #pageNumber = create('span', { className: 'count' });
  #at = 0;
  #shown: { showing: Showing; overlay: Overlay } | null = null;

  constructor(position: PartialPosition, study: Study) {
    this.#position = position;
    this.#study = study;
    this.element = create('div', { className: 'bar pager' }, this.#pageNumber, this.#back, this.#more);
  }

  show(showing: Showing): void {
    const before = this.#shown;
    const names = Object.keys(showing) as (keyof Showing)[];
    if (before && names.every((name) => showing[name] === before.showing[name])) return;
    const overlay =
      before?.showing.board === showing.board ? before.overlay : this.#addOverlay(showing.board);
    this.#shown = { showing, overlay };
    this.#render();
  }

  #addOverlay(board: BoardView): Overlay {
    const words = (): Messages['coach'] =>
      ELEMENT_COACH_MESSAGES[this.#shown?.showing.language ?? 'en'].coach;
    return addOverlay(board, {
      mark: (kind) => words().marks[kind],
      winChance: (share) => words().winChance(chance(share)),
      risk: (risk) => chance(risk, 0),
      doubtful: () => '',
    });
  }

  #turn(by: number): void {
    this.#at = turnPage({ pages: this.#study.pages, at: this.#at }, by);
    this.#render();
  }

  #render(): void {
    if (!this.#shown) return;
    const { board, status, language, odds, proof } = this.#shown.showing;
    const { chances, pages } = this.#study;
    const t = ELEMENT_COACH_MESSAGES[language];
    // A position without odds has one page, which says why.
    const page = proof || (odds && !chances) ? pages[this.#at] : null;
    // A page that outlines clues fades the rest of the board, and the odds with it.
    const isFaded = page?.marks.some(({ kind }) => kind === 'clue');
    const showsOdds = odds && chances && !isFaded && !page?.winChances;
    const legend = showsOdds && oddsLegend(this.#position, chances.approximate, t);
    this.#shown.overlay.show({
      marks: page?.marks,
      winChances: page?.winChances,
      risks: odds ? chances?.risks : null,
    });
    status.replaceChildren(page ? pageText(page, board, t) : '', legend ? create('small', {}, legend) : '');

    this.element.hidden = !proof || pages.length < 2;
    setText(this.#pageNumber, t.coach.pageOf(this.#at + 1, pages.length));
    setText(this.#back, t.coach.back);
    setText(this.#more, t.coach.more);
    // A button that was really disabled would lose the focus.
    this.#back.ariaDisabled = String(this.#at === 0);
    this.#more.ariaDisabled = String(this.#at === pages.length - 1);
  }
}

/** Resolves to null if the coach fails, or if the signal aborts. */
export async function findAnswer(given: PositionWithFlags, signal: AbortSignal): Promise<Answer | null> {
  const study = await studyPosition(given, signal);
  return study && new Answer(given.position, study);
}
