import { expect, test } from 'vitest';
import { networkAddresses } from './network-addresses.js';

const v4 = (address, internal = false) => ({ address, family: 'IPv4', internal });

const LAPTOP = {
  lo: [v4('127.0.0.1', true), { address: '::1', family: 'IPv6', internal: true }],
  docker0: [v4('172.17.0.1')],
  eth0: [v4('169.254.3.4')],
  'vEthernet (WSL)': [v4('172.20.0.1')],
  wlan0: [{ address: 'fe80::1', family: 'IPv6', internal: false }, v4('192.168.1.20')],
  utun3: [v4('10.8.0.2')],
  br0: [v4('10.0.0.7')],
};

test.each(['0.0.0.0', '::'])(
  'on %s, real networks come before virtual ones, and loopback is left out',
  (host) => {
    expect(networkAddresses(host, 3016, () => LAPTOP)).toEqual([
      'http://192.168.1.20:3016/',
      'http://10.0.0.7:3016/',
      'http://172.17.0.1:3016/',
      'http://169.254.3.4:3016/',
      'http://172.20.0.1:3016/',
      'http://10.8.0.2:3016/',
    ]);
  },
);

test.each([
  ['127.0.0.1', []],
  ['127.8.9.10', []],
  ['localhost', []],
  ['::1', []],
  ['::ffff:127.0.0.1', []],
  ['10.0.0.7', ['http://10.0.0.7:80/']],
  ['2001:db8::7', ['http://[2001:db8::7]:80/']],
])('a server on %s alone is reached at %j', (host, addresses) => {
  expect(networkAddresses(host, 80, () => LAPTOP)).toEqual(addresses);
});

test('there is no address without a network, or on a system that will not list its interfaces', () => {
  const forbidden = () => {
    throw new Error('uv_interface_addresses returned Unknown system error 13');
  };
  for (const list of [() => ({ lo: LAPTOP.lo }), forbidden])
    expect(networkAddresses('0.0.0.0', 3016, list)).toEqual([]);
});
