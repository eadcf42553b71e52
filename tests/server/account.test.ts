import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { HallAccount } from '../../src/play/hall/account.js';
import { until } from '../../src/play/signals.js';
import { MemoryStore } from '../../src/play/store/memory-store.js';
import { HallClient } from '../../src/protocol/client.js';
import { finish, playerOn } from '../support/player.js';
import { scratch } from '../terminal/command.js';
import { host, standings } from './hosted.js';
import { patientClient } from './test-server.js';

const server = () => host(join(scratch(), 'hall.db'));

/** A player on a real server. */
async function device(
  { address, clock },
  { store = new MemoryStore(), client = patientClient(address), dealDeadline } = {},
) {
  const setup = await playerOn(store);
  setup.platform.entropy = () => crypto.randomUUID();
  const account = new HallAccount(setup.player, client, { dealDeadline });
  const notices = [];
  account.onNotice((notice) => notices.push(notice));
  const begin = async () => {
    setup.settings.change({ mode: 'classic' });
    setup.controller.newGame();
    setup.controller.input({ kind: 'open', cell: 40 });
    await until(() => setup.controller.dealing === null);
  };
  const win = async (time = 20_000) => {
    clock.now += time;
    await finish(setup, 'won', time);
  };
  return { ...setup, client, account, notices, begin, win };
}

async function member(hall, options) {
  const joined = await device(hall, options);
  expect(await joined.account.join('Ada')).toBeUndefined();
  return joined;
}

/** The server handles the next such request at once, and its answer waits for `release`. */
function holdAnswer(client, method) {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  const handled = new Promise((resolve) => {
    vi.spyOn(client, method).mockImplementationOnce(async (...request) => {
      const answer = await HallClient.prototype[method].apply(client, request);
      resolve();
      await released;
      return answer;
    });
  });
  return { handled, release };
}

describe('a name', () => {
  test.each([true, false])('that follows a deleted one gets a new key (deletion seen: %s)', async (seen) => {
    const hall = await server();
    const { account, store, player } = await member(hall);
    const old = account.secret;
    await hall.client.leave(old);
    if (seen) await account.refresh();
    await account.join('Bo');
    expect([account.name, player.settings.value.name]).toEqual(['Bo', 'Bo']);
    expect((await hall.client.nameOf(old)).error).toBe('unknown-secret');
    expect(JSON.stringify(await store.readSettings())).not.toContain(old);
  });

  test('keeps its key when it is changed, and is not lost with the answer to its join', async () => {
    const { account, client } = await device(await server());
    vi.spyOn(client, 'join').mockImplementationOnce(async (...request) => {
      await HallClient.prototype.join.apply(client, request);
      return { error: 'unreachable' };
    });
    expect([await account.join('Ada'), await account.join('Ada')]).toEqual(['unreachable', undefined]);
    const { name, secret } = account;
    await account.join('Ada L');
    expect([name, account.name, account.secret]).toEqual(['Ada', 'Ada L', secret]);
  });

  test('that turns up again is not given to someone who joins under another', async () => {
    const hall = await server();
    const { account } = await member(hall);
    const old = account.secret;
    await hall.client.leave(old);
    await account.refresh();
    await hall.client.join(old, 'Ada');
    await account.join('Bo');
    expect([account.name, (await hall.client.nameOf(old)).value.name]).toEqual(['Bo', 'Ada']);
  });

  test('is the same on the device as in the hall, wherever it is changed', async () => {
    const hall = await server();
    const { account, settings } = await device(hall);
    settings.change({ name: 'Local' });
    expect([await account.join(' '), settings.value.name]).toEqual(['invalid-name', 'Local']);
    await account.join('Ada');
    expect(settings.value.name).toBe('Ada');
    await hall.client.join(account.secret, 'Ada L');
    await account.refresh();
    expect(settings.value.name).toBe('Ada L');
  });

  test('that the host has deleted is missed at the next deal', async () => {
    const hall = await server();
    const { account, notices, begin } = await member(hall);
    await hall.client.leave(account.secret);
    await begin();
    await expect.poll(() => notices).toEqual([{ kind: 'name-gone', name: 'Ada' }]);
  });

  test('is kept for the visit where it cannot be saved', async () => {
    const store = new MemoryStore();
    await store.writeSettings({ halls: {} });
    vi.spyOn(store, 'updateSettings').mockImplementationOnce(async (revise) => {
      revise(await store.readSettings());
      throw new Error('full');
    });
    const { account } = await member(await server(), { store });
    expect([account.name, JSON.stringify(await store.readSettings())]).toEqual([
      'Ada',
      expect.stringContaining(account.secret),
    ]);
  });

  test('that the host restores is taken up again, even after a join that failed, and the player is told', async () => {
    const hall = await server();
    const { account, notices, player } = await member(hall);
    const { secret } = account;
    await hall.client.leave(secret);
    await account.refresh();
    expect([account.name, await account.join(' ')]).toEqual([null, 'invalid-name']);
    await hall.client.join(secret, 'Ada');
    player.controller.newGame();
    await expect
      .poll(() => notices)
      .toEqual([
        { kind: 'name-gone', name: 'Ada' },
        { kind: 'name-back', name: 'Ada' },
      ]);
    expect([account.secret, player.settings.value.name]).toEqual([secret, 'Ada']);
  });
});

