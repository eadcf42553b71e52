/** The search of a large endgame, which the player has to ask for. */
import { type Signal, useSignal, useSignalEffect } from '@preact/signals';
import { proxy } from 'comlink';
import { useRef } from 'preact/hooks';
import { remarkPage } from '../../../coach/explanation/page.js';
import type { Study } from '../../../coach/study.js';
import { useCoachClient } from '../../components/hooks.js';
import { type Draft, fromDraft } from './draft.js';
import type { Editor } from './editor.js';

type SearchResult = Pick<Study, 'pages' | 'canSearchFurther'>;

export interface ExactSearch {
  /** The share that is done, or null if it is not running. */
  readonly progress: Signal<number | null>;
  start(): void;
  cancel(): void;
  /** What the last search found, if it was of this draft's position. */
  resultFor(draft: Draft): SearchResult | null;
}

/** After a failure the button stays, so that the player can try again. */
const FAILED: SearchResult = { pages: [remarkPage('failed')], canSearchFurther: true };

/** Drafts that differ only in their flags have the same key. */
const positionKey = (draft: Draft): string => JSON.stringify(fromDraft(draft).position);

/** The search has a worker of its own, so that placing a flag, which asks the coach again, does not end it. */
export function useExactSearch(editor: Editor): ExactSearch {
  const client = useCoachClient();
  const progress = useSignal<number | null>(null);
  const result = useSignal<SearchResult | null>(null);
  /** The position of the running search, or of the last one. */
  const searched = useRef<string | null>(null);
  const cancel = (): void => {
    client.cancel();
    progress.value = null;
  };
  const start = async (): Promise<void> => {
    const { draft } = editor;
    // A report may still arrive after the search has ended.
    const onProgress = proxy((share: number) => {
      if (progress.value !== null) progress.value = share;
    });
    client.cancel();
    searched.current = positionKey(draft);
    result.value = null;
    progress.value = 0;
    const reply = await client.call((coach) => coach.studyExactly(fromDraft(draft), onProgress));
    if (reply === 'cancelled') return;
    result.value = reply instanceof Error ? FAILED : { pages: reply.pages, canSearchFurther: false };
    progress.value = null;
  };
  useSignalEffect(() => {
    const { draft } = editor;
    if (progress.peek() !== null && positionKey(draft) !== searched.current) cancel();
  });
  const resultFor = (draft: Draft): SearchResult | null =>
    result.value && positionKey(draft) === searched.current ? result.value : null;
  return { progress, start, cancel, resultFor };
}
