import { expect, test, vi } from 'vitest';
import { coached, seen } from '../../../tests/support/coached-player.js';
import { parseBoard } from '../../engine/board.js';
import { createRandom } from '../../engine/random.js';
import { makeRecording, parseRecording } from '../../formats/native/recording.js';
import { Playback } from '../../replay/playback.js';
import { until } from '../signals.js';

async function watch({ coach, player }) {
  coach.toggleBot();
  await until(() => coach.bot !== 'running');
  return player.controller.session.game.status;
}

test.each([
  {},
  { cascade: true },
  { lastFlag: true },
  { flagWin: true, flagLimit: true },
  { noFlood: true, lastFlag: true },
  { cascade: true, lastFlag: true, flagLimit: true },
])('the bot wins no-guess games under %j, whatever marks it finds', async (rules) => {
  const random = createRandom(JSON.stringify(rules));
  const setup = await coached(null, { board: parseBoard('8x8/12'), mode: 'no-guess', rules });
  const { player, play, coach } = setup;
  const scribble = () => play(...Array.from({ length: 10 }, () => `mark ${random(64)}`));
  let watched = 0;
  for (let game = 0; game < 24; game++) {
    player.controller.newGame();
    player.settings.change({ questionMarks: game % 2 === 1 });
    if (game % 3 !== 1) await scribble();
    if (game % 3 !== 0) await play('open 27').then(scribble);
    if (player.controller.session.game.over) continue;
    expect([await watch(setup), coach.bot]).toEqual(['won', 'off']);
    expect(new Playback(parseRecording(makeRecording(player.controller.session.recording))).game.status).toBe(
      'won',
    );
    watched++;
  }
  expect(watched).toBeGreaterThan(8);
});

test('under Cascade it gets past a clue with two wrong flags, of which either alone is fatal', async () => {
  const setup = await coached(['.*..', '....', '....', '....'], { rules: { cascade: true } });
  await setup.play('mark 4', 'mark 5', 'open 0');
  expect(await watch(setup)).toBe('won');
});

test('each step is one move, however fast it is asked for, and a guess is announced first', async () => {
  const { coach, player, play, says, settled } = await coached(['.*..*..*.']);
  await play('open 0', 'open 2');
  coach.stepBot();
  coach.stepBot();
  await settled();
  expect([seen(player), coach.bot]).toEqual([['1F11#####'], 'paused']);
  coach.stepBot();
  coach.stepBot();
  await settled();
  expect([seen(player), says()]).toEqual([['1F11F####'], 'bot-guess']);
  const [guess] = coach.page.marks[0].cells;
  coach.stepBot();
  await settled();
  expect(seen(player)[0][guess]).not.toBe('#');
});

test.each([
  ['pausing it', ({ coach }) => coach.toggleBot(), 'paused'],
  ['pausing the game', ({ player }) => player.controller.togglePause(), 'paused'],
  ['stopping it', ({ coach }) => coach.stopBot(), 'off'],
  ['a hint', ({ coach }) => coach.hint(), 'off'],
  ['a new game', ({ player }) => player.controller.newGame(), 'off'],
  ['a failure', ({ workers }) => Object.assign(workers, { broken: true }), 'off'],
])('after %s, the move that it was thinking of is not made', async (_, interrupt, state) => {
  const setup = await coached(['.*..*..*.']);
  await setup.play('open 0', 'open 2');
  const waitAfterStep = vi.spyOn(setup.platform, 'wait');
  setup.workers.held = true;
  setup.coach.toggleBot();
  interrupt(setup);
  const before = seen(setup.player);
  setup.workers.release();
  await expect.poll(() => waitAfterStep).toHaveResolved();
  expect([seen(setup.player), setup.coach.bot]).toEqual([before, state]);
});

test('a hint that was on its way does not interrupt it', async () => {
  const { coach, workers, play, settled } = await coached(['.*..*..*.']);
  await play('open 0', 'open 2');
  workers.held = true;
  coach.hint();
  coach.stepBot();
  workers.release();
  await settled();
  expect([coach.advice, coach.thinking]).toEqual([null, false]);
});
