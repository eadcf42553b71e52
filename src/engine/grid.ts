import type { Size } from './board.js';

const [LEFT, RIGHT, TOP, BOTTOM] = [1, 2, 4, 8];

/** Finds the neighbours of cells, which are numbered row by row from 0. Its memory does not grow with the board. */
export class Grid {
  readonly cellCount: number;
  readonly #width: number;
  /** The offsets to a cell's neighbours, for each combination of edges that the cell can lie on. */
  readonly #steps: number[][] = [];

  constructor({ width, height }: Size) {
    this.cellCount = width * height;
    this.#width = width;
    for (let edges = 0; edges < 16; edges++) {
      const steps = [];
      for (let down = edges & TOP ? 0 : -1; down <= (edges & BOTTOM ? 0 : 1); down++) {
        for (let across = edges & LEFT ? 0 : -1; across <= (edges & RIGHT ? 0 : 1); across++) {
          if (down !== 0 || across !== 0) steps.push(down * width + across);
        }
      }
      this.#steps.push(steps);
    }
  }

  /** The offsets from a cell to its neighbours. It allocates nothing, so hot loops use it. */
  steps(cell: number): readonly number[] {
    const width = this.#width;
    const column = cell % width;
    const edges =
      (column === 0 ? LEFT : 0) |
      (column === width - 1 ? RIGHT : 0) |
      (cell < width ? TOP : 0) |
      (cell >= this.cellCount - width ? BOTTOM : 0);
    return this.#steps[edges];
  }

  neighbours(cell: number): number[] {
    return this.steps(cell).map((step) => cell + step);
  }
}
