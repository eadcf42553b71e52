import { readFileSync, renameSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { deal, explain } from '../../src/index.js';
import { demine, fileOf } from './command.js';

const json = async (words, input) =>
  (await demine([...words, '--json'], input)).stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function moduleOf(source) {
  const path = fileOf(source);
  renameSync(path, `${path}.mjs`);
  return `${path}.mjs`;
}

test('solve prints the odds, a wrong flag and the best move', async () => {
  expect((await demine(['solve', '-', '--mines', '2'], '1 2 1\n. F .\n')).stdout).toContain(
    `      1   2   3
  +------------
1 |   1   2   1
2 |   *   S   *

S is proven safe (1), * a proven mine (2), and a percentage the chance of a mine.
Row 2, column 2 has a flag, but is safe.
Best move: row 2, column 2, which is safe.
Perfect play from here wins 100% of the time.
`,
  );
  expect(await json(['solve', fileOf('3x1x1\nH1H\n')])).toMatchObject([
    {
      mineProbability: [0.5, 0, 0.5],
      safe: [],
      mines: [],
      exact: true,
      proof: null,
      bestMove: { row: 1, winProbability: 0.5 },
    },
  ]);
  expect(await json(['solve', fileOf('2x1x1\n1F\n')])).toMatchObject([{ mines: [1], bestMove: null }]);
});

test('solve proves the move that it gives, in words and as steps', async () => {
  const grid = '. . . .\n1 1 . .\n';
  const solve = async (...words) => (await demine(['solve', '-', '--mines', '2', ...words], grid)).stdout;
  const [english, chinese, steps] = await Promise.all([solve(), solve('--lang', 'zh'), solve('--json')]);
  expect(english).toMatch(
    /Best move: row \d, column 3.*Proof:.*│ {2}B {2}B {2}A .*│ {2}1x 1y A .*1-1 pattern/s,
  );
  expect(english).toContain('  B: row 1, columns 1, 2\n  A: row 1, column 3; row 2, column 3\n');
  expect(chinese).toMatch(/推理：.*1-1 定式.* {2}B：第 1 行第 1、2 列/s);
  const { proof, bestMove } = JSON.parse(steps);
  expect(proof).toEqual(
    explain({ width: 4, height: 2, mines: 2, cells: [-1, -1, -1, -1, 1, 1, -1, -1] }).steps,
  );
  expect(proof.at(-1).safe).toContain(bestMove.cell);
});

test('generate deals what the library deals, and its text is played from the marked start', async () => {
  const words = ['generate', '12x7/14', '--no-guess', '--logic', 'pair', '--seed', '5', '--start', '2,3'];
  const [first, second] = await json([...words, '--count', '2']);
  expect(first).toMatchObject({ width: 12, height: 7, mines: 14, start: 14, grade: 'pair' });
  const mines = [...first.layout.join('')].flatMap((sign, cell) => (sign === '*' ? [cell] : []));
  expect(mines).toEqual(deal('12x7/14', 14, { mode: 'no-guess', logic: 'pair', seed: 5 }));
  expect(second.layout).not.toEqual(first.layout);
  expect((await demine(['--ascii', '--layout', fileOf((await demine(words)).stdout)])).stdout).toContain(
    '2 | # | # | o |',
  );
});

test('the typed game says what cannot be dealt, and offers an ordinary board', async () => {
  const { stdout } = await demine(['3x3/2', '--mode', 'no-guess'], '2 2\ny\n');
  expect(stdout).toMatch(/No no-guess board was found.*3x3\/2 - Modern.*│ 2 │/s);
});

test('generate --bbbv deals only that range, the same for a seed, and says what it cannot deal', async () => {
  const words = ['generate', 'beginner', '--logic', 'pair', '--seed', '5', '--count', '2', '--bbbv'];
  const [layouts, again] = await Promise.all([json([...words, '40-54']), json([...words, '４０ ～ ５４'])]);
  expect(again).toEqual(layouts);
  const [{ bbbv }] = await json(['inspect', fileOf(layouts[1].layout.join('\n'))]);
  expect(bbbv).toBeGreaterThanOrEqual(40);
  expect(await demine([...words, '100+'])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/cannot be more than 71\. It is usually \d+-\d+/),
  });
});

test('play takes a 3BV range, and a Spread limit that fits the board', async () => {
  const [ranged, spread] = await Promise.all([
    demine(['beginner', '--bbbv', '70-71'], '5 5\nn\n'),
    demine(['9x9/55', '--rules', 'spread'], '5 5\n'),
  ]);
  expect(ranged.stdout).toMatch(/3BV 70-71.*No no-guess layout with a 3BV of 70-71 was found/s);
  expect([spread.status, spread.stdout]).toEqual([0, expect.stringContaining('Spread')]);
});

