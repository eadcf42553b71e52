import { expect, test } from 'vitest';
import { ENDGAME_FILES } from '../support/endgame-files.js';
import { demine, fileOf, terminal } from './command.js';
import { HAS_TMUX } from './tmux.js';

const solve = async (name, ...words) => (await demine(['solve', '-', ...words], ENDGAME_FILES[name])).stdout;

test('solve lists the guesses of an endgame, each with its exact chance to win', async () => {
  const [text, chinese, json] = await Promise.all([
    solve('solved'),
    solve('solved', '--lang', 'zh'),
    solve('solved', '--json'),
  ]);
  expect(text).toContain('wins 68.7% of the time.\nThat is exact: all 3,990 layouts were searched.');
  expect(text).toMatch(
    /Guess +Risk +Win chance\n(Row \d, column \d +[\d.]+% +[\d.]+%\n){10}--json also lists the other 14/,
  );
  expect(chinese).toContain('已穷举全部 3,990 种布局');
  const { bestMove, endgame } = JSON.parse(json);
  expect(endgame).toMatchObject({
    exact: true,
    complete: true,
    layouts: 3990,
    candidates: { length: 24, 0: bestMove },
  });
  // What it prints reads back as the same position.
  expect((await demine(['solve', '-'], text)).stdout).toBe(text);
});

test('solve says when its guess is an estimate, and --exact goes further', async () => {
  const [estimate, json, exact, tooLarge] = await Promise.all([
    solve('onRequest'),
    solve('onRequest', '--json'),
    demine(['solve', '-', '--exact', '--json'], ENDGAME_FILES.onRequest),
    solve('tooLarge', '--exact'),
  ]);
  expect(estimate).toContain('That choice is an estimate. --exact searches all 17,955 layouts.');
  expect(JSON.parse(json)).toMatchObject({
    bestMove: { winProbability: null },
    endgame: { exact: false, layouts: 17_955, candidates: [] },
  });
  expect(JSON.parse(exact.stdout).endgame).toMatchObject({ exact: true, candidates: { length: 24 } });
  expect(exact.stderr).toBe('');
  expect(tooLarge).toContain(
    'too large to solve exactly: the limits are 50,000 layouts and 200 undecided cells',
  );
});

test('solve says when it found the best guess but had no time to rate them all', async () => {
  const [text, json] = await Promise.all([solve('partlyRated'), solve('partlyRated', '--json')]);
  expect(text).toContain('took too long to rate');
  const { endgame } = JSON.parse(json);
  expect(endgame).toMatchObject({ exact: true, complete: false, layouts: 8778 });
  expect(endgame.candidates.length).toBeLessThan(80);
});

test.runIf(HAS_TMUX)('solve --exact shows its progress, and Ctrl+C cancels it', async () => {
  const shell = terminal();
  shell.run(`demine solve ${fileOf(ENDGAME_FILES.slow)} --exact`);
  await shell.sees(/\[#*-+\] \d+%\. Ctrl\+C cancels/);
  shell.press('C-c');
  await shell.sees(/\$\s*$/);
  shell.run('echo "status $?"');
  expect(await shell.sees('status 130')).not.toContain('Best move');
});

test.runIf(HAS_TMUX)('in a narrow terminal, solve breaks its sentences between words', async () => {
  const shell = terminal({}, { width: 40, height: 60 });
  shell.run(`demine solve ${fileOf(ENDGAME_FILES.onRequest)}`);
  await shell.sees(/That choice is an estimate\. --exact\nsearches all 17,955 layouts\./);
});
