/** The terminal's part of the benchmark of a long history. */
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { openStore } from '../../src/storage/local/open.js';
import { BEGINNER, EASY_MINES, unplayedGame } from '../../tests/support/unplayed-game.js';
import { DEMINE } from '../../tests/terminal/tmux.js';
import { inTerminal, untilPrinted } from '../pseudo-terminal.js';
import { heading, report } from '../report.js';
import { compareRounds, type Histories, ROUNDS, type RoundTimes } from './comparison.js';

async function playRound(home: string): Promise<RoundTimes> {
  const store = openStore(home);
  const game = unplayedGame(BEGINNER, EASY_MINES);
  await store.append(`bench/${game.id}`, 0, game);
  store.close();

  const started = performance.now();
  const child = inTerminal(`"${DEMINE}"`, home);
  await untilPrinted(child, 'quit');
  const start = performance.now() - started;
  // These keys open the middle, and go to the top left corner.
  child.stdin.write(' kkkkhhhh');
  await untilPrinted(child, '\x1b');
  const pressed = performance.now();
  child.stdin.write(' ');
  await untilPrinted(child, 'name');
  const finish = performance.now() - pressed;
  child.stdin.write('\x03');
  await once(child, 'exit');
  return { start, finish };
}

function secondsForProgress(home: string): number {
  const started = performance.now();
  execFileSync(process.execPath, [DEMINE, 'progress'], { env: { DEMINE_HOME: home } });
  return (performance.now() - started) / 1000;
}

export async function benchTerminalWith(games: number, homes: Histories<string>): Promise<void> {
  heading(`The terminal with ${games} games, median of ${ROUNDS}`);
  await compareRounds(homes, playRound);
  report('demine progress, which first analyses them all', secondsForProgress(homes.long), 's');
  report('demine progress again', secondsForProgress(homes.long), 's');
}
