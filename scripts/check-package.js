/**
 * Installs the package outside the checkout: from a tarball, from git, and globally. It checks that the installed
 * command serves the game, and that a TypeScript program compiles and runs against the library. It also checks
 * that a bundler takes only what a program imports.
 */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { CAPTURE_OUTPUT, ROOT, run, runTool } from './run.js';

const PROGRAM = `
import { createGame, DemineError, hint, type Position, review } from 'demine';
import 'demine/element';
import { readScreenshot } from 'demine/screenshot';

const game = createGame('expert', { seed: 1 });
game.open(0);
const position: Position = game.position();
if (position.cells[0] !== 0 || !(DemineError.prototype instanceof Error)) throw new Error('Wrong result');

const sentences: string[] = hint(position, { language: 'zh' }).map(({ text }) => text);
const judgement: string = review(game.clone().toReplay()).moves[0].judgement;
if (sentences.length === 0 || judgement !== 'first') throw new Error('Wrong review');

try {
  const rows: string[] = readScreenshot({ width: 1, height: 1, data: new Uint8Array(4) }).rows;
  throw new Error(\`One pixel was read as \${rows}\`);
} catch (error) {
  if (!(error instanceof DemineError && error.code === 'no-board')) throw error;
}

// @ts-expect-error: this compiles only if the package's types are missing
export const misuse = () => game.open('0');
`;

const QUIET = ['--no-audit', '--no-fund', '--loglevel=error'];

/** Each is a sign of a part that `analyse` does not need, with the export that does need it. */
const UNNEEDED = [
  { part: 'a reader', sign: /RawVF_Version/i, neededBy: 'inspect' },
  { part: 'an encoding table', sign: /gb18030/i, neededBy: 'inspect' },
  { part: 'the English messages', sign: /is certainly safe/, neededBy: 'hint' },
  { part: 'the Chinese messages', sign: /\p{Script=Han}/u, neededBy: 'hint' },
];

const MAX_ANALYSE_BYTES = 12_000;

/**
 * Bundles a page's program that imports one name, and returns its code and the files that it came from.
 * @param {string} root
 * @param {string} name
 */
async function bundle(
  root,
  name,
  program = `import { ${name} } from 'demine';\nglobalThis.${name} = ${name};`,
) {
  const input = join(root, `${name}.js`);
  writeFileSync(input, program);
  const built = await build({
    root,
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input } },
  });
  assert.ok('output' in built);
  const [{ code, moduleIds }] = built.output;
  return { code, sources: moduleIds.filter((id) => id.includes('node_modules')) };
}

/** @param {string} folder */
async function checkBundling(folder) {
  const { code, sources } = await bundle(folder, 'analyse');
  for (const { part, sign, neededBy } of UNNEEDED) {
    assert.match((await bundle(folder, neededBy)).code, sign, `${sign} is no longer a sign of ${part}`);
    assert.ok(!sign.test(code), `a bundle of analyse holds ${part}`);
  }
  assert.deepEqual(
    sources.map((path) => path.replace(/.*node_modules./, '')),
    ['demine/dist/parts/analysis.js'],
  );
  const { length } = gzipSync(code);
  assert.ok(length < MAX_ANALYSE_BYTES, `a bundle of analyse takes ${length} bytes`);
  // An import that names nothing is dropped, unless package.json says that the file has side effects.
  assert.match((await bundle(folder, 'element', "import 'demine/element';")).code, /customElements/);
  console.log(`A bundle of analyse alone takes ${length} bytes, gzipped.`);
}

/** @param {string} command */
async function checkServing(command) {
  const server = spawn(command, ['serve', '--port', '0'], {
    cwd: tmpdir(),
    env: { ...process.env, DEMINE_HOME: join(scratch, 'home') },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [firstOutput] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    const [address] = /http\S+/.exec(String(firstOutput)) ?? assert.fail(`${command} printed no address`);
    const page = await (await fetch(address)).text();
    const files = [...page.matchAll(/(?:src|href)="([^"]+)"/g)].map((match) => match[1]);
    assert.ok(
      files.some((file) => file.endsWith('.js')),
      'the page has no script',
    );
    for (const file of [...files, 'sw.js', 'api/health'])
      assert.equal((await fetch(new URL(file, address))).status, 200, file);
  } finally {
    server.kill();
  }
}

/**
 * @param {string} folder
 * @param {string} source
 */
async function checkInstall(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module", "private": true }');
  writeFileSync(join(folder, 'program.ts'), PROGRAM);
  run('npm', ['install', ...QUIET, source], { cwd: folder });
  runTool('typescript/bin/tsc', ['--strict', '--module', 'nodenext', 'program.ts'], { cwd: folder });
  run(process.execPath, ['program.js'], { cwd: folder });
  await checkServing(join(folder, 'node_modules/.bin/demine'));
  console.log(`${source} installs, serves the game and imports with its types.`);
}

const scratch = mkdtempSync(join(tmpdir(), 'demine-package-'));
try {
  const packed = run('npm', ['pack', '--silent', '--pack-destination', scratch], { stdio: CAPTURE_OUTPUT });
  const tarball = join(scratch, packed.trim().split('\n').at(-1) ?? '');
  runTool('publint/src/cli.js', ['run', tarball, '--strict']);
  await checkInstall(join(scratch, 'from-tarball'), tarball);
  await checkBundling(join(scratch, 'from-tarball'));
  const repository = `git+${pathToFileURL(ROOT)}`.replace(/\/$/, '');
  await checkInstall(join(scratch, 'from-git'), repository);
  run('npm', ['install', ...QUIET, '--global', '--prefix', join(scratch, 'global'), repository], {
    cwd: scratch,
  });
  await checkServing(join(scratch, 'global/bin/demine'));
  console.log(`${repository} installs globally, and serves the game.`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