describe('signing out', () => {
  test.each([
    ['a refresh', 'nameOf', (account) => account.refresh()],
    ['a change of name', 'join', (account) => account.join('Ada L')],
    ['a key', 'nameOf', (account) => account.signIn(account.secret)],
  ])('leaves nothing, though the answer to %s comes later', async (_, method, ask) => {
    const { account, client, store, player } = await member(await server());
    player.settings.change({ declinedHall: true });
    const { handled, release } = holdAnswer(client, method);
    const asked = ask(account);
    await handled;
    await account.signOut();
    release();
    await asked;
    await player.settled();
    expect([account.name, await store.readSettings()]).toEqual([
      null,
      { version: 1, name: '', halls: {}, declinedHall: false },
    ]);
  });

  test('in one tab is not undone by a late answer in another', async () => {
    const hall = await server();
    const one = await member(hall);
    const other = await device(hall, { store: one.store });
    const { handled, release } = holdAnswer(other.client, 'nameOf');
    const asked = other.account.refresh();
    await handled;
    await one.account.signOut();
    release();
    await asked;
    expect([other.account.name, (await one.store.readSettings()).halls]).toEqual([null, {}]);
  });

  test('puts away a result that shows the name', async () => {
    const { account, player, begin, win } = await member(await server());
    await begin();
    await win();
    expect(player.controller.outcome.summary.name).toBe('Ada');
    await account.signOut();
    expect([player.controller.outcome, player.settings.value.name]).toEqual([null, '']);
    await account.games.settled();
  });

  test('takes the running game out of the hall, whoever joins next', async () => {
    const hall = await server();
    const { account, begin, win } = await member(hall);
    await begin();
    expect(account.games.status).toEqual({ kind: 'dealt' });
    await account.signOut();
    await account.join('Bo');
    await win();
    await account.games.settled();
    expect([account.games.status, await standings(hall.client)]).toEqual([{ kind: 'undealt' }, []]);
  });
});

test.each([
  [undefined, 500],
  [2000, 2000],
])(
  'with a deadline of %s, a game that is not dealt within %i ms is dealt locally',
  async (dealDeadline, expected) => {
    const hall = await server();
    const waits = [];
    const wait = (milliseconds) => new Promise((end) => waits.push({ milliseconds, end }));
    const client = new HallClient(hall.address, { wait });
    const { account, controller, begin } = await member(hall, { client, dealDeadline });
    const serverDeal = vi.spyOn(hall.hall.games, 'begin').mockReturnValue(new Promise(() => {}));
    const begun = begin();
    await expect.poll(() => serverDeal).toHaveBeenCalled();
    expect(waits.at(-1).milliseconds).toBe(expected);
    waits.at(-1).end();
    await begun;
    expect(account.games.status).toEqual({ kind: 'undealt', error: 'unreachable' });
    expect(controller.session.recording.origin).toBe('dealt');
  },
);

describe('a win', () => {
  test('that is refused after a new game has begun is still reported', async () => {
    const { account, client, player, notices, begin, win } = await member(await server());
    await begin();
    const { handled, release } = holdAnswer(client, 'submit');
    await win(1);
    await handled;
    player.controller.newGame();
    release();
    await account.games.settled();
    expect(notices).toEqual([
      { kind: 'earlier-win', time: 1, result: { kind: 'refused', error: 'too-fast' } },
    ]);
  });

  test.each(['unreachable', 'unavailable', 'too-many'])(
    'whose answer is lost, and then meets %s, is unconfirmed until the server is back',
    async (error) => {
      const { account, client, notices, begin, win } = await member(await server());
      await begin();
      const submit = vi.spyOn(client, 'submit').mockResolvedValue({ error });
      submit.mockImplementationOnce(async (...request) => {
        await HallClient.prototype.submit.apply(client, request);
        return { error: 'unreachable' };
      });
      await win();
      await account.games.settled();
      expect(account.games.status).toEqual({ kind: 'unconfirmed' });
      submit.mockRestore();
      await begin();
      await expect.poll(() => notices).toMatchObject([{ result: { kind: 'accepted', ranks: { all: 1 } } }]);
    },
  );
});
