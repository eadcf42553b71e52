/**
 * The panel below or beside the board. It holds whatever the game has to say, so that nothing need cover the
 * board. What it shows once a game has begun is fetched at the first move, and so is there when the game ends.
 */
import type { JSX } from 'preact';
import { useApp } from '../../../app/context.js';
import { useLazyCode } from '../../../app/lazy.js';
import { BeforeGame } from './before-game.js';
import { Notices } from './notices.js';
import { TapSwitch } from './tap-switch.js';

const loadGamePanel = () => import('./game-panel.js');

export function InfoPanel(): JSX.Element {
  const { controller, coach, usesTouch } = useApp();
  const isNeeded = controller.session.state.status !== 'ready' || coach.value !== null;
  const { GamePanel } = useLazyCode(isNeeded ? loadGamePanel : undefined) ?? {};
  return (
    <div class="info-panel">
      <Notices />
      {GamePanel ? <GamePanel /> : controller.session.state.status === 'ready' && <BeforeGame />}
      {usesTouch.value && !controller.outcome && <TapSwitch />}
    </div>
  );
}
