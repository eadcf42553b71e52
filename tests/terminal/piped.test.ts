import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { deal } from '../../src/index.js';
import { SqliteDatabase } from '../../src/storage/sqlite/database.js';
import { demine, fileOf, scratch, start, stored } from './command.js';
import { DEMINE } from './tmux.js';

const CORNER = '.*..\n....\n..*.\n';
const FROZEN = 'tests/frozen/history-1.jsonl';

/** The last grid printed, as rows of signs. */
const lastGrid = (output) =>
  output
    .split('Mines left')
    .at(-1)
    .match(/\|.*\|/g)
    .map((row) => row.replace(/[| ]/g, ''));

const play = (input, ...words) => demine(['--ascii', '--layout', fileOf(CORNER), ...words], input);

describe('the typed game', () => {
  test('gives each mistake its own message, and charges no click for it', async () => {
    const mistakes = ['4 1', '1 1', 'f 1 1', '1 2', 'c 3 3', 'one two', ''];
    const { stdout, status } = await play(
      ['1 1', 'f 1 2', ...mistakes, 'c 1 1', '3 1', '1 4', '3 4', 'n'].join('\r\n'),
    );
    expect(stdout.match(/^> \n(?!\n|>).*/gm).map((said) => said.slice(3))).toEqual([
      'That is off the board: rows go from 1 to 3, and columns from 1 to 4.',
      'Row 1, column 1 is already open.',
      'Row 1, column 1 is already open.',
      'Row 1, column 2 is flagged. Take the flag off to open it.',
      'Row 3, column 3 is not open. Chord on a number.',
      '"one two" is not a move. Type a row and a column, such as 3 5, or help.',
    ]);
    expect([status, lastGrid(stdout)]).toEqual([0, ['1F1.', '1221', '.1F1']]);
    expect(stdout).toMatch(/You won!\n.*3BV 4 .*Efficiency 67%\nNot ranked/);
  });

  test.each([
    ['1 1\ngive up', [], ['1*##', '####', '##*#']],
    ['1 1\nf 1 3\n1 2\nshow', [], ['1@X.', '1221', '.1*1']],
    ['1 1\n1 2\nretry\n2 2', [], ['####', '#2##', '####']],
    ['f 1 1\nf 1 1', ['--question-marks'], ['?###', '####', '####']],
    ['3 1', ['--rules', 'no-flood'], ['####', '####', '.###']],
    ['1 1\nf 1 2', ['--rules', 'cascade'], ['1F##', '12##', '.1##']],
    ['1 1\nf 1 2\nf 3 3', ['--rules', 'Flag-Win'], ['1F1.', '1221', '.1F1']],
    ['1 1\nf 1 2\nf 3 4', ['--rules', 'last-flag'], ['1F1.', '1221', '.1@AX']],
    ['1 1\nf 1 2\nf 1 3\nf 1 4', ['--rules', 'flag-limit'], ['1FF#', '####', '####']],
  ])('%j with %j', async (input, words, grid) => {
    expect(lastGrid((await play(input, ...words)).stdout)).toEqual(grid);
  });

  test.each([
    ['1 1 2 2', ['1###', '#2##', '####'], ''],
    ['1 1\nf 1 2 3 3 1 2', ['1F##', '####', '##F#'], ''],
    ['3 1 2 1 1 4', ['##1.', '1221', '.1##'], ''],
    ['1 1 1 4\nf 1 2\nc 1 1 2 1', ['1F1.', '1221', '.1##'], ''],
    [
      'f 1 2\n1 1 1 2 2 2',
      ['1F##', '#2##', '####'],
      'Row 1, column 2 is flagged. Take the flag off to open it.',
    ],
    [
      '1 1 1 2 3 1 1 4',
      ['1@#A', '####', '##*#'],
      'The game ended at row 1, column 2, with 2 cells of the line not played.',
    ],
  ])('%j plays several cells, and prints the board once', async (input, grid, note) => {
    const { stdout } = await play(input);
    const answer = stdout.split('> \n')[input.split('\n').length];
    expect([answer.match(/Mines left/g).length, lastGrid(answer)]).toEqual([1, grid]);
    expect(answer.split('+\n').at(-1).split('\n')[0].replace('> ', '')).toBe(note);
  });

  test.each([
    ['1 1 4 3', 'Row 4, column 3 is off the board: rows go from 1 to 3, and columns from 1 to 4.'],
    ['f 1 1 2', 'That is 3 numbers, but each cell needs a row and a column.'],
    ['1 1 2 two', '"two" is not a row or a column.'],
    ['1 1 '.repeat(1200), 'That line is too long.'],
  ])('a line with a slip plays nothing (%#)', async (line, cause) => {
    const { stdout } = await play(`${line}\nshow`);
    expect(stdout).toContain(`> \n${cause} Nothing was played.\n>`);
    expect(lastGrid(stdout)).toEqual(['####', '####', '####']);
  });

  test('a seed deals what the library deals, then other games, and sets no record', async () => {
    const env = { DEMINE_HOME: scratch() };
    const words = ['12x5/9', '--ascii', '--seed', '7', '--mode', 'classic', '--rules', 'spread=3'];
    const [first, second] = await Promise.all(
      ['', 'y\n1 1\ngive up'].map((more) => demine(words, `1 1\ngive up\n${more}`, env)),
    );
    const mines = ({ stdout }) =>
      [...lastGrid(stdout).join('')].flatMap((sign, cell) => (sign === '*' ? [cell] : []));
    expect(mines(first)).toEqual(deal('12x5/9', 0, { seed: 7, mode: 'classic', rules: { spread: 3 } }));
    expect(mines(second)).not.toEqual(mines(first));
    expect(
      (await stored(env.DEMINE_HOME)).summaries.map(({ unranked }) => unranked.includes('chosen')),
    ).toEqual([true, true, true]);
  });

  test('the menu can be left, and takes a level by number, name or size', async () => {
    const answers = ['2', 'x\n1\n9\n4', 'play\nMaster', '1\n20 x 10 / 25'];
    const titles = await Promise.all(
      answers.map(async (input) => /^\S+(?= - )/m.exec((await demine([], input)).stdout)?.[0]),
    );
    expect(titles).toEqual([undefined, 'Expert', 'Master', '20x10/25']);
  });

  test('ends cleanly when its reader goes', async () => {
    const { child, ended } = start(['expert']);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    child.stdin.write('f 1 1\n'.repeat(100));
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  });

  test.each([
    [['3x3/9'], /0 to 8/],
    [['exprt'], /not a board/],
    [['--mode', 'easy'], /modern/],
    [['--rules', 'cascade,no-flood'], /exclude/],
    [['--rules', 'spread=1'], /limit is 9/],
    [['--rules', 'gravity'], /last-flag/],
    [['--lang', 'fr'], /en and zh/],
    [['--layout', 'nowhere'], /nowhere: no such file/],
    [['--layout', 'package.json'], /package.json: This is not a replay, board/],
    [['--layout', 'x', '--seed', '1'], /cannot be used with/],
    [['records', '--import', 'package.json'], /not a history file/],
    [['records', '--export', 'no/such/folder'], /Cannot write/],
  ])('%j gets one line and status 2', async (words, cause) => {
    const { status, stdout, stderr } = await demine(words);
    expect([status, stdout, stderr.split('\n')]).toEqual([2, '', [expect.stringMatching(cause), '']]);
  });
});

