import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a program to its end, and throws if it fails. Gives its output if `options` ask for a pipe.
 * @param {string} program
 * @param {string[]} words
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {string}
 */
export function run(program, words, options = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32' && program === 'npm';
  const { status, error, stdout } = spawnSync(program, words, {
    cwd: ROOT,
    stdio: 'inherit',
    shell,
    ...options,
  });
  if (status !== 0)
    throw new Error(`${[program, ...words].join(' ')} failed: ${error?.message ?? `status ${status}`}`);
  return String(stdout ?? '');
}

/**
 * Runs a script from an installed package.
 * @param {string} path Under node_modules.
 * @param {string[]} words
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {string}
 */
export function runTool(path, words, options) {
  return run(process.execPath, [`${ROOT}node_modules/${path}`, ...words], options);
}
