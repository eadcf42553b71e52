import { Coach } from '../../src/play/coaching/coach.js';
import { coachWorker, drawn, playerOn } from './boards.js';

/** A player with a coach, on a drawn layout if there is one. The bot waits for no clock. */
export async function coached(rows, settings = {}) {
  const setup = await playerOn();
  const { player } = setup;
  const { coachClient, workers } = coachWorker();
  player.settings.change(settings);
  if (rows) player.controller.playSeries({ kind: 'layout', ...drawn(...rows), start: null });
  const coach = new Coach(player, coachClient);
  const settled = () => Promise.all([coach.settled(), player.settled()]);
  /** Moves such as "open 3", then waits for the coach unless its worker is held. */
  const play = async (...moves) => {
    for (const [kind, cell] of moves.map((move) => move.split(' ')))
      player.controller.input({ kind, cell: Number(cell) });
    if (!workers.held) await settled();
  };
  return { ...setup, coach, workers, settled, play, says: () => coach.page?.lines[0].kind };
}

/** What a front end would draw. */
export function seen({ controller: { session } }) {
  const signs = Array.from(session.game.looks, (_, cell) => '012345678#F?!*XSM'[session.look(cell)]).join('');
  return signs.match(new RegExp(`.{${session.game.board.width}}`, 'g'));
}