describe('records', () => {
  test('the web game’s file goes in once, is printed, and comes out the same', async () => {
    const env = { DEMINE_HOME: scratch(), TZ: 'UTC' };
    const records = async (...words) =>
      (await demine(['records', ...words], readFileSync(FROZEN), env)).stdout;
    expect(await records('--import', FROZEN)).toBe('Added 3 games.\n');
    expect(await records('--import', '-')).toBe('Added 0 games. 3 were here already.\n');
    expect(await records('beginner', '--mode', 'modern')).toBe(
      [
        'Beginner - Modern',
        '  Games: 1   Win rate: 100%  Mean 3BV/s: 1.30',
        '  Streak: 1  Best streak: 1  Mean efficiency: 100%',
        '',
        '  Your best times on this device',
        '  1.  1.534 s  2026-12-25  李雷\n',
      ].join('\n'),
    );
    expect(JSON.parse((await records('--json')).split('\n')[0])).toMatchObject({
      level: 'beginner',
      played: 1,
      hallOfFame: [{ time: 1534 }],
    });
    await records('--export', `${env.DEMINE_HOME}/out`);
    expect(readFileSync(`${env.DEMINE_HOME}/out`, 'utf8')).toBe(
      readFileSync('tests/frozen/history-2.jsonl', 'utf8'),
    );
    expect((await demine(['records', '--export', `${env.DEMINE_HOME}/demine.db`], '', env)).status).toBe(2);
  });

  test('control characters in an imported name never reach the terminal', async () => {
    const env = { DEMINE_HOME: scratch() };
    await demine(
      ['records', '--import', '-'],
      readFileSync(FROZEN, 'utf8').replace('李雷', 'A\\u001b[2J\\u009b\\u202e\\nB'),
      env,
    );
    expect((await demine(['records'], '', env)).stdout).toContain('  A[2J B\n');
  });

  test('several programs that start together on a new folder all keep their games', async () => {
    const env = { DEMINE_HOME: `${scratch()}/new` };
    const runs = await Promise.all(
      Array.from({ length: 6 }, () => demine(['3x3/8'], '1 1\ny\n'.repeat(20), env)),
    );
    expect(runs.map(({ stderr }) => stderr).join('')).toBe('');
    expect((await stored(env.DEMINE_HOME)).summaries).toHaveLength(120);
  });

  test('kill -9 at any moment loses no game whose end was shown', async () => {
    const env = { DEMINE_HOME: scratch() };
    const winsShownIn = (text) => text.split('You won!').length - 1;
    let shown = 0;
    for (let round = 0; round < 10; round++) {
      const { child, output, ended } = start(['3x3/8'], env);
      child.stdin.write('1 1\ny\n'.repeat(5000));
      // The command plays on while the signal is on its way, so the kill can come at any point of a game.
      while (winsShownIn(output.stdout) <= 3 * round) await once(child.stdout, 'data');
      child.kill('SIGKILL');
      shown += winsShownIn((await ended).stdout);
      const { stdout, stderr } = await demine(['records', '--json'], '', env);
      const kept = stdout ? JSON.parse(stdout).won : 0;
      expect([stderr, kept >= shown]).toEqual(['', true]);
      shown = kept;
    }
    expect(shown).toBeGreaterThan(10);
  });
});

