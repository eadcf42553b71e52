import { expect, test } from 'vitest';
import { clientOf, networkOf, parseProxies } from './client-address.js';
import { RequestLimits } from './rate-limits.js';

const pupils = Array.from({ length: 60 }, (_, at) => ({ network: 'school', secret: `pupil ${at}` }));

test('a class that joins, restarts four times a second and wins all at once is never refused, even beside a runaway', () => {
  const limits = new RequestLimits();
  const waits = pupils.map((pupil) => limits.admit(pupil, true, 0));
  let runaway = 0;
  for (let now = 0; now < 120_000; now += 250) {
    for (let tries = 0; tries < 100; tries++) {
      if (limits.admit({ network: 'school', secret: 'runaway' }, false, now) === 0) runaway++;
    }
    for (const pupil of pupils) {
      waits.push(limits.admit(pupil, false, now));
      if (now % 30_000 === 0) limits.charge(pupil, 200_000, now);
    }
  }
  expect(Math.max(...waits)).toBe(0);
  expect(runaway).toBe(200 + 20 * 120 - 5);
});

test.each([
  ['requests', false, 3000],
  ['names', true, 300],
])(
  'an address runs out of %s whatever secrets it uses, others do not, and waiting helps',
  (_, naming, most) => {
    const limits = new RequestLimits();
    const waits = Array.from({ length: 4000 }, (_, at) =>
      limits.admit({ network: 'a', secret: `${at}` }, naming, 0),
    );
    expect(waits.filter((wait) => wait === 0)).toHaveLength(most);
    expect(limits.admit({ network: 'b' }, naming, 0)).toBe(0);
    expect(limits.admit({ network: 'a' }, naming, waits.at(-1) + 1)).toBe(0);
  },
);

test('large bodies count for more', () => {
  const limits = new RequestLimits();
  limits.charge(pupils[0], 4 * 2 ** 20, 0);
  expect(limits.admit(pupils[0], false, 0)).toBeGreaterThan(2000);
});

test.each([
  ['', '127.0.0.1', '192.0.2.1', '127.0.0.1'],
  ['127.0.0.1', '::ffff:127.0.0.1', '192.0.2.1', '192.0.2.1'],
  ['127.0.0.1', '192.0.2.9', '192.0.2.1', '192.0.2.9'],
  ['127.0.0.1', '127.0.0.1', '192.0.2.66, 192.0.2.1', '192.0.2.1'],
  ['127.0.0.1， 10.0.0.0/8', '127.0.0.1', '192.0.2.66,192.0.2.1:5000, 10.2.3.4', '192.0.2.1'],
  ['[::1]', '::1', '[2001:DB8:0::1]:443', '2001:db8::1'],
  ['127.0.0.1', '127.0.0.1', '192.0.2.66, nonsense', '127.0.0.1'],
  ['127.0.0.1', '127.0.0.1', undefined, '127.0.0.1'],
  ['127.0.0.1', '', '192.0.2.1', 'unknown'],
])('trusting %j, a request from %j forwarded for %j is from %s', (trusted, peer, header, client) => {
  expect(clientOf(peer, header, parseProxies(trusted))).toBe(client);
});

test('IPv6 addresses count by their first half', () => {
  const networks = ['2001:db8::1', '2001:db8::a:b:c:d', '2001:db8:0:1::1', '192.0.2.1'].map(networkOf);
  expect(networks).toEqual(['2001:db8:0:0', '2001:db8:0:0', '2001:db8:0:1', '192.0.2.1']);
});
