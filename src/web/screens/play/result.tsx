import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { hasCode } from '../../../engine/error.js';
import { rankingRemarks, resultFigures } from '../../../i18n/sentences/result.js';
import type { Outcome } from '../../../play/game/outcome.js';
import { MAX_NAME_LENGTH } from '../../../play/settings/name.js';
import { useApp, useFirstScreenMessages } from '../../app/context.js';
import { coaching, hall, summonCoach } from '../../app/hall-loader.js';
import { Lazy } from '../../app/lazy.js';
import { Figures } from '../../components/figures.js';

function NameOffer({ outcome, onAnswer }: { outcome: Outcome; onAnswer: () => void }): JSX.Element {
  const { settings, touch } = useApp();
  const t = useFirstScreenMessages();
  const name = useSignal(settings.value.name);
  const tooLong = useSignal(false);
  const field = useRef<HTMLInputElement>(null);
  // Typing a name must not reach the game's keys. On a phone the focus would raise a keyboard over the board.
  useEffect(() => {
    if (touch.peek()) return;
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
      <button type="button" class="plain" onClick={() => submit(() => outcome.decline())}>
        {t.decline}
      </button>
      {tooLong.value && (
        <p class="error" role="alert">
          {t.nameTooLong(MAX_NAME_LENGTH)}
        </p>
      )}
    </form>
  );
}

export function Result({ outcome }: { outcome: Outcome }): JSX.Element {
  const app = useApp();
  const { controller } = app;
  const t = useFirstScreenMessages();
  const coach = coaching.value;
  const { canUndo, session } = controller;
  const newGame = useRef<HTMLButtonElement>(null);
  const { summary, daily } = outcome;
  const SubmissionLine = hall.value?.SubmissionLine;
  useEffect(() => {
    if (summary.result === 'lost') summonCoach(app);
  }, [summary.id]);
  return (
    <section class="result" data-result={summary.result} aria-labelledby="result-title">
      <header>
        <h2 id="result-title">{t.results[summary.result]}</h2>
        <p>
          {rankingRemarks(outcome, t).join(' · ')}{' '}
          {summary.result !== 'won' && (
            <button
              type="button"
              class="link"
              aria-pressed={session.revealed}
              onClick={() => session.toggleReveal()}
            >
              {t.showBoard}
            </button>
          )}
        </p>
      </header>
      <Figures figures={resultFigures(summary, t)} />
      {summary.result === 'lost' && (
        <p class="verdict" aria-live="polite">
          {coach && <coach.Verdict />}
        </p>
      )}
      {summary.result === 'won' && (SubmissionLine || daily) && (
        <div class="win-status">
          {daily ? (
            <Lazy load={async () => (await import('./daily-share.js')).DailyShare} />
          ) : (
            SubmissionLine && <SubmissionLine />
          )}
        </div>
      )}
      {outcome?.offersName && <NameOffer outcome={outcome} onAnswer={() => newGame.current?.focus()} />}
      <div class="actions">
        <button type="button" class="primary" ref={newGame} onClick={() => controller.newGame()}>
          {t.newGame}
        </button>
        {summary.result !== 'won' && (
          <button type="button" onClick={() => (canUndo ? controller.undo() : controller.retry())}>
            {canUndo ? t.retryFromHere : t.shortRetry}
          </button>
        )}
        <button type="button" onClick={() => (app.room.value = { kind: 'review' })}>
          {t.reviewGame}
        </button>
      </div>
    </section>
  );
}
