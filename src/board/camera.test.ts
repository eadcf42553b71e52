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
        camera.reveal(cell);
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
  camera.resize(screen(600, 390));
  expect([camera.columns, camera.cellSize]).toEqual([30, cellSize]);
  expect(camera.position.x).toBeCloseTo(position.x, 1);
  expect(camera.position.y).toBeCloseTo(position.y, 1);
});

test('a board that still fits stays put when the result takes room below it', () => {
  const camera = new Camera({ width: 9, height: 9 }, screen(390, 700));
  const { top } = camera;
  camera.resize(screen(390, 600), { keepTop: true });
  expect(camera.top).toBe(top);
});
