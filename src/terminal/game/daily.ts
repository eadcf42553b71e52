import type { GameController } from '../../play/game/controller.js';
import { gameOnBoard } from '../../play/game/spec.js';
import { dayOf } from '../../play/history/daily.js';

export async function playDaily(controller: GameController): Promise<void> {
  const { dailyBoard } = await import('../../generator/daily.js');
  controller.start(gameOnBoard(dailyBoard(dayOf(Date.now())), 'daily'));
}
