/**
 * A retry hides a race, and a fixed sleep is too short on a busy machine and too long on any other. A test waits for a
 * condition instead, or moves a clock that it has passed in.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const FORBIDDEN = [
  ['a retry', /\bretr(y|ies)\s*:|--retr(y|ies)\b|\.toPass\(/],
  ['a sleep', /\b(waitForTimeout|sleep|Atomics\.wait|scheduler\.wait)\(|\bsleep \d|timers\/promises/],
  ['a timer with a delay', /\bset(Timeout|Interval)\((?!\w+\))/],
  ['a delay between inputs', /[{,]\s*(delay|slowMo)\s*[:,}]/],
];

/** These pause between two looks at a condition, replace a timer, or hold the examples below. */
const EXEMPT = [
  'tests/support/poll.ts',
  'tests/terminal/command-clock.preload.js',
  'tests/project/no-retries-or-sleeps.test.ts',
];

const faultsIn = (code) => FORBIDDEN.filter(([, pattern]) => pattern.test(code)).map(([fault]) => fault);

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .map((path) => `${folder}/${path.replaceAll('\\', '/')}`)
    .filter((path) => pattern.test(path));

test('no test retries or sleeps', () => {
  const files = [
    ...filesIn('tests', /\.[jt]s$/),
    ...filesIn('src', /\.(test|contract)\.tsx?$/),
    ...['package.json', 'playwright.config.ts', 'vitest.config.ts'],
  ];
  expect(files).toEqual(expect.arrayContaining(EXEMPT));
  const faults = files
    .filter((path) => !EXEMPT.includes(path))
    .flatMap((path) => faultsIn(readFileSync(path, 'utf8')).map((fault) => `${path} has ${fault}`));
  expect(faults).toEqual([]);
});

test.each([
  'test.describe.configure({ retries: 2 })',
  "test('name', { retry: 2 }, run)",
  'await expect(attempt).toPass()',
  'await page.waitForTimeout(200)',
  "import { setTimeout as pause } from 'node:timers/promises'",
  'await new Promise((resolve) => setTimeout(resolve, 30))',
  'await page.mouse.click(x, y, { delay })',
])('it would catch %s', (code) => {
  expect(faultsIn(code)).toHaveLength(1);
});
