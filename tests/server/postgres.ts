import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

/** Debian keeps each version's programs here, off the PATH. */
const DEBIAN = '/usr/lib/postgresql';

const PROGRAMS = [
  ...(process.env.PATH ?? '').split(delimiter),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
].find((folder) => ['initdb', 'postgres'].every((program) => existsSync(join(folder, program))));

export const HAS_POSTGRES = PROGRAMS !== undefined;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function ordinaryUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'postgres'])));
  return { uid, gid };
}

/** A real PostgreSQL of our own, on loopback, in a temporary folder. */
export class Postgres {
  readonly password = randomUUID();
  readonly #folder = mkdtempSync(join(tmpdir(), 'demine-postgres-'));
  readonly #options = { ...ordinaryUser(), cwd: this.#folder, stdio: 'ignore' } as const;
  #port = 0;
  #child: ChildProcess | undefined;
  #databases = 0;

  constructor() {
    const { uid, gid } = this.#options;
    if (uid && gid) chownSync(this.#folder, uid, gid);
    writeFileSync(join(this.#folder, 'password'), this.password);
    const flags = '-D data -U demine --pwfile password -A scram-sha-256 -E UTF8 --locale C --no-sync';
    execFileSync(join(PROGRAMS ?? '', 'initdb'), flags.split(' '), { ...this.#options, stdio: 'pipe' });
  }

  async start(): Promise<this> {
    this.#port ||= await freePort();
    const flags = ['-D', 'data', '-h', '127.0.0.1', '-p', String(this.#port), '-k', ''];
    this.#child = spawn(join(PROGRAMS ?? '', 'postgres'), flags, this.#options);
    for (let tries = 1; ; tries++) {
      try {
        await this.#run('SELECT 1');
        return this;
      } catch (error) {
        if (tries === 1000 || this.#child.exitCode !== null) throw error;
        await sleep(50);
      }
    }
  }

  /** `SIGINT` is an orderly shutdown, and `SIGQUIT` is as a crash. */
  async stop(signal: 'SIGINT' | 'SIGQUIT'): Promise<void> {
    if (this.#child?.kill(signal)) await once(this.#child, 'exit');
  }

  async remove(): Promise<void> {
    await this.stop('SIGQUIT');
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Gives the URL of a new, empty database. */
  async createDatabase(settings = ''): Promise<string> {
    const name = `hall${++this.#databases}`;
    await this.#run(`CREATE DATABASE ${name} ${settings}`);
    return this.#urlOf(name);
  }

  #urlOf(name: string): string {
    return `postgres://demine:${this.password}@127.0.0.1:${this.#port}/${name}`;
  }

  async #run(statement: string): Promise<void> {
    const client = new pg.Client(this.#urlOf('postgres'));
    await client.connect();
    await client.query(statement).finally(() => client.end());
  }
}
