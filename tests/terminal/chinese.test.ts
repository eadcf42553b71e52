/** The built command gives its help and the details of every kind of mistake in Chinese. */
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openStore } from '../../src/storage/local/open.js';
import { englishIn } from '../support/english.js';
import { demine, fileOf, scratch } from './command.js';

const CHINESE = { LANG: 'zh_CN.UTF-8' };
const REPLAY = 'tests/frozen/replay-1.demine';

async function homeWithLanguage(language) {
  const home = scratch();
  const store = openStore(home);
  await store.writeSettings({ language });
  store.close();
  return home;
}

describe('the language', () => {
  test.each([
    ['zh', 'zh_CN.UTF-8', 'auto', []],
    ['zh', 'en_GB.UTF-8', 'zh', []],
    ['en', 'zh_CN.UTF-8', 'en', []],
    ['zh', 'C', 'en', ['--lang', 'zh']],
    ['en', 'zh_CN.UTF-8', 'zh', ['--lang=en']],
    ['en', 'zh_CN.GBK', 'auto', []],
  ])('is %s under %s, with the setting %s and %j', async (language, LANG, setting, flags) => {
    const env = { LANG, DEMINE_HOME: await homeWithLanguage(setting) };
    const help = await demine([...flags, 'solve', '--help'], '', env);
    const mistake = await demine(['solve', '--nonsense', '-', ...flags], '', env);
    const result = await demine(['solve', ...flags, '-', '--mines', '1'], '1 .', env);
    expect([help.status, mistake.status, result.status]).toEqual([0, 2, 0]);
    expect(help.stdout).toContain('demine solve [');
    for (const text of [help.stdout, mistake.stderr, result.stdout])
      expect(/\p{Script=Han}/u.test(text), text).toBe(language === 'zh');
  });

  test('is found without creating a data folder, and in spite of a damaged one', async () => {
    const env = { ...CHINESE, DEMINE_HOME: scratch() };
    expect((await demine(['help', 'hall'], '', env)).stdout).toMatch(/^用法：demine hall/);
    expect(readdirSync(env.DEMINE_HOME)).toEqual([]);
    writeFileSync(join(env.DEMINE_HOME, 'demine.db'), 'not a database, though long enough to be one');
    expect((await demine(['hall'], '', env)).stderr).toMatch(/^用法：demine hall/);
    expect((await demine(['records'], '', env)).stderr).toMatch(/^demine: 无法保存.*已损坏/);
  });
});

function hall() {
  const path = join(scratch(), 'hall.db');
  copyFileSync('tests/frozen/hall-1.db', path);
  return path;
}

const replayWith = (changes) => {
  const replay = JSON.parse(readFileSync(REPLAY, 'utf8'));
  return JSON.stringify({ ...replay, recording: { ...replay.recording, ...changes } });
};

function bot(source) {
  const path = join(scratch(), 'bot.mjs');
  writeFileSync(path, source);
  return path;
}

