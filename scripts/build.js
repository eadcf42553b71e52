// Builds dist/, after installing whatever the lock file names and node_modules lacks.
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { isInstalled, isSupportedNode, NODE_VERSIONS } from './requirements.js';
import { ROOT, run, runTool } from './run.js';

/**
 * @param {string} path
 * @returns {any}
 */
function readJson(path) {
  return existsSync(ROOT + path) ? JSON.parse(readFileSync(ROOT + path, 'utf8')) : null;
}

if (!isSupportedNode(process.versions.node)) {
  console.error(`Demine needs Node ${NODE_VERSIONS}, and this is ${process.versions.node}.`);
  process.exit(2);
}

if (
  !isInstalled(readJson('package-lock.json').packages, (path) => readJson(`${path}/package.json`)?.version)
) {
  console.error('Installing what Demine needs…');
  // A global install from git runs this without the dev dependencies, and passes its own flags down.
  const local = ['--global=false', '--location=project', '--prefix', '.', '--dry-run=false'];
  run(
    'npm',
    ['ci', '--include=dev', '--include=optional', '--ignore-scripts', '--no-audit', '--no-fund', ...local],
    {
      stdio: [0, 2, 2],
    },
  );
}
runTool('typescript/bin/tsc', ['-p', 'tsconfig.library.json']);
for (const config of [
  ['vite.library.config.ts'],
  ['vite.config.ts'],
  ['vite.cli.config.ts'],
  ['vite.cli.config.ts', '--mode', 'workers'],
]) {
  const env = { ...process.env, NODE_ENV: 'production' };
  runTool('vite/bin/vite.js', ['build', '--config', ...config, '--logLevel', 'warn'], { env });
}
chmodSync(`${ROOT}dist/cli/main.js`, 0o755);
