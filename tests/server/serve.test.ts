/** The built `demine serve` as a web server: static files, caching, ports and flags. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { demine, scratch } from '../terminal/command.js';
import { serve } from './server-process.js';

const server = await serve();
afterAll(() => server.stop());

test('serves the game on loopback, under a strict policy, and never from a stale cache', async () => {
  const response = await fetch(server.address);
  expect(server.address).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await response.text()).toMatch(/<html data-hall .*<title>Demine.*<\/html>/s);
  expect(response.headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(response.headers.get('cache-control')).toBe('no-cache');
});

test.each([
  ['element.js', '*', 'cross-origin'],
  [`element/${readdirSync('dist/web/element').find((name) => name.endsWith('.js'))}`, '*', 'cross-origin'],
  ...['', 'sw.js', 'api/health', 'api/element.js', 'element/..%2fsw.js'].map((path) => [
    path,
    null,
    'same-origin',
  ]),
])('only the element is open to other origins: /%s', async (path, ...expected) => {
  const { headers } = await fetch(server.address + path);
  expect([headers.get('access-control-allow-origin'), headers.get('cross-origin-resource-policy')]).toEqual(
    expected,
  );
});

test.each(['', 'manifest.webmanifest'])('/%s is not sent again to a browser that has it', async (path) => {
  const ask = (headers, method = 'GET') => fetch(server.address + path, { headers, method });
  const { headers } = await ask({});
  const [tag, date] = [headers.get('etag'), headers.get('last-modified')];
  for (const method of ['GET', 'HEAD']) {
    for (const condition of [{ 'If-None-Match': tag }, { 'If-Modified-Since': date }]) {
      const again = await ask(condition, method);
      const kept = ['etag', 'cache-control', 'vary'].map(
        (name) => again.headers.get(name) === headers.get(name),
      );
      expect([again.status, await again.text(), kept]).toEqual([304, '', [true, true, true]]);
    }
  }
  for (const stale of [
    { 'If-None-Match': 'W/"another"', 'If-Modified-Since': date },
    { 'If-Modified-Since': new Date(0).toUTCString() },
  ]) {
    expect((await ask(stale)).status).toBe(200);
  }
});

test.each(['/../index.js', '/..%2findex.js', '/%', '/%00', '/assets/gone.js'])(
  '%s is not found',
  async (path) => {
    const [response] = await once(
      get({ host: '127.0.0.1', port: new URL(server.address).port, path }),
      'response',
    );
    response.resume();
    expect([response.statusCode, response.headers['cache-control']]).toEqual([404, 'no-cache']);
  },
);

test('on a busy port it points to the Demine that is there', async () => {
  const result = await demine(['serve', '--port', new URL(server.address).port]);
  expect(result).toEqual({
    status: 0,
    stdout: `Demine is already running at ${server.address}\n`,
    stderr: '',
  });
});

test('on a port that another program holds it names the flag', async () => {
  const other = createServer((_, response) => response.end('{}')).listen(0, '127.0.0.1');
  onTestFinished(() => other.close());
  await once(other, 'listening');
  const result = await demine(['serve', '--port', String(other.address().port)]);
  expect(result).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^demine: .*in use.*--port.*\n$/),
  });
});

test.runIf(process.platform === 'linux')('without a browser it says so and goes on serving', async () => {
  const words = ['dist/cli/main.js', 'serve', '--port', '0', '--open'];
  const child = spawn(process.execPath, words, { env: { PATH: '/nowhere', DEMINE_HOME: scratch() } });
  onTestFinished(() => child.kill());
  const [complaint] = await once(child.stderr, 'data');
  const [, address] = /No browser could be opened. Open (\S+)/.exec(complaint);
  expect((await fetch(address)).status).toBe(200);
});

test.each([
  [['serve', '--port', '70000'], /0 to 65535/],
  [['serve', '--host', ''], /Give an address/],
  [['serve', '--prot', '1'], /unknown option/],
])('%j gets one line and status 2', async (words, cause) => {
  const { status, stderr } = await demine(words);
  expect([status, stderr.split('\n')]).toEqual([2, [expect.stringMatching(cause), '']]);
});
