/** The buttons of a result. Each has its place from the start, and the one that is suggested is only highlighted. */
import type { JSX } from 'preact';
import { LEVELS } from '../../../../engine/board.js';
import { levelAfterWin, stepAfterLoss } from '../../../../play/coaching/next-step.js';
import type { Outcome } from '../../../../play/game/outcome.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { useAsync } from '../../../components/hooks.js';

const primaryIf = (isSuggested: boolean): string | undefined => (isSuggested ? 'primary' : undefined);

export function ActionsAfterLoss({ outcome }: { outcome: Outcome }): JSX.Element {
  const { controller, coach } = useApp();
  const t = useMessages();
  const { canUndo } = controller;
  const step = stepAfterLoss(outcome.summary, coach.value?.advice?.pages[0]);
  const retry = (): void => (canUndo ? controller.undo() : controller.retry());
  return (
    <div class="actions">
      <Button
        class={primaryIf(step === 'retry')}
        label={canUndo ? t.retryFromHere : t.shortRetry}
        onClick={retry}
      />
      <Button class={primaryIf(step === 'new-game')} label={t.newGame} onClick={() => controller.newGame()} />
    </div>
  );
}

/** The row is empty until the history has been read, as that decides whether it has one button or two. */
export function ActionsAfterWin({ outcome }: { outcome: Outcome }): JSX.Element {
  const { controller, history, settled } = useApp();
  const t = useMessages();
  const [step] = useAsync(async () => {
    await settled();
    return { level: await levelAfterWin(outcome.summary, history) };
  });
  const level = step.value?.level;
  return (
    <div class="actions">
      {level && (
        <Button
          class="primary"
          label={t.tryLevel(t.levels[level])}
          onClick={() => controller.chooseBoard(LEVELS[level])}
        />
      )}
      {step.value && (
        <Button class={primaryIf(!level)} label={t.newGame} onClick={() => controller.newGame()} />
      )}
    </div>
  );
}
