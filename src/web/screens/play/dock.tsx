import type { JSX } from 'preact';
import { rulesInForce } from '../../../engine/rules.js';
import { unrankedReasons } from '../../../play/history/summary.js';
import { useApp, useMessages, useWatch } from '../../app/context.js';
import { coaching, hall } from '../../app/lazy-services.js';
import { Icon } from '../../components/icons.js';
import { Notices } from '../../components/notices.js';
import { Result } from './result.js';

/** On a phone, a board of more cells than this is worth zooming. */
const ROOMY_CELLS = 150;

function TapSwitch(): JSX.Element {
  const { tapFlags } = useApp();
  const t = useMessages();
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
  const { player, status, session, touch, menu } = useApp();
  const t = useMessages();
  const unranked = useWatch(({ session }) => unrankedReasons(session.recording, session.playback).length);
  const undone = useWatch(({ session }) => session.playback.wasUndone);
  const canUndo = useWatch((player) => player.canUndo);
  const SubmissionLine = hall.value?.SubmissionLine;
  const { recording, playback } = player.session;
  if (status.value !== 'ready') {
    return (
      <p class="tip">
        {unranked > 0 && t.unranked(unrankedReasons(recording, playback))}{' '}
        {SubmissionLine && <SubmissionLine />}
        {undone && (
          <button type="button" class="link" disabled={!canUndo} onClick={() => player.undo()}>
            {t.undo}
          </button>
        )}
      </p>
    );
  }
  const { start, rules, board, origin } = session.value.recording;
  if (origin === 'daily') return <p class="tip">{t.dailyTip}</p>;
  if (start !== null) return <p class="tip">{origin === 'retried' ? t.retryTip : t.startTip}</p>;
  const named = rulesInForce(rules).map((rule) => t.rules[rule].name);
  if (named.length > 0) return <p class="tip">{t.rulesInForce(named)}</p>;
  const touchTip = board.width * board.height > ROOMY_CELLS ? t.pinchTip : t.touchTip;
  return (
    <p class="tip">
      {touch.value ? touchTip : t.mouseTip}{' '}
      <button type="button" class="link" onClick={() => (menu.value = 'help')}>
        {t.howToPlay}
      </button>
    </p>
  );
}

/** The strip below or beside the board, so that nothing ever covers it. */
export function Dock(): JSX.Element {
  const { outcome, touch } = useApp();
  const coach = coaching.value;
  return (
    <div class="dock">
      <Notices />
      {coach?.speaks.value ? (
        <coach.Panel />
      ) : outcome.value ? (
        <Result outcome={outcome.value} />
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
