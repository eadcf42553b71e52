/** Asks the coach about the position on the analysis board, and shows the best move with its proof. */
import { type Signal, useSignal, useSignalEffect } from '@preact/signals';
import { proxy } from 'comlink';
import type { JSX } from 'preact';
import { type Page, remarkPage } from '../../../coach/explanation/page.js';
import type { Study } from '../../../coach/study.js';
import { turnPage } from '../../../play/coaching/paging.js';
import type { WorkerReply } from '../../../play/worker-client.js';
import { Margin } from '../../../solver/cut-edges.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Button } from '../../components/buttons.js';
import { PageButtons, PageText } from '../../components/explanation.js';
import { useCoachClient } from '../../components/hooks.js';
import { type Draft, fromDraft, isBlank } from './draft.js';
import { answerPage, type Editor } from './editor.js';

/** The coach's answer about a draft. */
export type Answer = Study & { readonly draft: Draft };

/** The search of a large endgame, which the player has to ask for. */
interface ThoroughSearch {
  /** The share that is done, or null if it is not running. */
  readonly progress: Signal<number | null>;
  start(): void;
  cancel(): void;
}

/** Advice about the running game is help, which unranks it. It counts once there is advice to see, and not before. */
function useHelpRecord(answer: Signal<Answer | null>): void {
  const { controller } = useApp();
  useSignalEffect(() => {
    const { recording, state } = controller.session;
    const helps = answer.value?.chances && answer.value.draft.game === recording.id;
    if (helps && state.status === 'playing' && !state.unranked.includes('assisted'))
      controller.input({ kind: 'hint' });
  });
}

/** The last answer stays until the next, so that painting does not flicker. It is null if it does not fit the board. */
export function useAnswer(editor: Editor): [Answer | null, ThoroughSearch] {
  const client = useCoachClient();
  const answer = useSignal<Answer | null>(null);
  const progress = useSignal<number | null>(null);
  const cancel = (): void => {
    client.cancel();
    progress.value = null;
  };
  const show = (reply: WorkerReply<Study> | null, draft: Draft): void => {
    if (reply === 'cancelled') return;
    const studied = reply instanceof Error ? { chances: null, pages: [remarkPage('failed')] } : reply;
    answer.value = studied && { ...studied, draft };
    progress.value = null;
  };
  const ask = async (draft: Draft): Promise<void> => {
    cancel();
    show(isBlank(draft) ? null : await client.call((coach) => coach.study(fromDraft(draft))), draft);
  };
  const start = async (): Promise<void> => {
    const { draft } = editor;
    // A report may still arrive after the search has ended.
    const onProgress = proxy((share: number) => {
      if (progress.value !== null) progress.value = share;
    });
    cancel();
    progress.value = 0;
    const reply = await client.call((coach) => coach.studyThoroughly(fromDraft(draft), onProgress));
    // After a failure the chances and the button stay, so that the player can try again.
    show(
      reply instanceof Error && answer.value ? { ...answer.value, pages: [remarkPage('failed')] } : reply,
      draft,
    );
  };
  useSignalEffect(() => void ask(editor.draft));
  useHelpRecord(answer);

  const shapeOf = ({ board, cut = [] }: Draft): string => [board.width, board.height, ...cut].join();
  const fits = answer.value && shapeOf(answer.value.draft) === shapeOf(editor.draft);
  return [fits ? answer.value : null, { progress, start, cancel }];
}

function indexOfPage({ pages }: Answer): number {
  return Math.min(answerPage.value, pages.length - 1);
}

export function pageOf(answer: Answer): Page {
  return answer.pages[indexOfPage(answer)];
}

/** One button both starts and cancels the search, so that it keeps the focus. */
function SearchButton({ progress, start, cancel }: ThoroughSearch): JSX.Element {
  const t = useMessages().analysis.search;
  const share = progress.value;
  return (
    <>
      {share !== null && <progress aria-label={t.running} value={share} />}
      <Button label={share === null ? t.start : t.cancel} onClick={share === null ? start : cancel} />
    </>
  );
}

interface AnswerTextProps {
  readonly answer: Answer | null;
  readonly draft: Draft;
  readonly search: ThoroughSearch;
}

export function AnswerText({ answer, draft, search }: AnswerTextProps): JSX.Element {
  const t = useMessages();
  const blank = isBlank(draft);
  const placeholder = blank ? t.analysis.tip : t.coach.thinking;
  const paged = answer && { pages: answer.pages, at: indexOfPage(answer) };
  return (
    <section class="explanation" aria-label={t.coach.name} aria-busy={!blank && answer?.draft !== draft}>
      <p aria-live="polite">
        {answer ? (
          <PageText page={pageOf(answer)} board={new Margin(draft.board, draft.cut ?? []).size} />
        ) : (
          placeholder
        )}
      </p>
      {paged && (
        <PageButtons
          at={paged.at}
          count={paged.pages.length}
          onTurn={(by) => (answerPage.value = turnPage(paged, by))}
        >
          {answer.canSearchFurther && answer.draft === draft && <SearchButton {...search} />}
        </PageButtons>
      )}
    </section>
  );
}
