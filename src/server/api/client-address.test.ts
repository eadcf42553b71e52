import { expect, test } from 'vitest';
import { clientOf, networkOf, parseProxies } from './client-address.js';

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
