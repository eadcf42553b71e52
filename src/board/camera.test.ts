import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Camera, SMALLEST_CELL } from './camera.js';

const screen = (width, height, ratio = 1) => ({
  width,
  height,
  pixelRatio: ratio,
  portrait: height > width,
  margin: 8,
  maxCellSize: 60,
});

test('a cell that is revealed is in view, on whole device pixels, and a point in it maps back to it', () => {
  const side = fc.integer({ min: 1, max: 1000 });
  const length = fc.integer({ min: 200, max: 2000 });
  const ratio = fc.constantFrom(1, 1.25, 2, 2.625);
  const zoom = fc.double({ min: 0.1, max: 10, noNaN: true });
  fc.assert(
    fc.property(
      side,
      side,
      length,
      length,
      ratio,
      zoom,
      fc.nat(),
      (width, height, across, down, ratio, zoom, pick) => {
        const camera = new Camera({ width, height }, screen(across, down, ratio));
        const cell = pick % (width * height);
        camera.zoom(zoom);
        camera.reveal([cell]);
        const { x, y } = camera.cornerOf(cell);
        expect(
          Math.min(x, y, across - x - camera.cellSize, down - y - camera.cellSize),
        ).toBeGreaterThanOrEqual(0);
        expect(x * ratio).toBeCloseTo(Math.round(x * ratio), 5);
        const point = camera.toBoard({ x: x + 1, y: y + 1 });
        expect(Math.floor(point.y) * width + Math.floor(point.x)).toBe(cell);
        const { from, to } = camera.inView();
        expect(to.column - from.column).toBeLessThanOrEqual(across / (SMALLEST_CELL - 1) + 2);
      },
    ),
    { numRuns: 500 },
  );
});

test('turning the phone turns a wide board, and keeps the zoom and the place', () => {
  const camera = new Camera({ width: 30, height: 16 }, screen(390, 700));
  expect([camera.columns, camera.rows]).toEqual([16, 30]);
  camera.zoom(3);
  camera.pan(-60, 90);
  const { position, cellSize } = camera;
  camera.fit(screen(600, 390));
  expect([camera.columns, camera.cellSize]).toEqual([30, cellSize]);
  expect(camera.position.x).toBeCloseTo(position.x, 1);
  expect(camera.position.y).toBeCloseTo(position.y, 1);
});

const EXPERT = { width: 30, height: 16 };
const boxOf = ({ left, top, cellSize }) => ({ left, top, cellSize });
const cellsOf = ({ width, height }) => [...Array(width * height).keys()];

test('cells keep their size and place through any crops, and each can still be reached', () => {
  const zoom = fc.constantFrom(1, 1.5, 3);
  const crops = fc.array(fc.integer({ min: 150, max: 800 }), { minLength: 1 });
  fc.assert(
    fc.property(zoom, crops, fc.nat(479), (zoom, heights, cell) => {
      const camera = new Camera(EXPERT, screen(360, 500));
      camera.zoom(zoom);
      camera.pan(0, -1000);
      const before = boxOf(camera);
      for (const height of heights) camera.crop(screen(360, height));
      camera.pan(0, 0);
      expect([boxOf(camera), camera.turned]).toEqual([before, true]);
      camera.reveal([cell]);
      expect([camera.showsAllOf(cell), camera.cellSize]).toEqual([true, before.cellSize]);
    }),
  );
});

test('a panel above or to the left moves the viewport, and not the cells', () => {
  const camera = new Camera(EXPERT, screen(1200, 700));
  const { left, top, cellSize } = camera;
  camera.crop(screen(1100, 680), { x: 100, y: 20 });
  expect(boxOf(camera)).toEqual({ left: left - 100, top: top - 20, cellSize });
});

test('a board that is wholly in view cannot be dragged, and a cut one only until its edge shows', () => {
  const camera = new Camera({ width: 9, height: 9 }, screen(390, 700));
  const before = boxOf(camera);
  camera.pan(50, -50);
  expect(boxOf(camera)).toEqual(before);
  camera.crop(screen(390, 450));
  camera.pan(0, -1000);
  expect(camera.top + camera.height).toBe(450 - 8);
});

test('a board that takes no moves stays, slides or shrinks to remain whole, unless it is zoomed', () => {
  const camera = new Camera({ width: 9, height: 9 }, screen(390, 700));
  const before = boxOf(camera);
  const cropTo = (height) => camera.crop({ ...screen(390, height), keepWhole: true });
  cropTo(600);
  expect(boxOf(camera)).toEqual(before);
  cropTo(450);
  expect(boxOf(camera)).toEqual({ ...before, top: 450 - 8 - camera.height });
  cropTo(106);
  expect([camera.cellSize, cellsOf(camera.board).every((cell) => camera.showsAllOf(cell))]).toEqual([
    10,
    true,
  ]);
  camera.zoom(4);
  const zoomed = boxOf(camera);
  cropTo(100);
  expect(boxOf(camera)).toEqual(zoomed);
});

test('cells are revealed together if they fit, and otherwise the first is', () => {
  const camera = new Camera(EXPERT, screen(400, 300));
  camera.zoom(3);
  camera.reveal([12, 3]);
  expect([camera.showsAllOf(12), camera.showsAllOf(3)]).toEqual([true, true]);
  camera.reveal([479, 0]);
  expect([camera.showsAllOf(479), camera.showsAllOf(0)]).toEqual([true, false]);
});
