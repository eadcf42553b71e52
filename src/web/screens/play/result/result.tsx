/** The result of the game that has just ended, and what to do next. */
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { rankingRemarks, resultFigures } from '../../../../i18n/sentences/result.js';
import type { Outcome } from '../../../../play/game/outcome.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { announce } from '../board/announcer.js';
import { Verdict } from '../panel/coach-panel.js';
import { ResultFigures } from './result-figures.js';
import { WinNotes } from './win-notes.js';
import './result.css';

export function Result({ outcome }: { outcome: Outcome }): JSX.Element {
  const { controller, router, coach, loadCoach } = useApp();
  const t = useMessages();
  const { canUndo, session } = controller;
  const { summary } = outcome;
  const won = summary.result === 'won';
  const newGame = useRef<HTMLButtonElement>(null);
  // The coach gives its verdict on a loss without being asked.
  useEffect(() => {
    if (summary.result === 'lost') loadCoach();
  }, [summary.id]);
  const remarks = rankingRemarks(outcome, t);
  const [time] = resultFigures(summary, t);
  const spoken = [t.results[summary.result], time.join(' '), ...remarks].join(' · ');
  useEffect(() => announce(spoken), [spoken]);
  const reveal = (): void => session.toggleReveal();
  const retry = (): void => (canUndo ? controller.undo() : controller.retry());
  const source = { kind: 'just-played', recording: session.recording, player: summary.name } as const;
  return (
    <section class="result" data-result={summary.result} aria-labelledby="result-title">
      <header>
        <h2 id="result-title">{t.results[summary.result]}</h2>
        <p>
          {remarks.join(' · ')}{' '}
          {!won && (
            <Button class="link" label={t.showBoard} aria-pressed={session.revealed} onClick={reveal} />
          )}
        </p>
      </header>
      <ResultFigures outcome={outcome} />
      {summary.result === 'lost' && (
        <p class="verdict" aria-live="polite">
          {coach.value && <Verdict coach={coach.value} />}
        </p>
      )}
      {won && <WinNotes outcome={outcome} onAnswer={() => newGame.current?.focus()} />}
      <div class="actions">
        <Button class="primary" ref={newGame} label={t.newGame} onClick={() => controller.newGame()} />
        {!won && <Button label={canUndo ? t.retryFromHere : t.shortRetry} onClick={retry} />}
        <Button label={t.reviewGame} onClick={() => router.open('#/analyse/replay', { source })} />
      </div>
    </section>
  );
}
