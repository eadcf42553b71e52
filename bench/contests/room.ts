/** A contest on its own servers, and a room of players who reach them from one address, each over their own connections. */
import { Agent } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { POLL_MS } from '../../src/play/contest/feed.js';
import type { Contest, ContestId, NewContest } from '../../src/protocol/contests.js';
import { isPostgres } from '../../src/storage/hall/database/connect.js';
import { type ServerProcess, serve } from '../../tests/server/server-process.js';
import { type Answered, callOrThrow, callOver, joinPlayers } from '../hall/caller.js';

export const PLAYERS = Array.from({ length: 200 }, (_, player) => player);

const HOUR = 3_600_000;
const ASK_AGAIN_MS = 1000;
const MAX_TRIES = 60;

type Request = [player: number, method: string, path: string, body?: object];

export class Room {
  /** How many requests got 429, and how many got no answer or a 5xx. */
  readonly failures = { limited: 0, unanswered: 0 };
  /** The contest's path in the API. */
  path = '';

  readonly #database: string;
  readonly #agents = PLAYERS.map(() => new Agent({ keepAlive: true, timeout: 60_000 }));
  readonly #screens: Promise<void>[] = [];
  #servers: ServerProcess[] = [];
  #isReachable = true;
  #isWatched = true;

  private constructor(database: string) {
    this.#database = database;
  }

  /** Runs `work` on an open contest in which a mine costs ten seconds. The players have names, and have not entered. */
  static async with<Result>(
    database: string,
    contest: Pick<NewContest, 'level' | 'boards'>,
    work: (room: Room) => Promise<Result>,
  ): Promise<Result> {
    const room = new Room(database);
    try {
      await room.#startServers();
      const [{ address }] = room.#servers;
      await joinPlayers(address, PLAYERS.length);
      const body = JSON.stringify({ name: 'Bench', ...contest, closes: Date.now() + HOUR, penalty: 10_000 });
      room.path = `contests/${(await callOrThrow<ContestId>(address, 0, 'POST', 'contests', body)).id}`;
      return await work(room);
    } finally {
      room.#isWatched = false;
      await Promise.allSettled(room.#screens);
      for (const agent of room.#agents) agent.destroy();
      await Promise.all(room.#servers.map(({ stop }) => stop()));
    }
  }

  /** Each request goes to a server at random. Undefined if it is worth trying again. A refusal throws. */
  async ask<Answer>(...[player, method, path, body]: Request): Promise<Answer | undefined> {
    if (!this.#isReachable) return undefined;
    const { address } = this.#servers[Math.floor(Math.random() * this.#servers.length)];
    const pieces = body ? [JSON.stringify(body)] : [];
    const { status, answer }: Answered<Answer> = await callOver(
      this.#agents[player],
      address,
      player,
      method,
      path,
      ...pieces,
    );
    if (status === 200) return answer;
    if (status === 429) this.failures.limited++;
    else if (status === 0 || status >= 500) this.failures.unanswered++;
    else throw new Error(`${method} ${path} got ${status} ${JSON.stringify(answer)}`);
    return undefined;
  }

  /** Asks once a second until there is an answer, as the game does for a board and for a result. */
  async askUntilAnswered<Answer>(...request: Request): Promise<Answer> {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const answer = await this.ask<Answer>(...request);
      if (answer) return answer;
      await sleep(ASK_AGAIN_MS);
    }
    throw new Error('The servers did not recover.');
  }

  async enterAll(): Promise<void> {
    await Promise.all(PLAYERS.map((player) => this.askUntilAnswered(player, 'PUT', `${this.path}/entry`)));
  }

  /** From now on each player's screen asks for all the standings, at the game's own pace. */
  watch(show: (screen: number, contest: Contest) => void = () => {}): void {
    const follow = async (screen: number): Promise<void> => {
      await sleep(Math.random() * POLL_MS);
      while (this.#isWatched) {
        const contest = await this.ask<Contest>(screen, 'GET', this.path);
        if (contest) show(screen, contest);
        await sleep(POLL_MS);
      }
    };
    this.#screens.push(...PLAYERS.map(follow));
  }

  /** Kills every server and starts new ones, which the players cannot reach until `inspect` is done. */
  async killAndRestart<Result>(inspect: (address: string) => Promise<Result>): Promise<Result> {
    this.#isReachable = false;
    await Promise.all(this.#servers.map(({ stop }) => stop('SIGKILL')));
    await this.#startServers();
    const result = await inspect(this.#servers[0].address);
    this.#isReachable = true;
    return result;
  }

  async #startServers(): Promise<void> {
    const length = isPostgres(this.#database) ? 2 : 1;
    this.#servers = await Promise.all(Array.from({ length }, () => serve(['--database', this.#database])));
  }
}
