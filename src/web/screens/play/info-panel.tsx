import type { JSX } from 'preact';
import { rulesInForce } from '../../../engine/rules.js';
import { useApp, useFirstScreenMessages } from '../../app/context.js';
import { coaching, hall } from '../../app/hall-loader.js';
import { Icon } from '../../components/icons.js';
import { Notices } from './notices.js';
import { Result } from './result.js';

/** On a phone, a board of more cells than this is worth zooming. */
const ROOMY_CELLS = 150;

function TapSwitch(): JSX.Element {
  const { tapFlags } = useApp();
  const t = useFirstScreenMessages();
  return (
    <fieldset class="segmented tap-switch" aria-label={t.tapAction}>
      {(['open', 'flag'] as const).map((action) => (
        <button
          key={action}
          type="button"
          aria-pressed={tapFlags.value === (action === 'flag')}
          onClick={() => (tapFlags.value = action === 'flag')}
        >
          <Icon name={action} />
          {t[action]}
        </button>
      ))}
    </fieldset>
  );
}

/** One quiet line: how to begin, and later why the game will not be ranked. */
function Tip(): JSX.Element {
  const { controller, touch, menu } = useApp();
  const t = useFirstScreenMessages();
  const { session, canUndo } = controller;
  const { status, unranked, wasUndone } = session.state;
  const SubmissionLine = hall.value?.SubmissionLine;
  if (status !== 'ready') {
    return (
      <p class="status-line">
        {unranked.length > 0 && t.unranked(unranked)} {SubmissionLine && <SubmissionLine />}
        {wasUndone && (
          <button type="button" class="link" disabled={!canUndo} onClick={() => controller.undo()}>
            {t.undo}
          </button>
        )}
      </p>
    );
  }
  const { start, rules, board, origin } = session.recording;
  if (origin === 'daily') return <p class="status-line">{t.dailyTip}</p>;
  if (start !== null) return <p class="status-line">{origin === 'retried' ? t.retryTip : t.startTip}</p>;
  const named = rulesInForce(rules).map((rule) => t.rules[rule].name);
  if (named.length > 0) return <p class="status-line">{t.rulesInForce(named)}</p>;
  const touchTip = board.width * board.height > ROOMY_CELLS ? t.pinchTip : t.touchTip;
  return (
    <p class="status-line">
      {touch.value ? touchTip : t.mouseTip}{' '}
      <button type="button" class="link" onClick={() => (menu.value = 'help')}>
        {t.howToPlay}
      </button>
    </p>
  );
}

/** The strip below or beside the board, so that nothing ever covers it. */
export function Dock(): JSX.Element {
  const { controller, touch } = useApp();
  const { outcome } = controller;
  const coach = coaching.value;
  return (
    <div class="info-panel">
      <Notices />
      {coach?.speaks.value ? (
        <coach.Panel />
      ) : outcome ? (
        <Result outcome={outcome} />
      ) : (
        <>
          <Tip />
          {coach && <coach.OddsLegend />}
          {touch.value && <TapSwitch />}
        </>
      )}
    </div>
  );
}
