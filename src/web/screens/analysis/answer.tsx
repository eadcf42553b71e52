/** Shows the coach's answer on the analysis board: the best move with its proof, or the best guesses. */
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Page } from '../../../coach/explanation/page.js';
import { percent } from '../../../i18n/numbers.js';
import { turnPage } from '../../../play/coaching/paging.js';
import { Margin } from '../../../solver/cut-edges.js';
import { useMessages } from '../../app/messages.js';
import { Button } from '../../components/buttons.js';
import { PageButtons, PageText } from '../../components/explanation.js';
import { useAbortableEffect } from '../../components/hooks.js';
import { forwardPageKeys } from '../../platform/page-keys.js';
import { type Draft, isBlank } from './draft.js';
import { answerPage } from './editor.js';
import type { Answer } from './use-answer.js';
import type { ExactSearch } from './use-exact-search.js';

function indexOfPage({ pages }: Answer): number {
  return Math.min(answerPage.value, pages.length - 1);
}

export function pageOf(answer: Answer): Page {
  return answer.pages[indexOfPage(answer)];
}

/** One button both starts and cancels the search, so that it keeps the focus. */
function SearchButton({ search, onFocusLost }: { search: ExactSearch; onFocusLost(): void }): JSX.Element {
  const t = useMessages().analysis.search;
  const { progress, start, cancel } = search;
  const button = useRef<HTMLButtonElement>(null);
  useAbortableEffect((signal) => {
    forwardPageKeys(({ key }) => key === 'Escape' && progress.value !== null && cancel(), signal);
    // The button is removed when the search ends, so it first hands the focus on.
    signal.addEventListener('abort', () => document.activeElement === button.current && onFocusLost());
  }, []);
  const share = progress.value;
  return (
    <>
      {share !== null && (
        <span class="search-progress">
          <progress aria-label={t.running} value={share} />
          <small aria-hidden="true">{percent(share)}</small>
        </span>
      )}
      <Button
        ref={button}
        label={share === null ? t.start : t.cancel}
        onClick={share === null ? start : cancel}
      />
    </>
  );
}

interface AnswerTextProps {
  readonly answer: Answer | null;
  readonly draft: Draft;
  readonly search: ExactSearch;
}

export function AnswerText({ answer, draft, search }: AnswerTextProps): JSX.Element {
  const t = useMessages();
  const blank = isBlank(draft);
  const placeholder = blank ? t.analysis.tip : t.coach.thinking;
  const paged = answer && { pages: answer.pages, at: indexOfPage(answer) };
  const text = useRef<HTMLParagraphElement>(null);
  const isCurrent = answer?.draft === draft;
  const isSearching = search.progress.value !== null;
  return (
    <section class="explanation" aria-label={t.coach.name} aria-busy={!blank && !isCurrent}>
      <p ref={text} aria-live="polite" tabIndex={-1} data-outdated={answer?.isOutdated}>
        {answer ? (
          <PageText page={pageOf(answer)} board={new Margin(draft.board, draft.cut ?? []).size} />
        ) : (
          placeholder
        )}
      </p>
      {paged && (
        <PageButtons
          at={paged.at}
          // A search's progress needs the room of the buttons that turn the pages.
          count={isSearching ? 1 : paged.pages.length}
          onTurn={(by) => (answerPage.value = turnPage(paged, by))}
        >
          {(isSearching || (isCurrent && answer.canSearchFurther)) && (
            <SearchButton search={search} onFocusLost={() => text.current?.focus({ preventScroll: true })} />
          )}
        </PageButtons>
      )}
    </section>
  );
}
