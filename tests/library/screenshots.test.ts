/** Checks real screenshots of other programs against the positions that they show. */
import { describe, expect, test } from 'vitest';
import { labelsIn, outcomeOf, pixelsOf, readOrNull } from '../../bench/vision/labelled-pictures.js';
import { referenceFolder } from '../support/reference-data.js';

const FOLDER = referenceFolder('screenshots');

describe.skipIf(!FOLDER)('the sample screenshots', () => {
  test.each(FOLDER ? labelsIn(FOLDER) : [])('$file is read exactly, or rightly refused', async (label) => {
    const read = readOrNull(await pixelsOf(FOLDER, label));
    expect(['exact', 'rightly refused']).toContain(outcomeOf(label, read));
  });
});
