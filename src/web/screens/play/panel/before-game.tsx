/** What the panel shows until the first cell is opened. */
import type { JSX } from 'preact';
import { rulesInForce } from '../../../../engine/rules.js';
import { makeRange } from '../../../../engine/three-bv-range.js';
import { useApp, useFirstScreenMessages } from '../../../app/context.js';
import { lazy } from '../../../app/lazy.js';
import { Button } from '../../../components/buttons.js';
import { JoinOffer } from './join-offer.js';

const DailyRow = lazy(async () => (await import('../daily/daily-row.js')).DailyRow);

/** On a phone, a board of more cells than this is worth zooming. */
const MAX_CELLS_WITHOUT_ZOOM = 250;

/** Says how to begin. */
function Tip(): JSX.Element {
  const { controller, usesTouch, router } = useApp();
  const t = useFirstScreenMessages();
  const { start, rules, board, origin, day } = controller.session.recording;
  if (day !== undefined)
    return <p class="status-line">{origin === 'daily' ? t.dailyTip : t.dailyRetryTip}</p>;
  if (origin === 'daily') return <p class="status-line">{t.dailyPracticeTip}</p>;
  if (start !== null) return <p class="status-line">{origin === 'retried' ? t.retryTip : t.startTip}</p>;
  const ruleNames = rulesInForce(rules).map((rule) => t.rules[rule].name);
  const { threeBVRange } = controller.session.recording;
  const inForce = [
    threeBVRange && t.rangeInForce(makeRange(threeBVRange)),
    ruleNames.length > 0 && t.rulesInForce(ruleNames),
  ].filter(Boolean);
  if (inForce.length > 0) return <p class="status-line">{inForce.join('\n')}</p>;
  const touchTip = board.width * board.height > MAX_CELLS_WITHOUT_ZOOM ? t.pinchTip : t.touchTip;
  return (
    <p class="status-line">
      {usesTouch.value ? touchTip : t.mouseTip}{' '}
      <Button class="link" label={t.howToPlay} onClick={() => router.open('#/learn')} />
    </p>
  );
}

/** Takes the tip's place after a restart. It asks nothing, as experts restart all the time. */
function WayBack(): JSX.Element {
  const { controller } = useApp();
  const label = useFirstScreenMessages().backToGame;
  return <Button class="plain way-back" icon="left" label={label} onClick={() => controller.goBack()} />;
}

export function BeforeGame(): JSX.Element {
  const { leftGameId } = useApp().controller;
  return (
    <div class="stack">
      {leftGameId ? <WayBack /> : <Tip />}
      <JoinOffer />
      <div class="daily-slot">
        <DailyRow />
      </div>
    </div>
  );
}
