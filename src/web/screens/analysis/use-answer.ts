/** Asks the coach about the position on the analysis board whenever it changes. */
import { type Signal, useSignal, useSignalEffect } from '@preact/signals';
import { proxy } from 'comlink';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Page, remarkPage } from '../../../coach/explanation/page.js';
import type { Study } from '../../../coach/study.js';
import { succeeded, type WorkerReply } from '../../../play/worker-client.js';
import { useApp } from '../../app/context.js';
import { useCoachClient } from '../../components/hooks.js';
import { type Draft, fromDraft, isBlank } from './draft.js';
import type { Editor } from './editor.js';

/** The coach's answer about a draft. */
export type Answer = Study & {
  readonly draft: Draft;
  /** True once the draft has changed and the next answer is slow to come. */
  readonly isOutdated?: boolean;
};

/** The search of a large endgame, which the player has to ask for. */
export interface ExactSearch {
  /** The share that is done, or null if it is not running. */
  readonly progress: Signal<number | null>;
  start(): void;
  cancel(): void;
}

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

/** Drafts that differ only in their flags have the same key. */
const positionKey = (draft: Draft): string => JSON.stringify(fromDraft(draft).position);

/** The last answer stays until the next. It is null if it does not fit the board. */
export function useAnswer(editor: Editor): [Answer | null, ExactSearch] {
  const client = useCoachClient();
  const answer = useSignal<Answer | null>(null);
  const progress = useSignal<number | null>(null);
  /** The result of the last exact search, which still holds after a flag is placed or an edit is undone. */
  const solved = useRef<{ key: string; pages: Page[] } | null>(null);
  const cancel = (): void => {
    client.cancel();
    progress.value = null;
  };
  const show = (reply: WorkerReply<Study> | null, draft: Draft): void => {
    if (reply === 'cancelled') return;
    let studied: Study | null =
      reply instanceof Error ? { chances: null, pages: [remarkPage('failed')] } : reply;
    if (studied?.canSearchFurther && solved.current?.key === positionKey(draft))
      studied = { chances: studied.chances, pages: solved.current.pages };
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
    const reply = await client.call((coach) => coach.studyExactly(fromDraft(draft), onProgress));
    if (succeeded(reply)) solved.current = { key: positionKey(draft), pages: reply.pages };
    // After a failure the chances and the button stay, so that the player can try again.
    show(
      reply instanceof Error && answer.value ? { ...answer.value, pages: [remarkPage('failed')] } : reply,
      draft,
    );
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
  const fits = shown && shapeOf(shown.draft) === shapeOf(editor.draft);
  return [fits ? shown : null, { progress, start, cancel }];
}
