/** Asks the coach about the position on the analysis board whenever it changes. */
import { type Signal, useSignal, useSignalEffect } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { remarkPage } from '../../../coach/explanation/page.js';
import type { Study } from '../../../coach/study.js';
import { useApp } from '../../app/context.js';
import { useCoachClient } from '../../components/hooks.js';
import { type Draft, fromDraft, isBlank } from './draft.js';
import type { Editor } from './editor.js';
import type { ExactSearch } from './use-exact-search.js';

/** The coach's answer about a draft. */
export type Answer = Study & {
  readonly draft: Draft;
  /** True once the draft has changed and the next answer is slow to come. */
  readonly isOutdated?: boolean;
};

/** An answer stands for this long after an edit, so that painting does not flicker. */
const OUTDATED_AFTER_MS = 300;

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

/** The last answer stays until the next. It is null if it does not fit the board. */
export function useAnswer(editor: Editor, search: ExactSearch): Answer | null {
  const client = useCoachClient();
  const answer = useSignal<Answer | null>(null);
  const ask = async (draft: Draft): Promise<void> => {
    client.cancel();
    const reply = isBlank(draft) ? null : await client.call((coach) => coach.study(fromDraft(draft)));
    if (reply === 'cancelled') return;
    const studied = reply instanceof Error ? { chances: null, pages: [remarkPage('failed')] } : reply;
    answer.value = studied && { ...studied, draft };
  };
  useSignalEffect(() => void ask(editor.draft));
  useHelpRecord(answer);

  const shown = answer.value;
  const isWaiting = shown !== null && shown.draft !== editor.draft;
  useLayoutEffect(() => {
    if (!isWaiting || shown.isOutdated) return;
    const timer = setTimeout(() => {
      if (answer.value === shown) answer.value = { ...shown, isOutdated: true };
    }, OUTDATED_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isWaiting, shown]);

  const shapeOf = ({ board, cut = [] }: Draft): string => [board.width, board.height, ...cut].join();
  if (!shown || shapeOf(shown.draft) !== shapeOf(editor.draft)) return null;
  return shown.canSearchFurther ? { ...shown, ...search.resultFor(shown.draft) } : shown;
}
