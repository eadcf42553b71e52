import { expect, test } from 'vitest';
import { picture, recordingOf } from '../../../tests/support/boards.js';
import { coachWorker } from '../../../tests/support/coach-worker.js';
import { finish, playerOn } from '../../../tests/support/player.js';
import { MAX_REVIEWED_MOVES } from '../../coach/limits.js';
import { continuationOf } from '../game/spec.js';
import { keepsMinesHidden, ReplayViewer } from './replay-viewer.js';

const events = [
  { kind: 'mark', cell: 0, time: 100 },
  { kind: 'open', cell: 15, time: 1000 },
  { kind: 'mv', x: 24, y: 40, time: 1500 },
  { kind: 'lc', x: 40, y: 24, time: 1900 },
  { kind: 'lr', x: 40, y: 24, time: 2000 },
  { kind: 'open', cell: 6, time: 4000 },
];

async function view(played = events, options = {}) {
  const { coachClient } = coachWorker();
  const viewer = new ReplayViewer(
    recordingOf(['*....', '.*.*.', '.....', '.....'], { events: played }),
    coachClient,
    options,
  );
  await coachClient.settled();
  return Object.assign(viewer, { coachClient });
}

const wallOf = (viewer) => picture(viewer.frame.playback.game)[1];

test('seeking goes both ways, by the game’s own clock', async () => {
  const viewer = await view();
  const walls = [3000, 999, 1000, -5, Infinity].map((time) => {
    viewer.seek(time);
    return [viewer.frame.time, wallOf(viewer), viewer.ended];
  });
  expect(walls).toEqual([
    [3000, '#!2*#', true],
    [999, '#####', false],
    [1000, '##2##', false],
    [0, '#####', false],
    [3000, '#!2*#', true],
  ]);
});

test('stepping stops before each move, with the pointer on it and its proof', async () => {
  const viewer = await view();
  for (let steps = 0; steps < 3; steps++) viewer.step(1);
  await viewer.coachClient.settled();
  expect([viewer.frame.selected.move.judgement, wallOf(viewer), viewer.trail().at(-1)]).toEqual([
    'proven',
    '#####',
    { x: 2.5, y: 1.5 },
  ]);
  expect(viewer.page.marks).toContainEqual(expect.objectContaining({ kind: 'clue' }));
  viewer.step(-1);
  expect(viewer.frame.selected.move.judgement).toBe('first');
});

test('the odds end on the position that is shown, however fast it changes', async () => {
  const viewer = await view();
  viewer.seek(0);
  viewer.toggleOdds();
  viewer.seek(1000);
  await viewer.coachClient.settled();
  expect([...viewer.chances.risks.slice(0, 5)]).toEqual([0.5, 0, 0, 0, 0.5]);
});

test.each([
  [950, '#####'],
  [Infinity, '##2##'],
])('playing on from %d ms is a new, unranked game with no button held', async (time, wall) => {
  const [viewer, { player }] = [await view(), await playerOn()];
  viewer.seek(time);
  player.controller.start(continuationOf(viewer.recordingSoFar));
  const { game, playback, recording } = player.controller.session;
  expect([picture(game)[1], game.status, playback.mouse.held, recording.origin]).toEqual([
    wall,
    'playing',
    false,
    'retried',
  ]);
  expect(recording.id).not.toBe(viewer.recording.id);
});

test('a game that is too long to review can still be watched', async () => {
  const clicks = Array(MAX_REVIEWED_MOVES + 1).fill({ kind: 'open', cell: 15, time: 0 });
  const viewer = await view([...clicks, ...events.slice(2)]);
  viewer.seek(Infinity);
  expect([viewer.review, wallOf(viewer)]).toEqual(['too-long', '#!2*#']);
});

const moves = (...texts) =>
  texts.map((text, at) => ({ kind: text.split(' ')[0], cell: Number(text.split(' ')[1]), time: 1000 * at }));
/** A provably wrong flag, then a right and a wrong flag that nothing proves, and a loss. */
const LOSS = moves('open 15', 'mark 7', 'mark 0', 'mark 4', 'open 6');
const shown = ({ frame, recording }) => picture({ board: recording.board, looks: frame.looks }).slice(0, 2);
const judged = (viewer) => viewer.moves.slice(1, 4).map(({ judgement }) => judgement);

test('hidden mines are told by no cell, judgement or figure until the player asks', async () => {
  const viewer = await view(LOSS, { hideMines: true });
  viewer.seek(Infinity);
  expect(shown(viewer)).toEqual(['F###F', '#!F##']);
  expect(judged(viewer)).toEqual(['wrong-flag', 'unproven-flag', 'unproven-flag']);
  expect(viewer.gameFigures).toMatchObject({ effectiveClicks: null, correctness: null, throughput: null });

  viewer.rewind();
  viewer.showMines();
  await viewer.coachClient.settled();
  expect(shown(viewer)).toEqual(['F###X', '#!X*#']);
  expect(judged(viewer)).toEqual(['wrong-flag', 'lucky-flag', 'wrong-flag']);
  expect(viewer.gameFigures.effectiveClicks).toBe(2);
});

test('a loss that was taken back hides its mines too', async () => {
  const retried = [...LOSS, { kind: 'undo', time: 5000 }, { kind: 'open', cell: 8, time: 6000 }];
  const viewer = await view(retried, { hideMines: true });
  viewer.seek(4500);
  expect(shown(viewer)).toEqual(['F###F', '#!F##']);
});

test('a game that hit no mine has nothing to hide', async () => {
  const viewer = await view([...LOSS.slice(0, -1), { kind: 'give-up', time: 5000 }], { hideMines: true });
  expect(viewer.hidesMines).toBe(false);
});

test('"Show board" uncovers the review of that game, and of no other', async () => {
  const setup = await playerOn();
  const { player } = setup;
  await finish(setup, 'lost');
  const { session } = player.controller;
  const hidden = () => [session.recording, { id: 'other' }].map((game) => keepsMinesHidden(player, game));
  expect(hidden()).toEqual([false, false]);
  player.settings.change({ hideMines: true });
  expect(hidden()).toEqual([true, true]);
  session.toggleReveal();
  expect(hidden()).toEqual([false, true]);
});

test('a viewer goes on from another’s place, with the same finding, page and odds', async () => {
  const first = await view();
  first.toggleOdds();
  const [hesitation] = first.review.hesitations;
  await first.select(hesitation.move, hesitation);
  first.turn(1);
  await first.coachClient.settled();
  const second = await view(events, { place: first.place });
  expect(second.place).toMatchObject({ selected: { hesitated: true, page: 1 }, showsOdds: true });
  expect([second.place, second.page, second.chances]).toEqual([first.place, first.page, first.chances]);
});

test('a restored finding gives way to a player who has moved on', async () => {
  const first = await view();
  await first.select(2);
  const { coachClient } = coachWorker();
  const second = new ReplayViewer(first.recording, coachClient, { place: first.place });
  expect(second.place).toEqual(first.place);
  second.seek(10);
  await coachClient.settled();
  expect([second.frame.time, second.frame.selected]).toEqual([10, null]);
});
