import { expect, test } from 'vitest';
import { REPORT_EVERY_MS } from '../../play/contest/attempt.js';
import { POLL_MS } from '../../play/contest/feed.js';
import { CONTEST_LIMITS } from '../../protocol/contests.js';
import { RequestLimits } from './rate-limits.js';

const pupils = Array.from({ length: 60 }, (_, at) => ({ network: 'school', secret: `pupil ${at}` }));

test('a class that joins, restarts four times a second and wins all at once is never refused, even beside a runaway', () => {
  let now = 0;
  const limits = new RequestLimits(() => now);
  const waits = pupils.map((pupil) => limits.admit({ ...pupil, traffic: 'naming' }));
  let runaway = 0;
  for (; now < 120_000; now += 250) {
    for (let request = 0; request < 100; request++) {
      if (limits.admit({ network: 'school', secret: 'runaway' }) === 0) runaway++;
    }
    for (const pupil of pupils) {
      waits.push(limits.admit(pupil));
      if (now % 30_000 === 0) limits.chargeBytes(pupil, 200_000);
    }
  }
  expect(Math.max(...waits)).toBe(0);
  expect(runaway).toBe(200 + 20 * 120 - 5);
});

test('a full contest at one address is never refused, though every player watches all the standings', () => {
  let now = 0;
  const limits = new RequestLimits(() => now);
  const players = Array.from({ length: CONTEST_LIMITS.players }, (_, at) => ({
    network: 'school',
    secret: `${at}`,
  }));
  let refused = 0;
  const everyone = (traffic, bytes) => {
    for (const player of players) {
      if (limits.admit({ ...player, traffic }) > 0) refused++;
      limits.chargeBytes({ ...player, traffic }, bytes);
    }
  };
  everyone('naming', 100);
  everyone(undefined, 100);
  for (; now < 600_000; now += 10) {
    // These are about the sizes of 250 lines of ten boards with the longest names, and of an Expert game's moves and result.
    if (now % POLL_MS < 10) everyone('live', 55_000);
    if (now % REPORT_EVERY_MS < 10) everyone('live', 12_000);
    if (now % 60_000 === 0) for (const bytes of [100_000, 600]) everyone(undefined, bytes);
  }
  expect(refused).toBe(0);
});

test.each([
  ['requests', {}, 3000],
  ['names', { traffic: 'naming' }, 300],
  // Waits are rounded to whole milliseconds, which at this rate lets one more through.
  ['live requests', { traffic: 'live' }, 15_001],
  ['new contests', { traffic: 'organising' }, 300],
])(
  'an address runs out of %s whatever secrets it uses, others do not, and waiting helps',
  (_, options, most) => {
    let now = 0;
    const limits = new RequestLimits(() => now);
    const waits = Array.from({ length: 16_000 }, (_, at) =>
      limits.admit({ network: 'a', secret: `${at}`, ...options }),
    );
    expect(waits.filter((wait) => wait === 0)).toHaveLength(most);
    expect(limits.admit({ network: 'b', ...options })).toBe(0);
    now = waits.at(-1) + 1;
    expect(limits.admit({ network: 'a', ...options })).toBe(0);
  },
);

test('large bodies count for more', () => {
  const limits = new RequestLimits(() => 0);
  limits.chargeBytes(pupils[0], 4 * 2 ** 20);
  expect(limits.admit(pupils[0])).toBeGreaterThan(2000);
});
