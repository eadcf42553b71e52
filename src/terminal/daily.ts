import { dayOf } from '../play/daily.js';
import type { Player } from '../play/player.js';

export async function playDaily(player: Player): Promise<void> {
  const { dailyBoard } = await import('../generator/daily.js');
  player.playBoard(dailyBoard(dayOf(Date.now())), 'daily');
}