test('bench gives the same games on any number of threads, and others with another seed', async () => {
  const run = async (...words) => (await json(['bench', 'intermediate', '--games', '300', ...words]))[0];
  const [one, three, other] = [
    await run('--threads', '1'),
    await run('--threads', '3'),
    await run('--seed', '2'),
  ];
  expect([three.wins, three.fingerprint]).toEqual([one.wins, one.fingerprint]);
  expect(other.fingerprint).not.toBe(one.fingerprint);
  expect(one.winRate).toBeGreaterThan(0.7);
});

test('bench takes up a run that was cut off anywhere, and leaves any other file alone', async () => {
  const words = ['bench', 'beginner', '--games', '400', '--effort', 'max', '--resume'];
  const run = async (file, ...more) => {
    const [{ wins, fingerprint }] = await json([...words, file, ...more]);
    return { wins, fingerprint };
  };
  const file = fileOf('');
  const whole = await run(file);
  const text = readFileSync(file, 'utf8');
  const cut = fileOf(`\ufeff${text.slice(0, text.length / 2).replaceAll('\n', '\r\n')}`);
  expect([await run(cut, '--threads', '3'), await run(cut), await run(file)]).toEqual([whole, whole, whole]);
  expect(readFileSync(file, 'utf8')).toBe(text);

  for (const other of [[file, '--seed', '2'], [fileOf('notes')]]) {
    const before = readFileSync(other[0], 'utf8');
    const { status, stderr } = await demine([...words, ...other]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/is not from a run with/)]);
    expect(readFileSync(other[0], 'utf8')).toBe(before);
  }
});

test('bench does not take up the run of a different solver', async () => {
  const words = ['bench', 'beginner', '--games', '400', '--resume'];
  const file = fileOf('');
  await demine([...words, file, '--effort', 'fast']);
  const posing = readFileSync(file, 'utf8').replace('"fast"', '"normal"').split('\n').slice(0, 20).join('\n');
  const other = fileOf(posing);
  expect(await demine([...words, other])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/a different solver, which won \d+ of \d+ games/),
  });
  expect(readFileSync(other, 'utf8')).toBe(posing);
});

test('bench takes up a file of version 1', async () => {
  const words = ['bench', 'beginner', '--games', '200', '--effort', 'fast'];
  const frozen = readFileSync('tests/frozen/bench-1.jsonl', 'utf8');
  const file = fileOf(frozen);
  const [[resumed], [whole]] = [await json([...words, '--resume', file]), await json(words)];
  expect([resumed.wins, resumed.fingerprint]).toEqual([whole.wins, whole.fingerprint]);
  expect(readFileSync(file, 'utf8').slice(frozen.length)).not.toContain('"first":0,');
});

test('bench compares another bot, which sees only the position, on the same boards', async () => {
  const compare = async (source) =>
    (await json(['bench', 'beginner', '--games', '200', '--bot', moduleOf(source)]))[0];
  const same = await compare(`export { createBot as default } from '${pathToFileURL('dist/index.js')}';`);
  expect(same.bot).toMatchObject({
    fingerprint: same.fingerprint,
    difference: { mean: 0, interval: [0, 0] },
  });
  const naive = await compare(`export default () => (position) => {
    console.log('chatter');
    if (Object.keys(position).join() !== 'width,height,mines,cells') throw new Error('It saw more.');
    return [position.cells.indexOf(-1)];
  };`);
  expect(naive.bot.difference.interval[1]).toBeLessThan(-0.7);
});

test.each([
  [() => ['solve', fileOf('3x1x1\n2HH')], /the 2 at row 1, column 1/],
  [() => ['generate', '3x3/2', '--no-guess'], /No no-guess layout of 3x3\/2/],
  [() => ['generate', 'expert', '--start', '17,1'], /row from 1 to 16/],
  [() => ['expert', '--mode', 'no-guess', '--rules', 'spread'], /excludes/],
  [() => ['expert', '--mode', 'classic', '--logic', 'deep'], /--logic is for/],
  [() => ['quiz', '6x9'], /3x3, 6x6 and 9x9/],
  [() => ['bench', '--games', '0'], /whole number from 1/],
])('a mistake gets one line and status 2 (%#)', async (words, cause) => {
  const { status, stdout, stderr } = await demine(words());
  expect([status, stdout, stderr.split('\n')]).toEqual([2, '', [expect.stringMatching(cause), '']]);
});
