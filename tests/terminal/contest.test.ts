/** `demine contest`, on the full screen and typed, against a real server. */
import { describe, expect, onTestFinished, test } from 'vitest';
import { widthOf } from '../../src/terminal/output/text.js';
import { englishIn } from '../support/english.js';
import { demine, scratch, start, stored, terminal } from './command.js';
import { attemptIn, MINUTE, openContest } from './contest-room.js';
import { HAS_TMUX } from './tmux.js';

const SIDE = 9;
const placeOf = (cell) => [Math.floor(cell / SIDE) + 1, (cell % SIDE) + 1];
const lineFor = (cells) => cells.flatMap(placeOf).join(' ');

/** Starts the command in a pipe that stays open. */
function piped(args, home = scratch()) {
  const command = start(args, { DEMINE_HOME: home });
  onTestFinished(() => command.child.kill('SIGKILL'));
  return {
    ...command,
    home,
    type: (...lines) => command.child.stdin.write(`${lines.join('\n')}\n`),
    sees: (wanted) => expect.poll(() => command.output.stdout).toMatch(wanted),
    leave: () => command.child.stdin.end() && command.ended,
  };
}

/** Ada has begun her first board, in a pipe. */
async function begun(room) {
  const ada = piped(['contest', room.link, '--name', 'Ada']);
  ada.type('start');
  return { ada, ...(await attemptIn(ada.home)) };
}

const oneLine = (text) => ({
  status: 2,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^demine: .*${text}.*\n$`)),
});

describe('joining', () => {
  test('a link leads to the contest wherever it is pasted, and so does a code with its server', async () => {
    const { link, id, network, standings } = await openContest();
    const env = { DEMINE_HOME: scratch() };
    const groups = id.toUpperCase().match(/.{4}/g);
    for (const args of [
      ['contest', link, '--name', 'Ada'],
      [link],
      ['--server', link],
      ['contest', ...groups, '--server', network.address],
      ['contest', `Join us (${link.replace('http://', 'HTTP://')}).`],
      ['contest', `比赛链接:${link}`],
      [link.replace('http://', '')],
    ])
      expect(await demine(args, '', env), args.join(' ')).toMatchObject({
        status: 0,
        stdout: expect.stringMatching(/^Friday cup\n.*Board 1 of 2.*> +1 .* Ada\n/s),
        stderr: '',
      });
    expect(await standings()).toMatchObject([{ name: 'Ada', percents: [null, null] }]);
  });

  test('a mistake on the command line is one line', async () => {
    const { link, id, network } = await openContest();
    for (const [args, text] of [
      [['contest'], "Give a contest's link"],
      [['contest', network.address], "Give a contest's link"],
      [['contest', `${network.address}#/compete/?`], "Give a contest's link"],
      [['contest', id], 'needs --server'],
      [['contest', link, '--server', `${network.address}other/`], 'different places'],
      [[link, '--seed', '7'], 'takes no --seed'],
      [['expert', '--server', link], 'takes no expert'],
      [['contest', link], 'Give one with --name'],
      [['contest', link, '--name', 'organiser'], 'taken'],
      [['contest', link, '--key', 'a'.repeat(32)], 'no name for this key'],
      [['contest', id, '--lang', 'zh'], '给出服务器的地址'],
    ])
      expect(await demine(args), args.join(' ')).toEqual(oneLine(text));
  });

  test('a contest that cannot be entered says why in one line, and takes no name', async () => {
    const room = await openContest();
    const key = await room.enter('Bo');
    const join = (link, ...flags) => demine(['contest', link, ...flags]);
    expect(await join(`${room.link}x`, '--name', 'Ada')).toEqual(oneLine('no such contest'));
    await room.change({ action: 'lock' });
    expect(await join(room.link, '--name', 'Ada')).toEqual(oneLine('closed the lobby'));
    expect((await join(room.link, '--key', key)).stdout).toContain('Board 1 of 2');
    await room.change({ action: 'remove', player: (await room.lineOf('Bo')).player });
    expect(await join(room.link, '--key', key)).toEqual(oneLine('removed you'));
    room.network.set('down');
    expect(await join(room.link, '--name', 'Ada')).toEqual(oneLine('did not answer'));
    expect((await room.server.client.join('b'.repeat(32), 'Ada')).value).toEqual({ name: 'Ada' });
  });

  test('a closed contest prints all its standings, with the figures in line whatever the names', async () => {
    const room = await openContest();
    const names = ['扫雷高手'.repeat(8), 'שלום עולם', 'مرحبا 12', '👩‍👩‍👧 <b>Al</b>', ...'abcdefghij'];
    for (const name of names) await room.enter(name);
    await room.close();
    const { status, stdout } = await demine([room.link]);
    const rows = stdout.split('\n').filter((line) => line.includes('0:00.0'));
    expect(rows.toSorted()).toEqual(names.map((name) => `    1    0    0  0:00.0  ${name}`).toSorted());
    expect(stdout).toContain(`Finished - 14 players\n\nThe replays are at: ${room.link}\n`);
    expect(status).toBe(0);
  });
});

