import { describe, expect, test } from 'vitest';
import { demine, fileOf, scratch, start, stored, terminal } from './command.js';
import { HAS_TMUX } from './tmux.js';

/** Opening the bottom row shows 1 1 1 1 1 under five covered cells, of which the middle one is safe. */
const WALL = '# start 3,1\n.*..*\n.....\n.....\n';
/** The same in the far corner of a board that fills the screen, or is far larger. */
const wallIn = (width, height) =>
  `# start 1,1\n${`${'.'.repeat(width)}\n`.repeat(height - 1)}${'.*..*.'.padStart(width, '*')}\n`;

const typed = async (lines, ...words) =>
  (await demine(['--ascii', '--layout', fileOf(WALL), ...words], ['3 1', ...lines].join('\n'))).stdout;

describe('the typed coach', () => {
  test.each([
    [
      'en',
      'hint',
      /There is a safe move.*\[1\].*outlined: row 2, columns 1, 2.*\| 1x\| 1y\|.*1-1 pattern.*the 1 at x: row 2, column 1.*Open A.*A: row 1, column 3/s,
    ],
    [
      'zh',
      '提示',
      /有安全的格子.*\[1\].*第 2 行第 1、2 列.*1-1 定式.*x 处的数字 1：第 2 行第 1 列.*翻开 A.*A：第 1 行第 3 列/s,
    ],
  ])('each hint gives more, with the places of its marks, in %s', async (language, word, said) => {
    const lines = [...Array(4).fill(word), 'give up'];
    expect(await typed(lines, '--lang', language)).toMatch(said);
  });

  test('a hint or the odds cost a game its ranking, and asking why does not', async () => {
    const assisted = async (word) => (await typed([word, 'give up'])).includes('played with help');
    expect(await Promise.all(['hint', 'odds', 'why'].map(assisted))).toEqual([true, true, false]);
    expect(await typed(['odds'])).toContain('1 | 50% 50%   S 50% 50%\n');
  });

  test('a loss gets its verdict and proof, and the game goes on from before it', async () => {
    const said = await typed(['undo', '1 2', 'why', 'retry from here', '1 1', 'undo', 'bot'], '--hide-mines');
    const parts = said.split(/> \n/).slice(2);
    expect(parts[0]).toContain('nothing to take back');
    expect(parts[1]).toMatch(
      /1 \| # \| @ \| A \| # \| # \|.*You hit a mine.*A was safe.*column 3\nType why/s,
    );
    expect(parts[2]).toMatch(/^[^@]*A: row 1[^@]*$/);
    expect(parts.slice(3, 6).map((part) => /^1 (.*)/m.exec(part)[1].replace(/[ |]/g, ''))).toEqual([
      '#*###',
      '1*###',
      '#*###',
    ]);
    expect(parts[6]).toMatch(/The bot opens row 1, column 3.*You won!.*played by the bot/s);
  });

  test('the bot plays the same game through a pipe each time, and a signal stops it', async () => {
    const words = ['intermediate', '--seed', '1', '--mode', 'classic'];
    const runs = await Promise.all([1, 2].map(() => demine(words, 'step\nbot\nn\n')));
    const [one, other] = runs.map(({ stdout }) => stdout.replace(/Time.*/g, ''));
    expect([one.match(/The bot (opens|flags)/g).length > 10, one]).toEqual([true, other]);

    const { child, output, ended } = start(['300x300/9000', '--seed', '1']);
    child.stdin.write('bot\n');
    await expect.poll(() => output.stdout).toContain('The bot flags');
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ status: 130, stderr: '' });
  });
});

/** The right calls for a seed, learnt from a pipe: the first wrong one in a run of guesses is turned over. */
async function rightCalls(count, words) {
  const calls = Array(count).fill(1);
  for (;;) {
    const { stdout } = await demine(['quiz', ...words], calls.join('\n'));
    if (!stdout.includes('No: it is')) return calls;
    calls[stdout.split('No: it is')[0].split('Right!').length - 1] = 0;
  }
}

describe('the typed quiz', () => {
  test('right calls make a streak, which is kept, and a wrong one gets the proof', async () => {
    const env = { DEMINE_HOME: scratch() };
    const [first, second, third] = await rightCalls(3, ['3x3', '--seed', '1']);
    const answers = ['７', '３×３', 'maybe', ['safe', 'mine'][first], '０１'[second], 1 - third, 'y', 'quit'];
    const { stdout, status } = await demine(['quiz', '--seed', '1'], answers.join('\r\n'), env);
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /Type 3, 6 or 9.*mines? in all.*Type 1 if A.*Right!.*Right!.*No: it is.* so .*Streak: 2 +Best: 2\nYour best.*Continue\?.*Streak: 0 +Best: 2/s,
    );
    const again = await demine(
      ['quiz', '3', '--seed', '1', '--lang', 'zh'],
      `${['是雷', '安全'][first]}\n不`,
      env,
    );
    expect(again.stdout).toMatch(/连对：0 +最佳：2.*答错了.*所以.*再来一轮/s);
  });
});