/** Each row is a command line, what its error must say, and its standard input. A function makes a file. */
test.each([
  [['hall', 'gmes'], '“gmes”这个命令。你要用的是不是 games？'],
  [['--plian'], '“--plian”这个选项。你要用的是不是 --plain？'],
  [['quiz', "--it's"], "没有“--it's”这个选项。\n"],
  [['solve'], '缺少参数 <输入>'],
  [['solve', 'a', 'b', 'c'], 'solve 最多接受 1 个参数，却收到了 3 个'],
  [['serve', '8080'], 'serve 不接受参数'],
  [['bench', '--games'], '--games 后面需要一个值'],
  [['bench', '--threads', '0'], '--threads 的值“0”无效。须为 1 到 256'],
  [['--mode', 'hard'], '“hard”无效。可选的值有 no-guess、modern、classic'],
  [['--lang', 'fr'], 'en 和 zh'],
  [['inspect', '-', '--csv', '--json'], '--csv 不能与 --json'],
  [['records', '--week'], '--week 需要与 --server'],
  [['--rules', 'spread=many'], '1 到 8 的整数，不能是 many'],
  [['--rules', 'cascade,no-flood'], '“连锁翻开”和“逐格翻开”'],
  [['play', 'daily', '--seed', '1'], '每日一局对所有人都一样'],
  [['daily', 'master'], '每日一局只有 beginner'],
  [['generate', 'beginner', '--bbbv', 'many'], '--bbbv 的值“many”无效。请输入范围'],
  [['generate', 'beginner', '--bbbv', '100+'], '3BV 不可能超过 71'],
  [['huge'], '“huge”不是棋盘'],
  [['9x9/81'], '雷数须为 0 到 80 的整数，不能是 81'],
  [['9x9/60', '--rules', 'spread=1'], '上限为 1 时布不下 9x9/60'],
  [['generate', '9x9/10', '--start', '10,1'], '行须在 1 到 9 之间'],
  [['generate', '2x2/2', '--no-guess'], '没能生成 2x2/2 的无猜雷图'],
  [['solve', '-'], '标准输入：第 2 行第 3 格是“z”', '1 1 1\n. . z'],
  [['solve', '-'], '第 2 行有 2 格，而其他行有 3 格', '111\n..\n...\n'],
  [['solve', '-'], '标明有 3 行，实际只有 1 行', '3x3x1\n1HH\n'],
  [['solve', '-', '--mines', '1'], '第 1 行第 1 列的 3 无法满足', '3 .'],
  [['solve', 'no-such-file'], '无法读取“no-such-file”：文件或文件夹不存在'],
  [['--layout', () => fileOf('# start 1,1\n*.\n..\n')], '起始格（第 1 行第 1 列）'],
  [['review', readFileSync('tests/frozen/replay-1.link', 'utf8').slice(0, 40)], '链接：链接不完整'],
  [['review', '-'], '缺少字段 mode', replayWith({ mode: undefined })],
  [
    ['review', '-'],
    '字段 board 有误。宽度须为 1 到 1000',
    replayWith({ board: { width: 0, height: 1, mines: 0 } }),
  ],
  [['inspect', '-'], '第 2 个事件无法读取', replayWith({ events: '0 open 0;1 dance;' })],
  [['review', REPLAY, '--move', '999'], '没有第 999 步'],
  [['review'], '你还没有在这里玩过'],
  [['convert', REPLAY, 'no-such-folder/a.mbf'], '无法写入“no-such-folder/a.mbf”'],
  [['convert', '-', '--to', 'mbf'], '最多 255 格，存不下 256x1', `*${'.'.repeat(255)}\n`],
  [['records', '--import', '-'], '这不是 Demine 导出的历史文件', 'hello'],
  [['records', '--import', '-'], '较新版本', '{"format":"demine-history","version":99}'],
  [['serve', '--trust-proxy', 'yes'], '不能是“yes”'],
  [['hall', 'games', 'Eve', '--database', hall], '没有人叫“Eve”'],
  [['hall', 'restore', () => fileOf('not a database, though long enough to be one')], '它不是数据库文件'],
  [['hall', 'restore', hall, '--database', hall], '英雄榜不是空的'],
  [['bench', '--threads', '1', '--bot', () => bot('export default 1')], '默认导出不是'],
  [['bench', '--move-timeout', 'soon'], '秒数'],
  [['bench', '--resume', () => fileOf('other')], '来自另一次测量'],
])('mistake %#: %j says %s', async (words, detail, input = '') => {
  const args = words.map((word) => (typeof word === 'function' ? word() : word));
  const { status, stderr } = await demine(args, input, CHINESE);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^demine: .*\n$/)]);
  expect(stderr).toContain(detail);
  expect(englishIn(stderr)).toEqual([]);
});

test("a host's command reports its work in Chinese", async () => {
  const { stdout } = await demine(
    ['hall', 'backup', join(scratch(), 'b.db'), '--database', hall()],
    '',
    CHINESE,
  );
  expect(stdout).toMatch(/^已把 2 个名字和 3 局备份到/);
});
