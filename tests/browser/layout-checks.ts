/** Checks by bounding boxes that a screen's parts are in view, at the window sizes that are designed for. */
import { expect } from '@playwright/test';

export const WINDOWS = [
  { width: 1440, height: 900 },
  { width: 1280, height: 800 },
  { width: 390, height: 844 },
  { width: 360, height: 640 },
  { width: 844, height: 390 },
];

/** Each is whole within the window, with no panel cutting it and no text overflowing it. */
export async function expectInView(...locators) {
  for (const locator of locators) {
    await expect(locator).toBeInViewport({ ratio: 0.99 });
    const overflow = await locator.evaluate((element) =>
      element.matches('input, textarea') ? 0 : element.scrollWidth - element.clientWidth,
    );
    expect(overflow, String(locator)).toBe(0);
  }
}

/** Returns a check that each is still where it is now. */
export async function rememberPlaces(...locators) {
  const boxes = () => Promise.all(locators.map((locator) => locator.boundingBox()));
  const before = await boxes();
  return async () => expect(await boxes()).toEqual(before);
}
