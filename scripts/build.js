/** Builds the library, the web game, the element and the command into dist/. It first installs any packages that are missing. */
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

/**
 * @param {string} config
 * @param {string[]} flags
 */
function buildWithVite(config, ...flags) {
  const env = { ...process.env, NODE_ENV: 'production' };
  runTool('vite/bin/vite.js', ['build', '--config', config, ...flags, '--logLevel', 'warn'], { env });
}

if (!isSupportedNode(process.versions.node)) {
  console.error(`Demine needs Node ${NODE_VERSIONS}, and this is ${process.versions.node}.`);
  process.exit(2);
}

const { packages } = readJson('package-lock.json');
if (!isInstalled(packages, (path) => readJson(`${path}/package.json`)?.version)) {
  console.error('Installing what Demine needs…');
  // A global install from git runs this script without the dev dependencies, and npm would inherit its flags.
  const here = ['--global=false', '--location=project', '--prefix', '.', '--dry-run=false'];
  const flags = ['--include=dev', '--include=optional', '--ignore-scripts', '--no-audit', '--no-fund'];
  run('npm', ['ci', ...flags, ...here], { stdio: ['inherit', process.stderr, 'inherit'] });
}

runTool('typescript/bin/tsc', ['-p', 'tsconfig.library.json']);
buildWithVite('vite.library.config.ts');
buildWithVite('vite.config.ts');
// This follows the web game, which empties their folder and has no need of the element when it is offline.
buildWithVite('vite.element.config.ts');
runTool('typescript/bin/tsc', ['-p', 'tsconfig.element.json']);
buildWithVite('vite.cli.config.ts');
buildWithVite('vite.cli.config.ts', '--mode', 'workers');
chmodSync(`${ROOT}dist/cli/main.js`, 0o755);
