/**
 * The panel below or beside the board. It holds whatever the game has to say, so that nothing need cover the
 * board: notices, and then the coach's advice, the result or a status line.
 */
import type { JSX } from 'preact';
import { rulesInForce } from '../../../../engine/rules.js';
import type { Coach } from '../../../../play/coaching/coach.js';
import type { GameController } from '../../../../play/game/controller.js';
import { useApp, useFirstScreenMessages } from '../../../app/context.js';
import { SubmissionLine } from '../../../app/hall-loader.js';
import { useLazyCode } from '../../../app/lazy.js';
import { Button } from '../../../components/buttons.js';
import { Result } from '../result/result.js';
import { Notices } from './notices.js';

const loadCoachViews = () => import('./coach-panel.js');

/** On a phone, a board of more cells than this is worth zooming. */
const MAX_CELLS_WITHOUT_ZOOM = 150;

function TapSwitch(): JSX.Element {
  const { tapFlags } = useApp();
  const t = useFirstScreenMessages();
  const [open, flag] = [() => (tapFlags.value = false), () => (tapFlags.value = true)];
  return (
    <fieldset class="segmented tap-switch" aria-label={t.tapAction}>
      <Button icon="open" label={t.open} aria-pressed={!tapFlags.value} onClick={open} />
      <Button icon="flag" label={t.flag} aria-pressed={tapFlags.value} onClick={flag} />
    </fieldset>
  );
}

/** Says how to begin, and once the game has begun, whether it is ranked. */
function StatusLine(): JSX.Element {
  const { controller, usesTouch, router, hallAccount } = useApp();
  const t = useFirstScreenMessages();
  const { session, canUndo } = controller;
  const { status, unranked, wasUndone } = session.state;
  if (status !== 'ready') {
    return (
      <p class="status-line">
        {unranked.length > 0 && t.unranked(unranked)}{' '}
        {hallAccount.value && <SubmissionLine account={hallAccount.value} />}
        {wasUndone && (
          <Button class="link" label={t.undo} disabled={!canUndo} onClick={() => controller.undo()} />
        )}
      </p>
    );
  }
  const { start, rules, board, origin } = session.recording;
  if (origin === 'daily') return <p class="status-line">{t.dailyTip}</p>;
  if (start !== null) return <p class="status-line">{origin === 'retried' ? t.retryTip : t.startTip}</p>;
  const ruleNames = rulesInForce(rules).map((rule) => t.rules[rule].name);
  if (ruleNames.length > 0) return <p class="status-line">{t.rulesInForce(ruleNames)}</p>;
  const touchTip = board.width * board.height > MAX_CELLS_WITHOUT_ZOOM ? t.pinchTip : t.touchTip;
  return (
    <p class="status-line">
      {usesTouch.value ? touchTip : t.mouseTip}{' '}
      <Button class="link" label={t.howToPlay} onClick={() => router.open('#/learn')} />
    </p>
  );
}

/** After a loss the result shows the verdict's first page, and the coach's panel only the proof that follows it. */
function needsPanel({ advice, thinking, bot }: Coach, { hidden, outcome }: GameController): boolean {
  if (hidden) return false;
  return outcome ? (advice?.at ?? 0) > 0 : advice !== null || thinking || bot !== 'off';
}

function Content(): JSX.Element {
  const { controller, usesTouch, coach: loaded } = useApp();
  const coach = loaded.value;
  // The other content stays until the coach's has loaded, because an empty panel would let the board move.
  const { CoachPanel, OddsLegend } = useLazyCode(coach ? loadCoachViews : undefined) ?? {};
  if (coach && CoachPanel && needsPanel(coach, controller)) return <CoachPanel coach={coach} />;
  if (controller.outcome) return <Result outcome={controller.outcome} />;
  return (
    <>
      <StatusLine />
      {coach?.showsOdds && OddsLegend && <OddsLegend coach={coach} />}
      {usesTouch.value && <TapSwitch />}
    </>
  );
}

export function InfoPanel(): JSX.Element {
  return (
    <div class="info-panel">
      <Notices />
      <Content />
    </div>
  );
}
