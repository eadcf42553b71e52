import { WriteStream } from 'node:tty';
import { afterEach, expect, test, vi } from 'vitest';
import { detectDisplay } from './display.js';

afterEach(() => vi.unstubAllGlobals());

function displayIn(env) {
  const stdout = { isTTY: true, getColorDepth: WriteStream.prototype.getColorDepth };
  vi.stubGlobal('process', { ...process, env, stdout });
  return detectDisplay();
}

test.each([
  [{ LC_ALL: 'C', LANG: 'zh_CN.UTF-8' }, true],
  [{ LANG: 'POSIX' }, true],
  [{ LC_CTYPE: 'C', LANG: 'en_GB.UTF-8' }, true],
  [{ LANG: 'de_DE.ISO-8859-1' }, true],
  [{ LC_ALL: 'C.UTF-8' }, false],
  [{ LC_MESSAGES: 'C', LANG: 'en_GB.UTF-8' }, false],
])('with %j, ASCII is %s', (env, ascii) => {
  expect(displayIn(env).ascii).toBe(ascii);
});

test.runIf(process.platform !== 'win32').each([
  [{ TERM: 'alacritty' }, 256],
  [{ TERM: 'foot-extra' }, 256],
  [{ TERM: 'wezterm', CI: 'true' }, 256],
  [{ TERM: 'xterm-kitty' }, 256],
  [{ TERM: 'st-256color' }, 256],
  [{ TERM: 'linux' }, 16],
  [{ TERM: 'alacritty', NO_COLOR: '1' }, 0],
  [{ TERM: 'dumb' }, 0],
])('with %j there are %i colours', (env, colours) => {
  expect(displayIn(env).colours).toBe(colours);
});
