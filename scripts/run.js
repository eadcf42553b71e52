/** Runs other programs for the scripts, from the root of the checkout. */
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** @type {import('node:child_process').StdioOptions} */
export const CAPTURE_OUTPUT = ['inherit', 'pipe', 'inherit'];

/**
 * Runs a program to its end, and throws if it fails. With `stdio: CAPTURE_OUTPUT` it returns the standard output.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {string}
 */
export function run(program, args, options = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32' && program === 'npm';
  const { status, error, stdout } = spawnSync(program, args, {
    cwd: ROOT,
    stdio: 'inherit',
    shell,
    ...options,
  });
  if (status !== 0)
    throw new Error(`${[program, ...args].join(' ')} failed: ${error?.message ?? `status ${status}`}`);
  return String(stdout ?? '');
}

/**
 * Runs a script from an installed package.
 * @param {string} path The script's path under node_modules.
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {string}
 */
export function runTool(path, args, options) {
  return run(process.execPath, [`${ROOT}node_modules/${path}`, ...args], options);
}
