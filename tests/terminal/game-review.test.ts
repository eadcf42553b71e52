import { describe, expect, test } from 'vitest';
import { demine, fileOf, terminal } from './command.js';
import { HAS_TMUX } from './tmux.js';

const LAYOUT = '# start 4,1\n*....\n.*.*.\n.....\n.....';
/** An opening, a needless guess and a provable mine. */
const LOSS = ['4 1', '1 5', '2 2'];
/** A board of Expert's size, on which the first click leaves only the bottom row covered. */
const WIDE = `# start 1,1\n${`${'.'.repeat(30)}\n`.repeat(15)}${'.*..*.'.padStart(30, '*')}\n`;

/** What the typed game printed after each line. */
async function answers(lines, ...words) {
  const { stdout } = await demine(['--ascii', '--layout', fileOf(LAYOUT), ...words], lines.join('\n'));
  return stdout.split('> \n').slice(1);
}

describe('the typed review', () => {
  test('goes from the summary through the findings and their proofs, and back to the game', async () => {
    const said = await answers([...LOSS, 'review', '', 'why', 'next', 'back', '1', '9', 'what', 'done']);
    expect(said.slice(2, -1)).toEqual(
      [
        /You hit a mine\n.*this was a mine.*Time.*Play again\? \(y\/n, review/s,
        /^\nReview.*Move 2 .*Row 1, column 5 +Needless guess +20%.*2 findings/s,
        /Finding 1 of 2 - Move 2.*#<\|.*Needless guess +Opened row 1, column 5 - 20% risk.*why for more/s,
        /Finding 1 of 2 .*Page 2 of .*pattern/s,
        /Finding 2 of 2 - Move 3.*Provable mine/s,
        /Finding 1 of 2/,
        /^\nMove 1.*First click/s,
        /^Type a number from 1 to 3/,
        /done +go back to the game/,
        /Mines left.*@.*Play again/s,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test('tells of no hidden mine or wrong flag until the whole board has been shown', async () => {
    const lines = ['4 1', 'f 1 5', '2 2', 'review', '2', '3', 'done', 'show', 'review'];
    const said = await answers(lines, '--hide-mines');
    expect(said[5]).toContain('Provable mine');
    expect(said.slice(2, 7).join('')).not.toMatch(/Wrong flag|[*X] ?\|/);
    expect(said[8]).toContain('Wrong flag');
  });

  test('gives way to the daily board that a line names', async () => {
    const said = await answers([...LOSS, 'review', 'daily expert']);
    expect(said[4]).toContain('Expert - Daily board');
  });

  test('waits for the end of the game, and gives way to a new one, in Chinese', async () => {
    const said = await answers(['复盘', ...LOSS, '复盘', '下一处', '是'], '--lang', 'zh');
    expect([said[0], ...said.slice(4, 7)]).toEqual(
      [/^对局结束后才能复盘/, /有 2 处要点/, /要点 1\/2.*不必猜/s, /剩余雷数：3[^@]*$/].map((pattern) =>
        expect.stringMatching(pattern),
      ),
    );
  });
});

describe.runIf(HAS_TMUX)('the review in a real terminal', () => {
  test.each([
    [
      'en',
      '--ascii',
      /You hit a mine +e review.*r retry/s,
      'to look at',
      'Provable mine',
      'i more',
      'You hit',
    ],
    ['zh', '', /踩到雷了 +e 复盘.*r 重玩/s, '值得一看', '踩中明雷', 'i 继续', '踩到雷了'],
  ])('fits Expert in 80x24, in %s', async (language, flag, offer, summary, finding, more, result) => {
    const tty = terminal({ NO_COLOR: '1' });
    tty.run(`demine --layout ${fileOf(WIDE)} --lang ${language} ${flag}`);
    await tty.sees(/ q /);
    tty.type(` ${'j'.repeat(15)} `);
    await tty.sees(offer);
    tty.type('e');
    await tty.sees(summary);
    tty.press('BTab');
    const screen = await tty.sees(new RegExp(`${finding}.*${more}`, 's'));
    expect(
      screen.match(/^ {9,10}\S.{57,}$/gm).filter((line) => !/[a-z\u4e00-\u9fff]{2}/.test(line)),
    ).toHaveLength(16);
    expect(screen).not.toMatch(/[@✹]/);
    tty.type('i');
    await tty.sees(/\[\d/);
    tty.type('q');
    await tty.sees(new RegExp(`[@✹].*${result}`, 's'));
  });

  test('the keys after e go to the review, which can be left before the coach has answered', async () => {
    const tty = terminal();
    tty.run(`demine --layout ${fileOf(LAYOUT)}`);
    await tty.sees('q quit');
    tty.type(' e');
    await tty.sees('once it is over');
    tty.type('ggenq?');
    await tty.sees('How to play');
    tty.type('q');
    await tty.sees('You gave up');
  });
});
