import { describe, expect, test } from 'vitest';
import { PALETTES } from './palette.js';

/** The contrast ratio of WCAG 2. */
function contrast(...colours) {
  const [dark, light] = colours
    .map((colour) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
        const level = Number.parseInt(colour.slice(1 + at * 2, 3 + at * 2), 16) / 255;
        return sum + weight * (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
      }, 0.05),
    )
    .sort((a, b) => a - b);
  return light / dark;
}

describe.each(Object.entries(PALETTES))('%s', (_, palette) => {
  test('every number and mark can be read', () => {
    for (const colour of [...palette.clues, palette.dim])
      expect(contrast(colour, palette.open), colour).toBeGreaterThan(4.5);
    expect(contrast(palette.mark, palette.covered)).toBeGreaterThan(4.5);
    expect(contrast(palette.pole, palette.flagged)).toBeGreaterThan(4.5);
    expect(contrast(palette.mine, palette.shown)).toBeGreaterThan(4.5);
    expect(contrast(palette.cross, palette.shown)).toBeGreaterThan(3);
  });

  test('a covered cell stands out from an open one, by its colour or its bevel', () => {
    expect(contrast(palette.bevel?.dark ?? palette.covered, palette.open)).toBeGreaterThan(3);
  });
});
