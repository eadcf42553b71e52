/** The coach explains in pages. These components show one page as text, and the buttons that turn the pages. */
import type { ComponentChildren, JSX } from 'preact';
import { colourOfMark } from '../../board/add-ons/mark-colours.js';
import type { Page } from '../../coach/explanation/page.js';
import type { Technique } from '../../coach/technique.js';
import type { Size } from '../../engine/board.js';
import { splitPage, spokenMarks } from '../../i18n/sentences/coach.js';
import { lessonOn } from '../../play/learning/course.js';
import { useApp } from '../app/context.js';
import { useMessages } from '../app/messages.js';
import { rowAndColumnOf } from './board/cell-places.js';
import { Button, IconButton } from './buttons.js';
import './explanation.css';

export function LessonLink({
  technique,
  reduced,
  label,
}: {
  technique: Technique;
  reduced?: boolean;
  label: string;
}): JSX.Element {
  const { router } = useApp();
  return (
    <Button
      class="link"
      label={label}
      onClick={() => router.open('#/learn/lesson', { id: lessonOn(technique, { reduced }) })}
    />
  );
}

interface PageTextProps {
  readonly page: Page;
  readonly board: Size;
  /** Whether a pattern's name links to its lesson, as it does by default. */
  readonly linksLesson?: boolean;
}

/** A letter in the text is coloured like its mark on the board, and a screen reader is told which cells it marks. */
export function PageText({ page, board, linksLesson = true }: PageTextProps): JSX.Element {
  const t = useMessages();
  const pattern = page.lines.find((line) => line.kind === 'pattern');
  const parts = splitPage(page, t.coach).map(({ text, mark }, at) => {
    if (linksLesson && pattern?.name === text)
      return <LessonLink key={at} technique={pattern.name} reduced={pattern.reduced} label={text} />;
    if (!mark) return text;
    return (
      <b key={at} class="mark-letter" data-kind={mark.kind} style={{ background: colourOfMark(mark) }}>
        {text}
      </b>
    );
  });
  const placesOf = (cells: readonly number[]) => cells.map((cell) => rowAndColumnOf(cell, board));
  const cellLists = spokenMarks(page, t.coach).map(({ name, cells }) => t.cellList(name, placesOf(cells)));
  return (
    <>
      {parts} <span class="visually-hidden">{cellLists.join(' ')}</span>
    </>
  );
}

interface PageButtonsProps {
  /** The index of the page that is shown. */
  readonly at: number;
  readonly count: number;
  onTurn(by: number): void;
  /** With this, the main button says "Done" on the last page. Without it, that button is disabled there. */
  onDone?(): void;
  /** Takes the place of "More" on the main button. */
  readonly moreLabel?: string;
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

export function PageButtons({
  at,
  count,
  onTurn,
  onDone,
  moreLabel,
  children,
}: PageButtonsProps): JSX.Element {
  const t = useMessages().coach;
  const isLast = at === count - 1;
  return (
    <div class="page-buttons">
      {count > 1 && (
        <IconButton
          icon="left"
          label={t.back}
          aria-disabled={at === 0}
          data-repeats
          onClick={() => onTurn(-1)}
        />
      )}
      {count > 1 && <small>{t.pageOf(at + 1, count)}</small>}
      {(count > 1 || onDone) && (
        <Button
          class="primary"
          data-repeats
          label={isLast && onDone ? t.done : (moreLabel ?? t.more)}
          aria-disabled={isLast && !onDone}
          onClick={() => (isLast ? onDone?.() : onTurn(1))}
        />
      )}
      {children}
    </div>
  );
}
