/** Runs a private PostgreSQL cluster for the tests and benchmarks. */
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import pg from 'pg';
import { freePort } from '../support/free-port.js';

/** Debian keeps each version's programs here, off the PATH. */
const DEBIAN = '/usr/lib/postgresql';

const PROGRAMS = [
  ...(process.env.PATH ?? '').split(delimiter),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
].find((folder) => ['initdb', 'postgres'].every((program) => existsSync(join(folder, program))));

export const HAS_POSTGRES = PROGRAMS !== undefined;

/** PostgreSQL and PgBouncer refuse to run as root. */
export function ordinaryUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'postgres'])));
  return { uid, gid };
}

/** Resolves when a server logs a line with this text, and rejects if it ends first. */
export function untilLogged(server: ChildProcess & { stderr: Readable }, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    createInterface(server.stderr).on('line', (line) => {
      if (line.includes(text)) resolve();
    });
    server.once('exit', () => reject(new Error(`${server.spawnfile} did not start.`)));
  });
}

/** A real PostgreSQL of our own, on loopback, in a temporary folder. */
export class Postgres {
  readonly password = randomUUID();
  readonly #folder = mkdtempSync(join(tmpdir(), 'demine-postgres-'));
  readonly #options = { ...ordinaryUser(), cwd: this.#folder };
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
    const child = spawn(join(PROGRAMS ?? '', 'postgres'), flags, this.#options);
    this.#child = child;
    await untilLogged(child, 'ready to accept connections');
    return this;
  }

  /** `SIGINT` is an orderly shutdown, and `SIGQUIT` acts as a crash. Resolves once all its processes have ended. */
  async stop(signal: 'SIGINT' | 'SIGQUIT'): Promise<void> {
    if (this.#child?.kill(signal)) await once(this.#child, 'close');
  }

  async remove(): Promise<void> {
    await this.stop('SIGQUIT');
    rmSync(this.#folder, { recursive: true, force: true });
  }

  /** Gives the URL of a new, empty database. */
  async createDatabase(settings = ''): Promise<string> {
    const name = `hall${++this.#databases}`;
    const client = new pg.Client(this.#urlOf('postgres'));
    await client.connect();
    await client.query(`CREATE DATABASE ${name} ${settings}`).finally(() => client.end());
    return this.#urlOf(name);
  }

  #urlOf(name: string): string {
    return `postgres://demine:${this.password}@127.0.0.1:${this.#port}/${name}`;
  }
}
