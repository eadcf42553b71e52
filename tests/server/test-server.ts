/** A real server in the test's own process, with a clock that the test controls. It works under any test runner. */
import { HallClient } from '../../src/protocol/client.js';
import { parseProxies } from '../../src/server/api/client-address.js';
import { startServer } from '../../src/server/http-server.js';
import { connect } from '../../src/storage/hall/database/connect.js';
import { Hall } from '../../src/storage/hall/hall.js';

/**
 * With this seed, a Beginner game that starts in the middle takes more than one click, and few enough that the server
 * accepts a win in two seconds.
 */
export const DEAL_SEED = 'test';

/** A client on a clock that stands still, so that no request times out on a busy machine. */
export function patientClient(address) {
  return new HallClient(address, { wait: () => new Promise(() => {}) });
}

/** Makes a contest that is open for ten minutes, and in which a mine costs ten seconds. `change` acts as its organiser. */
export async function createTestContest({ client, clock }, request) {
  const organiser = 'the-secret-of-the-organiser';
  await client.join(organiser, 'Teacher');
  const defaults = { closes: clock.now + 600_000, penalty: 10_000 };
  const { id } = (await client.createContest(organiser, { ...defaults, ...request })).value;
  return { id, change: (change) => client.changeContest(organiser, id, change) };
}

/**
 * Serves the files in `root` and a hall of fame in `database`. The dates of games, their expiry and the rate limits
 * all follow `clock.now`, which stands still until the test changes it.
 */
export async function startTestServer(
  database,
  { root = 'dist/web', proxies = '', now = Date.UTC(2026, 0, 7), lockWaitMs, ...config } = {},
) {
  const clock = { now };
  const readClock = () => clock.now;
  const log = [];
  const hall = new Hall(await connect(database, { lockWaitMs, clock: readClock }));
  const server = await startServer(
    {
      root,
      hall,
      clock: readClock,
      dealSeed: DEAL_SEED,
      proxies: parseProxies(proxies),
      log: (line) => log.push(line),
      ...config,
    },
    { host: '127.0.0.1', port: 0 },
  );
  const address = `http://127.0.0.1:${server.port}/`;
  let stopped = null;
  /** Can be called more than once. */
  const stop = () => (stopped ??= server.stop().then(() => hall.close()));
  return { address, port: server.port, client: patientClient(address), hall, clock, log, stop };
}
