/** Starts WebKitGTK on a virtual display, and sends it W3C WebDriver commands. Playwright cannot drive this build. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { freePort } from '../support/free-port.js';
import { poll } from '../support/poll.js';

export async function startWebKit(programs, home) {
  // Xvfb picks a free display, and prints its number once it is ready.
  const display = spawn(programs.display, [
    '-displayfd',
    '1',
    '-screen',
    '0',
    '1280x900x24',
    '-nolisten',
    'tcp',
  ]);
  const [number] = await once(display.stdout, 'data');
  const port = await freePort();
  const driver = spawn(programs.driver, ['--host=127.0.0.1', `--port=${port}`], {
    env: { ...process.env, DISPLAY: `:${Number(number)}`, HOME: home, LANG: 'C.UTF-8' },
    stdio: 'ignore',
  });

  let address = `http://127.0.0.1:${port}`;
  const send = async (method, path, body?) => {
    const response = await fetch(address + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  const stop = async () => {
    await send('DELETE', '').catch(() => {});
    driver.kill();
    display.kill();
  };
  try {
    await poll(
      () => send('GET', '/status').catch(() => undefined),
      () => 'WebKitWebDriver did not start.',
    );
    const { sessionId } = await send('POST', '/session', { capabilities: {} });
    address += `/session/${sessionId}`;
  } catch (error) {
    await stop();
    throw error;
  }

  /** Runs a function in the page, and returns what it resolves to. */
  const evaluate = (run, ...args) =>
    send('POST', '/execute/sync', { script: `return (${run})(...arguments)`, args });
  const find = (selector) =>
    poll(
      async () => (await send('POST', '/elements', { using: 'css selector', value: selector }))[0],
      () => `Nothing in the page matches ${selector}.`,
    );
  return {
    evaluate,
    find,
    stop,
    goto: (url) => send('POST', '/url', { url }),
    reload: () => send('POST', '/refresh', {}),
    back: () => send('POST', '/back', {}),
    screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),
    async click(selector, button = 0) {
      const actions = [
        { type: 'pointerMove', origin: await find(selector), x: 0, y: 0 },
        { type: 'pointerDown', button },
        { type: 'pointerUp', button },
      ];
      await send('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
  };
}
