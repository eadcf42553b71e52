import type { Player } from '../play/game/controller.js';
import { dayOf } from '../play/history/daily.js';

export async function playDaily(player: Player): Promise<void> {
  const { dailyBoard } = await import('../generator/daily.js');
  player.playBoard(dailyBoard(dayOf(Date.now())), 'daily');
}
