/** What the panel shows until the first cell is opened. */
import type { JSX } from 'preact';
import type { Variant } from '../../../../engine/deal.js';
import { rulesInForce } from '../../../../engine/rules.js';
import { makeRange } from '../../../../engine/three-bv-range.js';
import type { FirstScreenMessages } from '../../../../i18n/catalogues/web-first-screen.js';
import { useApp, useFirstScreenMessages } from '../../../app/context.js';
import { Button } from '../../../components/buttons.js';
import { DailyRow } from '../daily/daily-row.js';
import { JoinOffer } from './join-offer.js';

/** On a phone, a board of more cells than this is worth zooming. */
const MAX_CELLS_WITHOUT_ZOOM = 250;

interface TipProps {
  /** Takes the place of the first tip, which a player who has played a few games no longer needs. */
  readonly sitting?: string | null;
}

/** Says how to begin. */
function Tip({ sitting }: TipProps): JSX.Element {
  const { controller, usesTouch, router } = useApp();
  const t = useFirstScreenMessages();
  const { start, board, origin, day } = controller.session.recording;
  if (day !== undefined)
    return <p class="status-line">{origin === 'daily' ? t.dailyTip : t.dailyRetryTip}</p>;
  if (origin === 'daily') return <p class="status-line">{t.dailyPracticeTip}</p>;
  if (start !== null) return <p class="status-line">{origin === 'retried' ? t.retryTip : t.startTip}</p>;
  if (sitting) return <p class="status-line">{sitting}</p>;
  const touchTip = board.width * board.height > MAX_CELLS_WITHOUT_ZOOM ? t.pinchTip : t.touchTip;
  return (
    <p class="status-line">
      {usesTouch.value ? touchTip : t.mouseTip}{' '}
      <Button class="link" label={t.howToPlay} onClick={() => router.open('#/learn')} />
    </p>
  );
}

/** Names the 3BV range and the house rules in force, one on a line. It is empty for a game that has neither. */
function describeChoices({ threeBVRange, rules }: Variant, t: FirstScreenMessages): string {
  const ruleNames = rulesInForce(rules).map((rule) => t.rules[rule]);
  const lines = [
    threeBVRange && t.rangeInForce(makeRange(threeBVRange)),
    ruleNames.length > 0 && t.rulesInForce(ruleNames),
  ];
  return lines.filter(Boolean).join('\n');
}

/** Takes the tip's place after a restart. It asks nothing, as experts restart all the time. */
function WayBack(): JSX.Element {
  const { controller } = useApp();
  const label = useFirstScreenMessages().backToGame;
  return <Button class="plain way-back" icon="left" label={label} onClick={() => controller.goBack()} />;
}

export function BeforeGame(props: TipProps): JSX.Element {
  const { wayBack, session } = useApp().controller;
  const choices = describeChoices(session.recording, useFirstScreenMessages());
  const showsTip = !choices || session.recording.start !== null;
  return (
    <div class="stack">
      {wayBack.gameId ? <WayBack /> : showsTip && <Tip {...props} />}
      {choices && <p class="status-line">{choices}</p>}
      <JoinOffer />
      <div class="daily-slot">
        <DailyRow />
      </div>
    </div>
  );
}
