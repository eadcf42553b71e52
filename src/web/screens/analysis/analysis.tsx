/** The analysis board. The player paints, types, pastes or drops a position, and sees its odds and its best move. */
import { type Signal, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { remarkPage } from '../../../coach/explanation/page.js';
import type { study } from '../../../coach/study.js';
import { COVERED, FLAG } from '../../../engine/cell.js';
import { DemineError } from '../../../engine/error.js';
import { MAX_GRID_MEGABYTES } from '../../../formats/boards/grid-text.js';
import { makePositionText, type PositionWithFlags } from '../../../formats/boards/position-text.js';
import { openInput } from '../../../formats/open.js';
import { describeError } from '../../../i18n/sentences/errors.js';
import { turnPage } from '../../../play/coaching/paging.js';
import { situationOf } from '../../../play/coaching/situation.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { holdsGame, showFile } from '../../app/open-file.js';
import { StaticBoard } from '../../components/board/static-board.js';
import { Button } from '../../components/buttons.js';
import { PageButtons, PageText } from '../../components/explanation.js';
import { useAbortableEffect, useCoachClient } from '../../components/hooks.js';
import { ErrorAlert } from '../../components/notice.js';
import { BoardScreen } from '../../components/screen/board-screen.js';
import { blankDraft, type Draft, fromDraft, painted, toDraft, withKnownMines } from './draft.js';
import { BoardFields, Brushes } from './editing-tools.js';
import './analysis.css';

/** The coach's answer about a draft, and the index of its page that is shown. */
type Answer = ReturnType<typeof study> & { readonly draft: Draft; readonly at: number };

/** Asks the coach about each new draft. The last answer stays until the next, so that painting does not flicker. */
function useAnswer(draft: Signal<Draft>): Signal<Answer | null> {
  const client = useCoachClient();
  const answer = useSignal<Answer | null>(null);
  const ask = async (asked: Draft): Promise<void> => {
    client.cancel();
    const reply = await client.call((coach) => coach.study(fromDraft(asked)));
    if (reply === 'cancelled') return;
    const studied = reply instanceof Error ? { chances: null, pages: [remarkPage('failed')] } : reply;
    answer.value = { ...studied, draft: asked, at: 0 };
  };
  useSignalEffect(() => void ask(draft.value));
  return answer;
}

export default function AnalysisScreen({ position }: { position?: PositionWithFlags } = {}): JSX.Element {
  const app = useApp();
  const { controller } = app;
  const t = useMessages();
  const first = useMemo(
    () => (position ? toDraft(position) : blankDraft(controller.session.recording.board)),
    [],
  );
  const draft = useSignal(first);
  const answer = useAnswer(draft);
  const brush = useSignal(1);
  const showsText = useSignal(false);
  /** The text as the player typed it, until the draft is changed in another way. */
  const typed = useSignal<string | null>(null);
  const error = useSignal('');

  const setDraft = (next: Draft): void => {
    draft.value = next;
    typed.value = null;
    error.value = '';
  };
  /** Returns null, and shows why, unless all of the input can be read. */
  const parse = (input: string | Uint8Array): Draft | null => {
    try {
      return toDraft(openInput(input, { expect: 'position', defaultMines: draft.value.board.mines }));
    } catch (cause) {
      if (!(cause instanceof DemineError)) throw cause;
      error.value = t.analysis.unreadable(describeError(cause, app.language.value));
      return null;
    }
  };
  const editText = (text: string): void => {
    const parsed = parse(text);
    if (parsed) setDraft(withKnownMines(parsed, draft.value));
    typed.value = text;
  };
  const receive = async (event: Event, data: DataTransfer | null): Promise<void> => {
    if (event.type === 'paste' && (event.target as Element).closest('input, textarea')) return;
    event.preventDefault();
    const file = data?.files[0];
    const content = file ?? new Blob([data?.getData('text') ?? '']);
    if (file && (await holdsGame(file))) return showFile(app, file);
    if (content.size > MAX_GRID_MEGABYTES * 2 ** 20) {
      error.value = t.analysis.tooLarge(MAX_GRID_MEGABYTES);
      return;
    }
    const parsed = parse(new Uint8Array(await content.arrayBuffer()));
    if (parsed) setDraft(parsed);
  };
  const listen = (signal: AbortSignal): void => {
    addEventListener('paste', (event) => receive(event, event.clipboardData), { signal });
    // This captures the drop ahead of the page, which would refuse a plain grid for its lack of a mine total.
    addEventListener('drop', (event) => receive(event, event.dataTransfer), { signal, capture: true });
    addEventListener('dragover', (event) => event.preventDefault(), { signal });
  };
  useAbortableEffect(listen, [t]);

  const paint = (cell: number, look: number): void => {
    if (draft.value.looks[cell] !== look) setDraft(painted(draft.value, cell, look));
  };
  const toggleFlag = (cell: number): void => paint(cell, draft.value.looks[cell] === FLAG ? COVERED : FLAG);
  const paintByKey = (key: string, cell: number): boolean => {
    if (!/^([0-8]|Backspace|Delete)$/.test(key)) return false;
    paint(cell, key.length === 1 ? Number(key) : COVERED);
    return true;
  };
  /** Looking at the current game here is help, and so makes it unranked. */
  const copyGame = (): void => {
    controller.input({ kind: 'hint' });
    setDraft(toDraft(situationOf(controller.session.playback)));
  };

  const { board, looks } = draft.value;
  const isBlank = looks.every((look) => look === COVERED);
  const answered = answer.value?.draft.board;
  const shown =
    !isBlank && answered?.width === board.width && answered.height === board.height ? answer.value : null;
  const page = shown?.pages[shown.at];
  const turn = (by: number): void => {
    answer.value &&= { ...answer.value, at: turnPage(answer.value, by) };
  };
  const isBusy = !isBlank && shown?.draft !== draft.value;
  const placeholder = isBlank ? t.analysis.tip : t.coach.thinking;
  const hasGame = controller.session.state.status !== 'ready';
  const toggleText = (): boolean => (showsText.value = !showsText.value);
  return (
    <BoardScreen
      name="analysis"
      board={
        <StaticBoard
          board={board}
          looks={looks}
          marks={page?.marks}
          risks={shown?.chances?.risks}
          onPick={(cell, button) => (button === 'left' ? paint(cell, brush.value) : toggleFlag(cell))}
          onType={paintByKey}
        />
      }
    >
      <section class="explanation" aria-label={t.coach.name} aria-busy={isBusy}>
        <p aria-live="polite">{page ? <PageText page={page} board={board} /> : placeholder}</p>
        {shown && <PageButtons at={shown.at} count={shown.pages.length} onTurn={turn} />}
      </section>
      <ErrorAlert>{error.value}</ErrorAlert>
      <Brushes brush={brush} />
      <BoardFields draft={draft.value} onChange={setDraft} />
      <div class="actions">
        <Button label={t.analysis.current} disabled={!hasGame} onClick={copyGame} />
        <Button label={t.analysis.clear} onClick={() => setDraft(blankDraft(board))} />
        <Button label={t.analysis.text} aria-pressed={showsText.value} onClick={toggleText} />
      </div>
      {showsText.value && (
        <label class="position-text">
          <small>{t.analysis.textHelp}</small>
          <textarea
            rows={8}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            value={typed.value ?? makePositionText(fromDraft(draft.value))}
            onInput={(event) => editText(event.currentTarget.value)}
          />
        </label>
      )}
    </BoardScreen>
  );
}
