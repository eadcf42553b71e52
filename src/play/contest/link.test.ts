import { expect, test } from 'vitest';
import { isLoopback } from '../address.js';
import { makeContestCode, makeContestLink, parseContestCode, parseContestLink } from './link.js';

const id = 'k7m2qx9b';

test.each([
  ['http://10.0.0.5:3016/#/compete/k7m2qx9b', 'http://10.0.0.5:3016/'],
  ['10.0.0.5:3016/#/compete/K7M2QX9B', 'http://10.0.0.5:3016/'],
  ['10.0.0.5:3016#/compete/k7m2qx9b/projector', 'http://10.0.0.5:3016/'],
  ['https://club.example/mines/index.html?from=chat#/compete/k7m2qx9b', 'https://club.example/mines/'],
  ['Join here: <http://[fd00::1]:3016/#/compete/k7m2qx9b>.', 'http://[fd00::1]:3016/'],
  ['比赛链接：http://club:3016/#/compete/k7m2qx9b。', 'http://club:3016/'],
  ['快来http://club:3016/#/compete/k7m2qx9b吧', 'http://club:3016/'],
  ['link:http://club:3016/#/compete/k7m2qx9b', 'http://club:3016/'],
  ['http://club:3016/%23/compete/k7m2qx9b\r\n', 'http://club:3016/'],
])('the link in %j is found', (text, address) => {
  expect(parseContestLink(text)).toEqual({ address, id });
  expect(parseContestCode(text)).toBe(id);
});

test.each(['http://club:3016/', 'http://club:3016/#/compete', '#/compete/k7m2qx9b', 'a'.repeat(100_000)])(
  'text without a link gives none (%#)',
  (text) => expect(parseContestLink(text)).toBeNull(),
);

test.each(['k7m2qx9b', ' K7M2 QX9B ', 'k7m2-qx9b.', 'Ｋ７Ｍ２　ＱＸ９Ｂ', makeContestCode(id)])(
  'the code %j is read',
  (text) => expect(parseContestCode(text)).toBe(id),
);

test.each(['', ' - ', '比赛', 'a+b'])('%j is no code', (text) => expect(parseContestCode(text)).toBeNull());

test('a link that is made is read back', () => {
  const address = 'https://club.example/mines/';
  expect(parseContestLink(makeContestLink(address, id))).toEqual({ address, id });
});

test('only addresses that lead to the same machine are loopback', () => {
  const local = [
    'localhost',
    'game.localhost',
    '127.0.0.1',
    '127.1.2.3',
    '[::1]',
    '::1',
    '::ffff:127.0.0.1',
    '0.0.0.0',
  ];
  const others = [
    '192.168.1.5',
    '10.127.0.1',
    'localhost.example',
    'mylocalhost',
    '[fd00::1]',
    '127.example',
  ];
  expect([...local, ...others].filter(isLoopback)).toEqual(local);
});
