import { expect, onTestFinished, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { layoutOf } from '../engine/layout.js';
import { Playback } from '../replay/playback.js';
import { createBoard } from './board.js';
import { PALETTES } from './drawing/palette.js';

const SIZE = { width: 4, height: 3, mines: 2 };
const CELL = 40;
/** The board is centred in a host that is this much larger on each side. */
const MARGIN = 20;
const UNTOUCHED = '#### #### ####';

const KEYS = {
  ...{ up: ['ArrowUp'], down: ['ArrowDown'], left: ['ArrowLeft'], right: ['ArrowRight'] },
  ...{ open: [' '], mark: ['f'], chord: ['c'], zoomIn: ['+'], zoomOut: ['-'] },
};

const signOf = (look) => '012345678#F?!*X'[look];

/** Puts a board with a game of its own on the page, which has no style sheet. */
function addGame({ mines, inShadowRoot }) {
  const host = document.body.appendChild(document.createElement('div'));
  host.dataset.testid = inShadowRoot ? 'shadow' : 'light';
  host.style.cssText = `width: ${4 * CELL + 2 * MARGIN}px; height: ${3 * CELL + 2 * MARGIN}px`;
  // A closed root is the hardest case: an event that has left it keeps no trace of its target.
  const root = inShadowRoot ? host.attachShadow({ mode: 'closed' }) : host;
  const element = root.appendChild(document.createElement('div'));
  element.style.height = '100%';

  const playback = new Playback({ board: SIZE, rules: {}, layout: layoutOf(SIZE, mines), events: [] });
  const inputs = [];
  const play = (input) => {
    inputs.push(input);
    board.redraw(playback.apply({ ...input, time: 0 }).changed);
  };
  const board = createBoard(element, {
    size: SIZE,
    lookOf: (cell) => playback.game.looks[cell],
    theme: 'light',
    maxCellSize: CELL,
    labels: { board: 'Minefield', cell: (_, look) => signOf(look) },
    keys: KEYS,
    holdTime: 300,
    onMove: play,
    onMouse: play,
  });
  onTestFinished(() => {
    board.destroy();
    host.remove();
  });

  const cells = () => [...root.querySelectorAll('[role=gridcell]')];
  const labelsIn = (row) => [...row.children].map((cell) => cell.ariaLabel).join('');
  return {
    ...{ host, root, board, inputs, cells, game: playback.game },
    picture: () => [...root.querySelectorAll('[role=row]')].map(labelsIn).join(' '),
    focusedCell: () => cells().indexOf(element.getRootNode().activeElement),
  };
}

const centreOf = (cell) => ({
  x: MARGIN + ((cell % 4) + 0.5) * CELL,
  y: MARGIN + ((cell >> 2) + 0.5) * CELL,
});
const click = ({ host }, cell, button = 'left') =>
  userEvent.click(host, { position: centreOf(cell), button });

function addTwoGames() {
  return {
    light: addGame({ mines: [1, 10], inShadowRoot: false }),
    shadow: addGame({ mines: [3, 4], inShadowRoot: true }),
  };
}

test('two boards are each played by keyboard, and neither takes the other’s keys or focus', async () => {
  const { light, shadow } = addTwoGames();
  await userEvent.keyboard('{ArrowDown} f');
  expect([light.focusedCell(), shadow.focusedCell()]).toEqual([-1, -1]);

  await userEvent.keyboard('{Tab}{Control>}{Home}{/Control} {ArrowRight}f');
  expect([light.picture(), shadow.picture()]).toEqual(['1F## #### ####', UNTOUCHED]);
  expect([light.focusedCell(), shadow.focusedCell()]).toEqual([1, -1]);

  await userEvent.keyboard('{Tab}{Control>}{End}{/Control} {Home} {ArrowUp}f{ArrowRight}c{ArrowUp}');
  await userEvent.keyboard('{End}f');
  expect([light.picture(), shadow.picture()]).toEqual(['1F## #### ####', '111F F111 1100']);
  expect([light.focusedCell(), shadow.focusedCell(), shadow.game.status]).toEqual([-1, 3, 'won']);

  const shadowInputs = shadow.inputs.length;
  await userEvent.keyboard(
    '{Shift>}{Tab}{/Shift}{ArrowLeft}c{ArrowDown}c{ArrowRight}{ArrowRight}{ArrowDown} ',
  );
  expect([light.picture(), light.game.status]).toEqual(['1F## 12## 01!#', 'lost']);
  expect([light.focusedCell(), shadow.focusedCell(), shadow.inputs.length]).toEqual([10, -1, shadowInputs]);
});

test('two boards are each played by mouse, and a click on one leaves the other’s focus alone', async () => {
  const { light, shadow } = addTwoGames();
  await click(light, 0);
  await click(light, 1, 'right');
  light.board.focus();
  await click(shadow, 0);
  await click(shadow, 4, 'right');
  expect([light.picture(), shadow.picture()]).toEqual(['1F## #### ####', '1### F### ####']);
  expect([light.focusedCell(), shadow.focusedCell()]).toEqual([6, -1]);
});

test('a drag belongs to the board on which it began', async () => {
  const { light, shadow } = addTwoGames();
  const drag = (from, to) =>
    userEvent.dragAndDrop(from.host, to.host, { sourcePosition: centreOf(0), targetPosition: centreOf(5) });

  await drag(shadow, light);
  expect(shadow.inputs.at(-1)).toEqual({ kind: 'lr', x: 64, y: 48 });
  expect(light.inputs.filter(({ x, y }) => x === 24 && y === 24)).toEqual([]);
  expect([light.picture(), shadow.picture()]).toEqual([UNTOUCHED, UNTOUCHED]);

  await drag(shadow, shadow);
  expect([light.picture(), shadow.picture()]).toEqual([UNTOUCHED, '#### #1## ####']);
});

test('the board in the shadow root is laid out and drawn', async () => {
  const { shadow } = addTwoGames();
  await click(shadow, 0);
  await new Promise(requestAnimationFrame);
  const host = shadow.host.getBoundingClientRect();
  const { x, y, width, height } = shadow.cells()[5].getBoundingClientRect();
  expect([x - host.x, y - host.y, width, height]).toEqual([MARGIN + CELL, MARGIN + CELL, CELL, CELL]);

  const canvas = shadow.root.querySelector('canvas');
  expect(canvas.getBoundingClientRect().toJSON()).toEqual(host.toJSON());
  const colourOf = (cell) => {
    const { x, y } = centreOf(cell);
    const [red, green, blue] = canvas.getContext('2d').getImageData(x - CELL / 3, y, 1, 1).data;
    return `#${((red << 16) | (green << 8) | blue).toString(16)}`;
  };
  expect([colourOf(0), colourOf(1)]).toEqual([PALETTES.light.open, PALETTES.light.covered]);
});

test('small cells that are drawn all at once look the same as when drawn one by one', async () => {
  const host = document.body.appendChild(document.createElement('div'));
  host.style.cssText = 'width: 301px; height: 203px';
  const size = { width: 40, height: 40 };
  const labels = { board: 'Minefield', cell: () => '' };
  const config = { size, lookOf: (cell) => cell % 17, theme: 'light', maxCellSize: 14, labels, keys: KEYS };
  const board = createBoard(host, config);
  onTestFinished(() => {
    board.destroy();
    host.remove();
  });
  const pixels = () => host.querySelector('canvas').getContext('2d').getImageData(0, 0, 301, 203).data;
  const allAtOnce = pixels();
  board.redraw([...Array(40 * 40).keys()]);
  await new Promise(requestAnimationFrame);
  expect(new Set(allAtOnce).size).toBeGreaterThan(100);
  expect(pixels().filter((byte, at) => byte !== allAtOnce[at]).length).toBe(0);
});
