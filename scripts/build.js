// Builds dist/, after installing whatever the lock file names and node_modules lacks.
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { ROOT, run, runTool } from './run.js';

/**
 * @param {string} path
 * @returns {any}
 */
function readJson(path) {
  return existsSync(ROOT + path) ? JSON.parse(readFileSync(ROOT + path, 'utf8')) : null;
}

/** @returns {boolean} */
function isInstalled() {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const packages = readJson('package-lock.json').packages;
  return Object.entries(packages).every(
    ([path, { version, optional }]) =>
      !path || optional || readJson(`${path}/package.json`)?.version === version,
  );
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Demine needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(2);
}

if (!isInstalled()) {
  console.error('Installing what Demine needs…');
  // A global install from git runs this without the dev dependencies, and passes its own flags down.
  const local = ['--global=false', '--location=project', '--prefix', '.', '--dry-run=false'];
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', ...local], {
    stdio: [0, 2, 2],
  });
}
runTool('typescript/bin/tsc', ['-p', 'tsconfig.library.json']);
for (const config of [
  ['vite.config.ts'],
  ['vite.cli.config.ts'],
  ['vite.cli.config.ts', '--mode', 'workers'],
]) {
  const env = { ...process.env, NODE_ENV: 'production' };
  runTool('vite/bin/vite.js', ['build', '--config', ...config, '--logLevel', 'warn'], { env });
}
chmodSync(`${ROOT}dist/cli/main.js`, 0o755);
