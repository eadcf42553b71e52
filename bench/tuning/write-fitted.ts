/** Writes the source files that hold the solver's fitted data. `npm run format` then tidies them. */
import { writeFileSync } from 'node:fs';
import { WEIGHT_SCALE } from '../../src/solver/evaluation/network.js';

/** @internal Exported for the tests. */
export const FITTED_FOLDER = 'src/solver/evaluation/fitted';

function write(name: string, comment: string, declaration: string): void {
  const path = `${FITTED_FOLDER}/${name}.ts`;
  writeFileSync(path, `/** ${comment} */\nexport const ${declaration};\n`);
  console.log(`Wrote ${path}`);
}

export function writeWeights(weights: Float64Array): void {
  const comment =
    "The network's weights, laid out as `network.ts` describes. Written by `npm run tune -- train`.";
  const words = [...weights].map((weight, at) => (at % 20 ? ' ' : '\n') + Math.round(weight * WEIGHT_SCALE));
  write('weights', comment, `WEIGHTS = \`${words.join('')}\n\``);
}

export function writeBlend(blend: readonly number[]): void {
  const comment = 'The weight of each term in `rank-guesses.ts`. Written by `npm run tune -- blend`.';
  const list = blend.map((weight) => Number(weight.toFixed(5))).join(', ');
  write('blend', comment, `BLEND: readonly number[] = [${list}]`);
}

export function writeOpenings(book: readonly [key: string, cell: number][]): void {
  const comment = 'The cell to guess, by the keys of `opening-book.ts`. Written by `npm run tune -- book`.';
  const entries = JSON.stringify(Object.fromEntries(book), null, 2);
  write('openings', comment, `OPENINGS: Readonly<Record<string, number>> = ${entries}`);
}
