/** The result of the game that has just ended, with the offer to put a name on a best time, and what to do next. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { hasCode } from '../../../../engine/error.js';
import { rankingRemarks, resultFigures } from '../../../../i18n/sentences/result.js';
import type { Outcome } from '../../../../play/game/outcome.js';
import { MAX_NAME_LENGTH } from '../../../../play/settings/name.js';
import { useApp, useFirstScreenMessages } from '../../../app/context.js';
import { SubmissionLine } from '../../../app/hall-loader.js';
import { lazy } from '../../../app/lazy.js';
import { Button } from '../../../components/buttons.js';
import { Figures } from '../../../components/figures.js';
import { ErrorAlert } from '../../../components/notice.js';

const Verdict = lazy(async () => (await import('../panel/coach-panel.js')).Verdict);
const DailyShare = lazy(async () => (await import('../daily/daily-share.js')).DailyShare);

function NameForm({ outcome, onAnswer }: { outcome: Outcome; onAnswer: () => void }): JSX.Element {
  const { settings, usesTouch } = useApp();
  const t = useFirstScreenMessages();
  const name = useSignal(settings.value.name);
  const tooLong = useSignal(false);
  const field = useRef<HTMLInputElement>(null);
  // The focus keeps a typed name from the game's keys. On a phone it would raise a keyboard over the board.
  useEffect(() => {
    if (usesTouch.peek()) return;
    field.current?.focus();
    field.current?.select();
  }, []);
  const submit = (answer: () => void): void => {
    try {
      answer();
      tooLong.value = false;
      if (!outcome.offersName) onAnswer();
    } catch (error) {
      if (!hasCode(error, 'invalid-name')) throw error;
      tooLong.value = true;
    }
  };
  return (
    <form
      class="name-form"
      onSubmit={(event) => {
        event.preventDefault();
        submit(() => outcome.acceptWithName(name.value));
      }}
    >
      <input
        type="text"
        ref={field}
        aria-label={t.yourName}
        placeholder={t.yourName}
        autocomplete="nickname"
        enterkeyhint="done"
        aria-invalid={tooLong.value}
        value={name.value}
        onInput={(event) => {
          name.value = event.currentTarget.value;
          submit(() => outcome.draftName(name.value));
        }}
      />
      <button type="submit">{t.save}</button>
      <Button class="plain" label={t.decline} onClick={() => submit(() => outcome.decline())} />
      <ErrorAlert>{tooLong.value && t.nameTooLong(MAX_NAME_LENGTH)}</ErrorAlert>
    </form>
  );
}

export function Result({ outcome }: { outcome: Outcome }): JSX.Element {
  const { controller, router, coach, loadCoach, hallAccount } = useApp();
  const t = useFirstScreenMessages();
  const { canUndo, session } = controller;
  const { summary, daily } = outcome;
  const won = summary.result === 'won';
  const newGame = useRef<HTMLButtonElement>(null);
  // The coach gives its verdict on a loss without being asked.
  useEffect(() => {
    if (summary.result === 'lost') loadCoach();
  }, [summary.id]);
  const reveal = (): void => session.toggleReveal();
  const retry = (): void => (canUndo ? controller.undo() : controller.retry());
  const source = { kind: 'just-played', recording: session.recording, player: summary.name } as const;
  const submission = hallAccount.value && <SubmissionLine account={hallAccount.value} />;
  const winStatus = daily ? <DailyShare outcome={outcome} /> : submission;
  return (
    <section class="result" data-result={summary.result} aria-labelledby="result-title">
      <header>
        <h2 id="result-title">{t.results[summary.result]}</h2>
        <p>
          {rankingRemarks(outcome, t).join(' · ')}{' '}
          {!won && (
            <Button class="link" label={t.showBoard} aria-pressed={session.revealed} onClick={reveal} />
          )}
        </p>
      </header>
      <Figures figures={resultFigures(summary, t)} />
      {summary.result === 'lost' && (
        <p class="verdict" aria-live="polite">
          {coach.value && <Verdict coach={coach.value} />}
        </p>
      )}
      {won && winStatus && <div class="win-status">{winStatus}</div>}
      {outcome.offersName && <NameForm outcome={outcome} onAnswer={() => newGame.current?.focus()} />}
      <div class="actions">
        <Button class="primary" ref={newGame} label={t.newGame} onClick={() => controller.newGame()} />
        {!won && <Button label={canUndo ? t.retryFromHere : t.shortRetry} onClick={retry} />}
        <Button label={t.reviewGame} onClick={() => router.open('#/analyse/replay', { source })} />
      </div>
    </section>
  );
}
