/** Shows the running import, export or removal, and then its outcome. */
import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Board } from '../../../../engine/board.js';
import type { Mode } from '../../../../engine/rules.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Button, IconButton } from '../../../components/buttons.js';
import { ErrorAlert } from '../../../components/notice.js';
import { NameChoice } from './names.js';
import { FileNotes, OutcomeText } from './outcome.js';
import { categoryToShow } from './run-import.js';
import { hasRefusedFiles, isBusy, outcome, type Running, running } from './transfer.js';
import { forgetInterruption, wasInterrupted } from './unfinished.js';
import './import.css';

function ProgressBar({ task }: { task: Running }): JSX.Element {
  const { transfer: t, gameCount } = useMessages();
  const progress = 'progress' in task ? task.progress : undefined;
  const count = task.step === 'listing' ? t.files(task.files) : progress && gameCount(progress.games);
  return (
    <div class="transfer-progress">
      {/* A bar that has had a value cannot go back to having none, so each step has its own. */}
      <progress key={task.step} aria-label={t.steps[task.step]} value={progress?.fraction ?? undefined} />
      <small>{count}</small>
      {'cancel' in task && (
        <>
          <small>{t.goesOn}</small>
          <Button label={t.cancel} onClick={task.cancel} />
        </>
      )}
    </div>
  );
}

/** Says so if an import's tab was closed or reloaded, before this screen was opened or while it is. */
function useInterruptionCheck(): void {
  const { history } = useApp();
  useEffect(() => {
    const check = async (): Promise<void> => {
      const interrupted = await wasInterrupted();
      if (isBusy.value) return;
      if (interrupted) outcome.value ??= { kind: 'interrupted' };
      else if (outcome.value?.kind === 'interrupted') outcome.value = null;
    };
    const followOtherTab = ({ key }: StorageEvent): void => {
      if (key?.endsWith('import begun')) check().then(() => history.markChanged());
    };
    check();
    addEventListener('storage', followOtherTab);
    return () => removeEventListener('storage', followOtherTab);
  }, []);
}

interface ImportStatusProps {
  /** Makes the screen show the board and mode with the most imported games. */
  onShow(board: Board, mode: Mode): void;
}

export function ImportStatus({ onShow }: ImportStatusProps): JSX.Element {
  const t = useMessages();
  const card = useRef<HTMLElement>(null);
  const task = running.value;
  const ended = task ? null : outcome.value;
  const category = categoryToShow.value;

  useInterruptionCheck();
  useLayoutEffect(() => {
    if (category) onShow(category.board, category.mode);
    categoryToShow.value = null;
  }, [category]);
  // The card scrolls into view, as a task can start elsewhere: by a drop, or in the list of imports.
  useSignalEffect(() => {
    if (isBusy.value || hasRefusedFiles.value)
      requestAnimationFrame(() => card.current?.scrollIntoView({ block: 'nearest' }));
  });
  // Each step replaces the card's buttons, one of which may have had the focus.
  useLayoutEffect(() => {
    if ((task || ended) && document.activeElement === document.body)
      card.current?.focus({ preventScroll: true });
  }, [task?.step]);

  const dismiss = (): void => {
    if (ended?.kind === 'interrupted') forgetInterruption();
    outcome.value = null;
    document.querySelector('h1')?.focus({ preventScroll: true });
  };
  return (
    <section
      ref={card}
      class={task || ended ? 'transfer stack' : 'transfer idle'}
      aria-label={t.transfer.title}
      tabIndex={-1}
    >
      <div class="transfer-heading">
        <div class="stack tight" role="status">
          {task && <h2>{t.transfer.steps[task.step]}</h2>}
          {ended && <OutcomeText outcome={ended} />}
        </div>
        {ended && <IconButton class="plain" icon="close" label={t.dismiss} onClick={dismiss} />}
      </div>
      {ended?.kind === 'imported' && <FileNotes report={ended.report} />}
      <ErrorAlert>{hasRefusedFiles.value && t.transfer.busy}</ErrorAlert>
      {task?.step === 'choosing' ? (
        <NameChoice scan={task.scan} onConfirm={task.confirm} onCancel={task.cancel} />
      ) : (
        task && <ProgressBar task={task} />
      )}
    </section>
  );
}
