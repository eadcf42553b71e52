/** Writes the files of `src/solver/fitted/`. `npm run format` tidies them. */
import { writeFileSync } from 'node:fs';
import { WEIGHT_UNIT } from '../../src/solver/evaluation/network.js';

function write(name: string, task: string, source: string): void {
  const path = `src/solver/fitted/${name}.ts`;
  writeFileSync(
    path,
    `// Written by \`npm run tune -- ${task}\`.\nexport const ${name.toUpperCase()}${source};\n`,
  );
  console.log(`Wrote ${path}`);
}

export function writeWeights(weights: Float64Array): void {
  const words = Array.from(
    weights,
    (weight, at) => `${at % 20 === 0 ? '\n' : ' '}${Math.round(weight * WEIGHT_UNIT)}`,
  );
  write('weights', 'train', ` = \`${words.join('')}\n\``);
}

export function writeBlend(blend: readonly number[]): void {
  write(
    'blend',
    'blend',
    `: readonly number[] = [${blend.map((weight) => Number(weight.toFixed(5))).join(', ')}]`,
  );
}

export function writeOpenings(book: readonly [opening: string, cell: number][]): void {
  write(
    'openings',
    'book',
    `: Readonly<Record<string, number>> = ${JSON.stringify(Object.fromEntries(book), null, 2)}`,
  );
}