describe.runIf(HAS_TMUX)('the coach in a real terminal', () => {
  async function begin(layout, env = {}, words = '', ...size) {
    const tty = terminal({ NO_COLOR: '1', ...env }, ...size);
    tty.run(`demine --layout ${fileOf(layout)} ${words}`);
    await tty.sees(/ q /);
    tty.type(' ');
    return tty;
  }

  test.each([
    ['en', {}, 'There is a safe move', '1-1 pattern', 'Open A'],
    ['en', { NO_COLOR: '' }, 'There is a safe move', '1-1 pattern', 'Open A'],
    ['zh', { NO_COLOR: '', TERM: 'xterm' }, '有安全的格子', '1-1 定式', '翻开 A'],
  ])(
    'a hint is stepped through in signs, and ends on its move (%s, %j)',
    async (language, env, first, reason, move) => {
      const tty = await begin(WALL, env, `--lang ${language}`);
      tty.type('i');
      await tty.sees(first);
      tty.type('i');
      await tty.sees('[1 1]1');
      tty.type('i');
      expect(await tty.sees(reason)).toMatch(/B B A .*\n +1x1y1/);
      tty.type('i');
      expect(await tty.sees(move)).toContain('A<');
      tty.type(',');
      await tty.sees(reason);
      tty.type('i ');
      await tty.sees('1<');
      expect((await stored(tty.home)).running[0].events.map(({ kind }) => kind)).toEqual([
        'open',
        'hint',
        'open',
      ]);
    },
  );

  test.each([
    [30, 16, 80, 24],
    [30, 20, 80, 24],
    [90, 60, 80, 24],
    [30, 16, 40, 14],
  ])(
    'on %ix%i in %ix%i the marks and the whole sentence show, and the board stays put',
    async (width, height, ...size) => {
      const tty = await begin(wallIn(width, height), {}, '--ascii', ...size);
      const places = [];
      for (let page = 1, pages = 2; page <= pages; page++) {
        tty.type('i');
        const screen = await tty.sees(`${page} of `);
        pages = Number(/ of (\d+)/.exec(screen.trimEnd().split('\n').at(-1))[1]);
        const lines = screen.split('\n').slice(0, -2);
        const board = lines.filter((line) => /^[ <]*\S.{30}/.test(line) && !/[a-w]{2}/i.test(line));
        const words = lines.filter((line) => /[a-w]{2}/.test(line) && !/Mines|\* known/.test(line)).join('');
        expect(words).toMatch(/\.$/);
        for (const [letter] of words.matchAll(/\b[A-D]\b/g)) expect(board.join('')).toContain(letter);
        places.push([lines.indexOf(board[0]), board.length].join());
      }
      expect([places.length > 3, new Set(places).size]).toEqual([true, 1]);
    },
  );

  test('a loss gets its verdict and proof, and u goes on from before it', async () => {
    const tty = await begin(WALL, {}, '--ascii');
    tty.type('o');
    await tty.sees('5050o 5050');
    tty.type('okkl ');
    await tty.sees(/# @<A # \*.*You hit a mine.*A was safe.*i why\? +u retry from here/s);
    tty.type('i');
    expect(await tty.sees('2 of ')).not.toContain('@');
    tty.press('Escape');
    await tty.sees('You hit a mine');
    tty.type('uh ');
    await tty.sees(/1<\* # # #.*u undo/s);
    tty.type('u');
    await tty.sees('#<* # # #');
    tty.type('o');
    await tty.sees(/#<\* o o \*.*Row 1, column 1: 0%/s);
  });

  test('the bot pauses, steps and wins, and quitting does not wait for it', async () => {
    const tty = terminal();
    tty.run('demine --seed 1; demine expert; echo over $?');
    await tty.sees('q quit');
    tty.type('bb');
    const before = (await tty.sees('The bot is waiting')).match(/⚑ \d+|Row.*/g).join();
    tty.type('.');
    await expect
      .poll(() =>
        tty
          .screen()
          .match(/⚑ \d+|Row.*/g)
          .join(),
      )
      .not.toBe(before);
    tty.type('b');
    await tty.sees(/You won!.*played by the bot/s);
    tty.type('q');
    await tty.sees('Expert');
    tty.type('b');
    await tty.sees('⚑ 98');
    tty.type('q');
    await tty.sees('over 0');
  });

  test('Enter stops the typed bot', async () => {
    const tty = terminal();
    tty.run('demine expert --plain');
    await tty.sees('>');
    tty.run('bot');
    await tty.sees('Press Enter');
    tty.run('');
    await tty.sees(/The bot has stopped.*\n>/);
    tty.run('quit');
    await tty.sees('Your game is saved');
  });

  test('the quiz is played, from the menu too, and leaves a saved game alone', async () => {
    const [first, second] = await rightCalls(2, ['6', '--seed', '1']);
    const tty = await begin(WALL);
    tty.type('mkkkkkk\r');
    await tty.sees(/Quiz 6x6.*Is A a mine/s);
    tty.type('q');
    await tty.sees('Paused');
    tty.type('q');
    await tty.sees('Your game is saved');
    const saved = await stored(tty.home);

    tty.run('demine quiz --seed 1 --lang zh');
    await tty.sees('A 是雷，还是安全的？');
    tty.type(`${first}`);
    await tty.sees(/连对：1.*还是安全的/s);
    tty.type(`${1 - second}`);
    await tty.sees(/答错了.*所以.*回车 再来一轮/s);
    tty.type('\r');
    await tty.sees(/连对：0 +最佳：1.*还是安全的/s);
    tty.type('9');
    await tty.sees(/9x9 +连对：0 +最佳：0/);
    tty.type('q');
    await tty.sees(/\$ *\n*$/);
    expect(await stored(tty.home)).toEqual(saved);
  });
});
