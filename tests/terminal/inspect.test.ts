import { mkdirSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { avf, bytesOf, evf, evfs, GAME, mbf, rmv } from '../support/replay-files.js';
import { demine, fileOf, scratch } from './command.js';

const objects = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

function folderOf(files) {
  const folder = scratch();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

test('--json gives a line for each file, standard input too', async () => {
  const position = fileOf('3x2x1\n01F\n01H\n');
  const { stdout, stderr, status } = await demine(['inspect', '-', position, '--json'], avf());
  expect([status, stderr]).toEqual([0, '']);
  expect(objects(stdout)).toMatchObject([
    {
      file: '-',
      player: 'Ada',
      layout: GAME.rows,
      start: [3, 0],
      won: true,
      timeMs: 1500,
      bbbv: 3,
      path: 90.4,
    },
    { file: position, kind: 'position', mines: 1, openCells: 4, flags: 1 },
  ]);
});

test('one file is shown with every figure explained, in either language', async () => {
  const file = fileOf(rmv());
  expect((await demine(['inspect', file])).stdout).toMatch(/^Result +Won\n\nTime +1\.500 {2}Seconds from/m);
  expect((await demine(['inspect', file, '--lang', 'zh'])).stdout).toMatch(/^正确率 +100% {2}有效点击/m);
});

test('a folder is gone through to the end, whatever is in it', async () => {
  const folder = folderOf({
    'a.avf': avf().subarray(0, 99),
    'b/huge.rmv': '',
    'b/series.evfs': evfs(evf(), evf({ player: 'Bo' })),
    'c.mbf': mbf(),
    'notes.txt': 'Practise more',
    '.hidden.avf': 'x',
  });
  truncateSync(join(folder, 'b/huge.rmv'), 2 ** 26);
  symlinkSync(folder, join(folder, 'b/loop'));
  const { stdout, stderr, status } = await demine(['inspect', folder]);
  expect(stdout.replaceAll(`${folder}/`, '')).toBe(
    [
      'Board      Result          Time      3BV  3BV/s   IOE  Clicks  Player        File',
      '5x3/2      Won            1.500        3   2.00  0.75       4  Ada           b/series.evfs/game 1',
      '5x3/2      Won            1.500        3   2.00  0.75       4  Bo            b/series.evfs/game 2',
      '5x3/2      Layout                      3                                     c.mbf\n',
    ].join('\n'),
  );
  expect(stderr.replaceAll(`${folder}/`, '').replace(/Reading file [2-5].*\n/g, '')).toBe(
    [
      'Reading file 1 of 5',
      'demine: a.avf: The AVF file is damaged: it is cut short.',
      'demine: b/huge.rmv is over the limit of 32 MB.',
      'Passed over 1 file with no replay or board: notes.txt',
      'Read 3 files. Could not read 2.\n',
    ].join('\n'),
  );
  expect(status).toBe(2);
});

test.runIf(process.platform === 'linux')('a file whose name is in GBK is found', async () => {
  const folder = scratch();
  writeFileSync(bytesOf(folder, '/', 0xcd, 0xe6, '.avf'), avf());
  expect(objects((await demine(['inspect', folder, '--json'])).stdout)[0].file).toBe(`${folder}/玩.avf`);
});

test('a mistake gets one line', async () => {
  for (const [words, message] of [
    [['missing.avf'], /^demine: Cannot read missing.avf: no such file or folder.\n$/],
    [[scratch()], /^demine: There is no replay or board in .*\n$/],
    [[fileOf(rmv({ mode: 11 })), '--lang', 'zh'], /^demine: .*模式 11.*\n$/],
  ]) {
    expect(await demine(['inspect', ...words])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  }
});

test('--csv keeps names as text', async () => {
  const players = ['玩家甲', '=1+1', '@a,"b"', 'a;-2\r\nb'];
  const { stdout } = await demine(['inspect', ...players.map((player) => fileOf(rmv({ player }))), '--csv']);
  const [head, ...rows] = stdout.trimEnd().split('\r\n');
  expect(head).toMatch(/^\uFEFFfile,kind,format,version,player,date,/);
  const cells = rows.map((row) => /,rmv,2,(.*),2023-/.exec(row)[1]);
  expect(cells).toEqual(['玩家甲', "'=1+1", `"'@a,""b"""`, `"a;'-2  b"`]);
});

test("a file's text never reaches the terminal as control characters", async () => {
  const player = 'a\x1b[2J\x9b\u202e\x7fb';
  const folder = folderOf({ 'a.rmv': rmv({ player }), [`${player}.rmv`]: 'x', 'c.mine': '1x1x0\n\x1b\x1b' });
  for (const words of [[`${folder}/a.rmv`], [folder], [folder, '--csv'], [folder, '--json']]) {
    const { stdout, stderr } = await demine(['inspect', ...words]);
    expect(stdout).toContain('[2J');
    expect((stdout + stderr).replace(/\r?\n/g, '')).not.toMatch(/[\p{Cc}\u202e]/u);
    if (words[1] === '--json') expect(objects(stdout)[0].player).toBe(player);
  }
});
