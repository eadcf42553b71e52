/** Chooses what the panel shows: the coach's advice, the result, or a line about the game. */
import type { JSX } from 'preact';
import type { Coach } from '../../../../play/coaching/coach.js';
import type { GameController } from '../../../../play/game/controller.js';
import { useApp } from '../../../app/context.js';
import { Result } from '../result/result.js';
import { BeforeGame } from './before-game.js';
import { CoachPanel } from './coach-panel.js';
import { DuringGame } from './during-game.js';

/** After a loss the result shows the verdict's first page, and the coach's panel only the proof that follows it. */
function coachHasPanel({ advice, thinking, bot }: Coach, { hidden, outcome }: GameController): boolean {
  if (hidden) return false;
  return outcome ? (advice?.at ?? 0) > 0 : advice !== null || thinking || bot !== 'off';
}

export function GamePanel(): JSX.Element {
  const { controller, coach } = useApp();
  if (coach.value && coachHasPanel(coach.value, controller)) return <CoachPanel coach={coach.value} />;
  if (controller.outcome) return <Result outcome={controller.outcome} />;
  return controller.session.state.status === 'ready' ? <BeforeGame /> : <DuringGame />;
}
