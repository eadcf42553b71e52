import { linkSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeLink, parseLink } from '../../src/formats/native/link.js';
import { openInput } from '../../src/formats/open.js';
import { drawn } from '../support/boards.js';
import { outcomeOf } from '../support/generators/random-games.js';
import { demine, fileOf, scratch, stored, terminal } from './command.js';
import { HAS_TMUX } from './tmux.js';

const REPLAY = 'tests/frozen/replay-1.demine';
const BOARD = {
  kind: 'board',
  ...drawn('.*..', '....'),
  start: 3,
  mode: 'no-guess',
  grade: 'single',
  rules: { flagLimit: true },
};
const LINK = `https://example.org/demine/#${makeLink(BOARD)}`;

const opened = (path) => openInput(readFileSync(path), { name: path });
const linksIn = (text) => text.match(/^http:\/\/127\.0\.0\.1:3016\/#\w+$/gm).map(parseLink);

test('convert goes by the extension, and says what is lost', async () => {
  const folder = scratch();
  const [rawvf, abf] = [join(folder, 'game.RAWVF'), join(folder, 'board.abf')];
  expect(await demine(['convert', REPLAY, rawvf])).toEqual({
    status: 0,
    stdout: '',
    stderr: expect.stringMatching(/^Not kept: the mode; the house rules; the moves that were undone; .*\n$/),
  });
  expect(outcomeOf(opened(rawvf).recording)).toEqual(outcomeOf(opened(REPLAY).recording));
  expect((await demine(['convert', rawvf, abf, '--lang', 'zh'])).stderr).toBe(
    '未保留：操作过程；玩家名字；日期；起始格。\n',
  );
  expect([...readFileSync(abf)]).toEqual([5, 3, 0, 3, 0, 0, 4, 0, 2, 2]);
  expect(readdirSync(folder)).toHaveLength(2);
});

test('convert makes links and takes them, also through pipes', async () => {
  const made = await demine(['convert', '-', '--to', 'link'], '# start 1,4\n.*..\n....\n');
  expect(made.stderr).toBe('');
  expect(linksIn(made.stdout)).toMatchObject([{ layout: BOARD.layout, start: 3 }]);
  const moved = await demine(['convert', LINK, '--to', 'link', '--address', 'https://example.com#old']);
  expect(moved.stdout).toBe(`https://example.com/#${makeLink(BOARD)}\n`);
  expect((await demine(['convert', LINK, '-', '--to', 'layout'])).stdout).toBe(
    '# start 1,4 size 4x2\n.*..\n....\n',
  );
});

test('convert replaces a file only with --force, and never its input', async () => {
  const folder = scratch();
  const [input, twin, output] = ['in.demine', 'twin.demine', 'out.layout'].map((name) => join(folder, name));
  writeFileSync(input, readFileSync(REPLAY));
  linkSync(input, twin);
  writeFileSync(output, 'mine');
  for (const [words, message] of [
    [[input, output], /there already/],
    [[input, input, '--force'], /the file to be converted/],
    [[input, twin, '--force'], /the file to be converted/],
    [[fileOf('nonsense'), output, '--force'], /not a replay/],
    [[LINK, output, '--force', '--to', 'rawvf'], /^demine: the link: .*no moves/],
    [[LINK.slice(0, -3), output, '--force'], /cut short/],
    [[input, join(folder, 'out.avf')], /Say what to write/],
    [[input, join(folder, 'none', 'out.mbf')], /no such file or folder/],
    [[input, '--to', 'link', '--address', 'example.org'], /whole address/],
  ]) {
    const { status, stderr } = await demine(['convert', ...words]);
    expect([status, stderr.split('\n').length]).toEqual([2, 2]);
    expect(stderr).toMatch(message);
  }
  expect(readdirSync(folder)).toHaveLength(3);
  expect([readFileSync(input), readFileSync(output, 'utf8')]).toEqual([readFileSync(REPLAY), 'mine']);
  await demine(['convert', input, output, '--force']);
  expect(opened(output).start).toBe(5);
});

test.each([[[LINK]], [['play', `<${LINK}>.`]], [['--layout', makeLink(BOARD)]]])(
  '%j plays the board on its own terms, for no record, and shares it',
  async (words) => {
    const DEMINE_HOME = scratch();
    const { stdout } = await demine(words, '1 4\n2 2\n2 1\n1 1\nshare\n', { DEMINE_HOME });
    expect(stdout).toMatch(/No-guess - Flag limit.*The o marks.*shared board/is);
    const [board, replay] = linksIn(stdout);
    expect(board).toMatchObject(BOARD);
    expect(outcomeOf(replay.recording).result).toBe('won');
    expect((await stored(DEMINE_HOME)).summaries).toMatchObject([
      { result: 'won', unranked: ['custom', 'house-rules', 'shared'] },
    ]);
  },
);

test('a replay works as --layout, and a position does not', async () => {
  const replay = 'Width: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\n0.00 lc (40 8)\n0.00 lr (40 8)\n';
  expect((await demine(['--layout', fileOf(replay), '--ascii'])).stdout).toContain('| # | # | o |');
  expect(await demine(['--layout', fileOf('2x1x1\n1H\n')])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/position/),
  });
});

test('sharing a game before its end counts as a hint', async () => {
  const DEMINE_HOME = scratch();
  const { stdout } = await demine(['expert'], 'share\n5 5\nshare\ngive up\n', { DEMINE_HOME });
  expect(stdout).toMatch(/has not begun.*shared before its end is not ranked/s);
  expect(linksIn(stdout)).toMatchObject([{ kind: 'board', start: 124, mode: 'no-guess' }]);
  expect((await stored(DEMINE_HOME)).summaries).toMatchObject([{ unranked: ['assisted'] }]);
});

test.skipIf(!HAS_TMUX)('the full screen prints the link on leaving', async () => {
  const tty = terminal();
  tty.run(`demine '${LINK}'`);
  await tty.sees('safe start');
  tty.press('m', 'Up', 'Up', 'Up', 'Up', 'Up');
  await tty.sees('> Exit and print a link');
  tty.press('Enter');
  expect(linksIn(await tty.sees(/is not ranked.*\$ *\n/s))).toMatchObject([BOARD]);
});
