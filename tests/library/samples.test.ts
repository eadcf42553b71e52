/** Checks real replays and boards of other programs against their known values, which `expected.json` lists. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openInput } from '../../src/formats/open.js';
import { factsOf, inspectOpened } from '../../src/library/inspection.js';
import { referenceFolder } from '../support/reference-data.js';

const FOLDER = referenceFolder('replays');
const samples = FOLDER ? Object.entries(JSON.parse(readFileSync(`${FOLDER}/expected.json`, 'utf8'))) : [];

describe.skipIf(!FOLDER)('the sample files', () => {
  // A position does not hold its `trueLayout`.
  test.each(samples)('%s has its known values', (file, { disputed = {}, trueLayout: _, ...agreed }) => {
    const settled = Object.entries(disputed).map(([key, { byFormatsMd }]) => [key, byFormatsMd]);
    const facts = factsOf(inspectOpened(file, openInput(readFileSync(`${FOLDER}/${file}`), { name: file })));
    expect(facts).toMatchObject({ ...agreed, ...Object.fromEntries(settled) });
  });

  test('are told apart under any extension', () => {
    for (const [file] of samples) {
      const bytes = readFileSync(`${FOLDER}/${file}`);
      const { format } = openInput(bytes, { name: file });
      for (const extension of ['', 'avf', 'rmv', 'mvf', 'evf', 'evfs', 'rawvf', 'mbf', 'mine'])
        expect(openInput(bytes, { name: `game.${extension}` }).format, `${file} as ${extension}`).toBe(
          format,
        );
    }
  });
});