describe('the typed game', () => {
  test('piped lines wait in the lobby and for each board, to the end of the contest', async () => {
    const room = await openContest({ opensIn: 20 * MINUTE });
    const ada = piped(['contest', room.link, '--name', 'Ada']);
    ada.type('start', 'hint', 'give up', 'n', 'give up', 'y', 'start', 'give up', 'y');
    const ended = ada.leave();
    await ada.sees(/1 player: Ada\nStarts in (20:00|19:5\d)/);
    await room.enter('Bo');
    await ada.sees('Joined: Bo');
    expect(ada.output.stdout).not.toContain('Board 1');
    await room.change({ action: 'start' });
    const { status, stdout } = await ended;
    expect(stdout).toMatch(
      /no pause, hints.*gave up this board\nBoard 1: Counted.*gave up this board\nBoard 2: Counted.*played every board/s,
    );
    expect(stdout).toMatch(/> +1 .* Ada\n +2 .* Bo\nYou are no. 1 of 2\n$/);
    expect(status).toBe(0);
    expect((await room.lineOf('Ada')).playing).toEqual([]);
  });

  test('only the marked cell begins a board, and a mine costs its penalty', async () => {
    const room = await openContest();
    const ada = piped(['contest', room.link, '--name', 'Ada']);
    await ada.sees('Type start');
    const [, row, column] = /or (\d) (\d), to open/.exec(ada.output.stdout);
    ada.type(`${(row % SIDE) + 1} ${column}`, `f ${row} ${column}`, 'standings');
    await ada.sees('0:00.0');
    expect((await room.lineOf('Ada')).percents).toEqual([null, null]);
    ada.type(`${row} ${column}`);
    const { safe, mines } = await attemptIn(ada.home);
    ada.type(lineFor(mines.slice(0, 2)));
    await ada.sees('1 mine hit: +10 s\nThat leaves 1 cell of the line not played.');
    room.passTime(2 * MINUTE);
    ada.type(lineFor(safe));
    await ada.sees(/Board cleared!\nBoard 1: Counted: 130.000 s, with 10 s for mines.*Board 2 of 2/s);
    expect((await ada.leave()).stdout).toMatch(/> +1 +1 +\d+ +2:10.0 +Ada/);
    expect((await stored(ada.home)).summaries).toMatchObject([{ result: 'won', unranked: ['contest'] }]);
  });

  test('without a penalty, a mine ends the board', async () => {
    const room = await openContest({ penalty: null });
    const { ada, mines } = await begun(room);
    ada.type(lineFor([mines[0]]));
    expect((await ada.leave()).stdout).toMatch(
      /A mine ends the board.*You hit a mine\nBoard 1: Counted.*Board 2 of 2/s,
    );
    expect(await room.lineOf('Ada')).toMatchObject({ won: 0, hits: 1, playing: [] });
  });

  test('the last moves reach the server at the end of the input, and the attempt goes on with its clock run on', async () => {
    const room = await openContest();
    const { ada, mines } = await begun(room);
    ada.type(lineFor([mines[0]]), lineFor([mines[1]]));
    expect(await ada.leave()).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('The clock of board 1 keeps running'),
      stderr: '',
    });
    expect(await room.lineOf('Ada')).toMatchObject({ hits: 2, playing: [1] });
    room.passTime(5 * MINUTE);
    const { stdout } = await demine([room.link], '', { DEMINE_HOME: ada.home });
    expect(stdout).toMatch(/Board 1 of 2 +Mines left: 8 +Time: 3\d\d\.\d+ s.*2 mines hit/s);
  });

  test('moves that a killed command never sent are kept', async () => {
    const room = await openContest();
    const { ada, mines } = await begun(room);
    room.network.set('down');
    ada.type(lineFor([mines[0]]));
    await ada.sees('1 mine hit');
    ada.child.kill('SIGKILL');
    await ada.ended;
    room.network.set('up');
    expect((await room.lineOf('Ada')).hits).toBe(0);
    expect((await demine([room.link], '', { DEMINE_HOME: ada.home })).stdout).toContain('1 mine hit');
    expect((await room.lineOf('Ada')).hits).toBe(1);
  });

  test('in an outage no board is dealt, and a result is sent when the server is back', async () => {
    const room = await openContest();
    const { ada, safe } = await begun(room);
    room.network.set('down');
    ada.type(lineFor(safe), 'start', 'give up');
    await ada.sees(/Board cleared!\nBoard 1: The result is saved.*The server does not answer/s);
    expect((await stored(ada.home)).running).toEqual([]);
    room.passTime(2 * MINUTE);
    room.network.set('up');
    await ada.sees('Give it up?');
    expect((await ada.leave()).stdout).toContain("Board 1: Counted: 120.000 s. That is the server's time");
    expect(await room.lineOf('Ada')).toMatchObject({ won: 1, playing: [2] });
  });

  test('a silent server does not hold the player, and ordinary play sends the result later', async () => {
    const room = await openContest();
    const { ada, safe } = await begun(room);
    room.network.set('silent');
    ada.type(lineFor(safe));
    expect((await ada.leave()).stderr).toMatch(/may be out of date.\nA result has not reached the server/);
    room.passTime(2 * MINUTE);
    room.network.set('up');
    await demine(['beginner', '--server', room.network.address], '', { DEMINE_HOME: ada.home });
    expect(await room.lineOf('Ada')).toMatchObject({ won: 1, time: 2 * MINUTE });
  });

  test('an attempt that went on in another terminal can be taken back', async () => {
    const room = await openContest();
    const { ada, mines } = await begun(room);
    await demine([room.link], `${lineFor([mines[0]])}\n`, { DEMINE_HOME: ada.home });
    ada.type(`f ${lineFor([mines[1]])}`);
    await ada.sees(/another window.*\nContinue here\?/);
    ada.type('y');
    expect((await ada.leave()).stdout).toMatch(/Continue here.*1 mine hit/s);
  });

  test('the close ends a waiting prompt, and says what the running board counts for', async () => {
    const room = await openContest();
    const { ada } = await begun(room);
    await room.close();
    const { status, stdout } = await ada.ended;
    expect(stdout).toMatch(/Board 1 counts as far as.*Finished - You are no. 1 of 1.*The replays are at/s);
    expect(stdout).not.toContain('You gave up');
    expect(status).toBe(0);
    expect((await stored(ada.home)).running).toEqual([]);
  });

  test('a player who is removed during a board is told so', async () => {
    const room = await openContest();
    const { ada } = await begun(room);
    await room.change({ action: 'remove', player: (await room.lineOf('Ada')).player });
    expect(await ada.ended).toMatchObject({ status: 2, stderr: oneLine('removed you').stderr });
  });

  test('Ctrl-C ends the wait of lines that were typed ahead', async () => {
    const room = await openContest({ opensIn: 20 * MINUTE });
    const ada = piped(['contest', room.link, '--name', 'Ada']);
    ada.type('start');
    await ada.sees('Starts in');
    ada.child.kill('SIGINT');
    expect(await ada.ended).toMatchObject({ status: 130, stdout: expect.stringContaining('to come back') });
  });

  test('it speaks Chinese', async () => {
    const { link } = await openContest({ name: '周五杯', boards: 1 });
    const lines = ['帮助', '开始', '提示', '排名', '认输', '是'];
    const { stdout } = await demine([link, '--name', '小波', '--lang', 'zh'], lines.join('\n'));
    expect(stdout).toMatch(/第 1\/1 盘.*你放弃了这一盘\n第 1 盘：已计入.*你已完成所有棋盘/s);
    expect(englishIn(stdout.replace('give up', ''))).toEqual([]);
  });
});

