/** Set-up for the tests of hints, verdicts and the bot: a player with a real coach. */
import { Coach } from '../../src/play/coaching/coach.js';
import { drawn } from './boards.js';
import { coachWorker } from './coach-worker.js';
import { playerOn } from './player.js';

/** Starts a game on the layout that `rows` draw, or on a random one if `rows` is null. */
export async function coached(rows, settings = {}) {
  const setup = await playerOn();
  const { player } = setup;
  const { coachClient, workers } = coachWorker();
  player.settings.change(settings);
  if (rows) player.controller.playSeries({ kind: 'layout', ...drawn(...rows), start: null });
  const coach = new Coach(player, coachClient);
  const settled = () => Promise.all([coach.settled(), player.settled()]);
  /** Makes moves such as "open 3", and then waits for the coach unless its worker is held. */
  const play = async (...moves) => {
    for (const [kind, cell] of moves.map((move) => move.split(' ')))
      player.controller.input({ kind, cell: Number(cell) });
    if (!workers.held) await settled();
  };
  return { ...setup, coach, workers, settled, play, says: () => coach.page?.lines[0].kind };
}

/** The board as a front end would draw it, in the signs of `picture`, with `S` for a safe start and `M` for a seen mine. */
export function seen({ controller: { session } }) {
  const signs = Array.from(session.game.looks, (_, cell) => '012345678#F?!*XSM'[session.look(cell)]).join('');
  return signs.match(new RegExp(`.{${session.game.board.width}}`, 'g'));
}