describe('a data folder that cannot be used is left as it is', () => {
  const contents = (home) =>
    readdirSync(home).map((name) => [name, readFileSync(`${home}/${name}`).toString('base64')]);
  const sql = (statement) => (path) => {
    const database = new SqliteDatabase(path);
    database.script(`${statement}; PRAGMA wal_checkpoint(TRUNCATE)`);
    database.close();
  };
  const edit = (change) => (path) => writeFileSync(path, change(readFileSync(path)));

  test.each([
    ['overwritten', /damaged/, 2, edit((bytes) => bytes.fill('x'))],
    ['cut short', /damaged/, 2, edit((bytes) => bytes.subarray(0, 9000))],
    ['with a bad page', /damaged/, 0, edit((bytes) => bytes.fill(0xff, 4096 * 5, 4096 * 6))],
    ['of another program', /damaged/, 2, sql('PRAGMA application_id = 1')],
    ['from a newer version', /newer/, 2, sql('PRAGMA user_version = 99')],
  ])('%s', async (_, warning, exportStatus, spoil) => {
    const env = { DEMINE_HOME: scratch() };
    await demine(['records', '--import', FROZEN], '', env);
    spoil(`${env.DEMINE_HOME}/demine.db`);
    const before = contents(env.DEMINE_HOME);
    const won = {
      status: 0,
      stdout: expect.stringContaining('You won!'),
      stderr: expect.stringMatching(warning),
    };
    expect(await demine(['3x3/8'], '1 1', env)).toEqual(won);
    expect((await demine(['records', '--export', `${scratch()}/out`], '', env)).status).toBe(exportStatus);
    expect(contents(env.DEMINE_HOME)).toEqual(before);
  });

  /** Root may write anywhere, so it runs without that capability. It still owns, and so can read, the program. */
  function unprivileged(words, input, home) {
    const prefix =
      process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'] : [];
    const [program, ...rest] = [...prefix, process.execPath, DEMINE, ...words];
    return spawnSync(program, rest, {
      input,
      encoding: 'utf8',
      env: { DEMINE_HOME: home, PATH: process.env.PATH },
    });
  }

  test.runIf(process.platform !== 'win32')('read-only, though its records can still be read', async () => {
    const home = scratch();
    await demine(['records', '--import', FROZEN], '', { DEMINE_HOME: home });
    const before = contents(home);
    chmodSync(`${home}/demine.db`, 0o444);
    chmodSync(home, 0o555);
    const [game, records] = [unprivileged(['3x3/8'], '1 1', home), unprivileged(['records'], '', home)];
    chmodSync(home, 0o700);
    expect([game.stdout, game.stderr]).toEqual([
      expect.stringContaining('You won!'),
      `Not saving: ${home} is read-only.\n`,
    ]);
    expect([records.stdout, contents(home)]).toEqual([expect.stringContaining('李雷'), before]);
  });

  test('on a platform for which libsql has no binary, the game goes on and each command names the cause', async () => {
    const platform = fileOf("Object.defineProperty(process, 'arch', { value: 's390x' });");
    const env = { NODE_OPTIONS: `-r ${platform}` };
    const oneLine = expect.stringMatching(/^.*libsql.* has no working binary here for \w+ on s390x.*\n$/);
    const commands = [['records'], ['records', '--export', '-'], ['hall', 'backup', `${scratch()}/copy.db`]];
    const home = scratch();
    copyFileSync('tests/frozen/hall-1.db', `${home}/hall.db`);
    for (const words of commands)
      expect(await demine(words, '', { ...env, DEMINE_HOME: home })).toEqual({
        status: 2,
        stdout: '',
        stderr: oneLine,
      });
    expect(await demine(['3x3/8'], '1 1', env)).toEqual({
      status: 0,
      stdout: expect.stringContaining('You won!'),
      stderr: oneLine,
    });
  });

  test('--name is refused, and --ascii keeps the path in that error to ASCII', async () => {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => void server.close());
    const words = ['--server', `127.0.0.1:${server.address().port}`, '--name', 'Ada', '--ascii'];
    const { status, stderr } = await demine(words, '', { DEMINE_HOME: `${fileOf('mine')}/café` });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^demine: Not saving.*caf\?[ -~]*\n$/)]);
  });

  test('a file where the folder should be', async () => {
    const path = fileOf('mine');
    expect((await demine(['3x3/8'], '1 1', { DEMINE_HOME: path })).stderr).toMatch(
      /Not saving.*not a folder/,
    );
    expect([readFileSync(path, 'utf8'), existsSync(`${path}/demine.db`)]).toEqual(['mine', false]);
  });
});