describe.runIf(HAS_TMUX)('the full screen', () => {
  /** The keys that take the cursor from one cell to another. */
  function walk(from, to) {
    const [down, across] = placeOf(to).map((place, at) => place - placeOf(from)[at]);
    return (down > 0 ? 'j' : 'k').repeat(Math.abs(down)) + (across > 0 ? 'l' : 'h').repeat(Math.abs(across));
  }

  const keysToOpen = (from, cells) =>
    cells.map((cell, at) => `${walk(cells[at - 1] ?? from, cell)} `).join('');

  async function begunOn(screen, room) {
    screen.run(`demine ${room.link} --name Ada`);
    await screen.sees('Open the marked cell');
    screen.type(' ');
    await screen.sees('g give up');
    return attemptIn(screen.home);
  }

  test('a player gives a name, waits in the lobby, plays both boards and follows the standings', async () => {
    const room = await openContest({ opensIn: 20 * MINUTE });
    await room.enter('Bo');
    const screen = terminal();
    screen.run(`demine contest ${room.link}`);
    await screen.sees('Your name');
    screen.run('bo');
    await screen.sees(/That name is taken.*Your name/s);
    screen.run('Ada');
    await screen.sees(/Starts in (20:00|19:5\d).*You are in, Ada/s);
    await room.enter('Cy');
    await screen.sees(/3 players: .*Cy/);
    await room.change({ action: 'start' });
    await screen.sees(/o<.*Board 1 of 2 +Time left/s);
    screen.type(' ');
    await screen.sees('g give up');
    const { start: first, safe, mines } = await attemptIn(screen.home);
    screen.type('p');
    await screen.sees('no pause, hints');
    screen.type(keysToOpen(first, [mines[0]]));
    await screen.sees(/⚑ 9.*You are no. 1 of 3 +1 mine hit: \+10 s/s);
    room.passTime(2 * MINUTE);
    screen.type(keysToOpen(mines[0], safe));
    await screen.sees(/Board cleared!.*Counted: 130.000 s, with 10 s for mines.*enter next board/s);

    screen.type('\r\r');
    await screen.sees(/o<.*Board 2 of 2/s);
    screen.type('t');
    await screen.sees(/> +1 +1 +\d+ +2:10.0 +Ada/);
    expect((await room.lineOf('Ada')).percents).toEqual([100, null]);
    screen.type('t');
    await screen.sees('o<');
    screen.type(' ');
    await screen.sees('g give up');
    screen.type('g');
    await screen.sees('Press g again');
    screen.type('g');
    await screen.sees(/You gave up this board.*Counted/s);
    screen.type('n');
    await screen.sees('You have played every board.');
    await room.close();
    await screen.sees(/Finished - You are no. 1 of 3.*The replays are at/s);
    screen.type('q');
    await screen.sees(/Board 2: Counted.*> +1 +1 .*Ada.*The replays are at.*\n\$/s);
  });

  test('an attempt outlives a kill and Ctrl-C, and the ordinary game stays as it was', async () => {
    const room = await openContest();
    const screen = terminal();
    screen.run('demine intermediate');
    await screen.sees('Row 8, column 8');
    screen.type(' q');
    await screen.sees('Your game is saved');
    const { running: ordinary } = await stored(screen.home);
    const { start: first, mines } = await begunOn(screen, room);
    screen.type(`${walk(first, mines[0])}f`);
    await screen.sees('⚑ 9');
    process.kill(screen.program(), 'SIGKILL');
    room.passTime(5 * MINUTE);

    const again = terminal({ DEMINE_HOME: screen.home });
    again.run(`demine ${room.link}; echo "status $?"`);
    await again.sees(/⚑ 9 +:\) +3\d\d s/);
    again.press('C-c');
    await again.sees(/The clock of board 1 keeps running.*status 130/s);
    expect((await stored(screen.home)).running.filter(({ contest }) => !contest)).toEqual(ordinary);
    again.run('demine');
    await again.sees(/Paused.*Intermediate/s);
  });

  test('a click begins a board, play goes on in an outage, and a mine ends the board', async () => {
    const room = await openContest({ penalty: null });
    const screen = terminal();
    screen.run(`demine ${room.link} --name Ada`);
    const rows = (await screen.sees('o<')).split('\n');
    const y = rows.findIndex((row) => row.includes('o<'));
    const click = `\x1b[<0;${rows[y].indexOf('o<') + 1};${y + 1}`;
    screen.type(`${click}M${click}m`);
    await screen.sees('g give up');
    const { start: first, mines } = await attemptIn(screen.home);
    room.network.set('down');
    await screen.sees('No connection. Play on');
    screen.type(keysToOpen(first, [mines[0]]));
    await screen.sees(/You hit a mine.*The result is saved/s);
    room.network.set('up');
    await screen.sees('Counted');
    expect(await room.lineOf('Ada')).toMatchObject({ hits: 1, playing: [] });
  });

  test('an attempt that was played further on another device can be continued here', async () => {
    const room = await openContest();
    const screen = terminal();
    const { start: first, mines } = await begunOn(screen, room);
    const records = ['records', '--server', room.network.address, '--show-key', '--json'];
    const { key } = JSON.parse((await demine(records, '', { DEMINE_HOME: screen.home })).stdout);
    await demine([room.link, '--key', key], `${lineFor([mines[0]])}\n`);
    screen.type(`${walk(first, mines[1])}f`);
    await screen.sees(/another device.*enter continue here/s);
    screen.press('Enter');
    await screen.sees(/1 mine hit.*g give up/s);
  });

  test('Expert fits 80x24 in Chinese, and a small window keeps the own line among wide names', async () => {
    const room = await openContest({ name: '周五杯'.repeat(20), level: 'expert', boards: 1 });
    for (const name of ['扫雷高手'.repeat(8), 'שלום עולם', ...'abcdefghij']) await room.enter(name);
    room.passTime(MINUTE);
    const screen = terminal();
    screen.run(`demine ${room.link} --name 小波 --lang zh --ascii`);
    const board = await screen.sees(/o<.*第 1\/1 盘.*翻开标有 o 的格子.*q 退出/s);
    expect(board).not.toMatch(/[\^v>]/);
    expect(englishIn(board)).toEqual([]);
    screen.type('t');
    await screen.sees(/扫雷高手.*> +1 .*小波/s);
    screen.tmux('resize-window', '-x', '40', '-y', '10');
    const small = await screen.sees(/^(.*\n){8,9}.*q 退出\n$/);
    expect(small).toMatch(/剩余时间.*> +1 .*小波/s);
    expect(Math.max(...small.split('\n').map(widthOf))).toBeLessThan(40);
  });

  test('the typed game in a terminal asks for a name, answers in the lobby, and waits between boards', async () => {
    const room = await openContest({ opensIn: 20 * MINUTE });
    const screen = terminal({}, { height: 60 });
    screen.run(`demine ${room.link} --plain`);
    await screen.sees('Your name');
    screen.run('Ada');
    await screen.sees('Starts in');
    screen.run('start');
    await screen.sees('The game has not begun.');
    await room.change({ action: 'start' });
    await screen.sees('Type start');
    expect((await room.lineOf('Ada')).percents).toEqual([null, null]);
    screen.run('start\rgive up\ry');
    expect(await screen.sees(/Counted.*\nPress Enter for the next board/)).not.toContain('Board 2');
    screen.run('');
    await screen.sees('Board 2 of 2');
    screen.run('quit');
    await screen.sees('Run the same command to come back.');
  });
});
