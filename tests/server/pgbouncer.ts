/** Runs a private PgBouncer, the connection pooler, in front of a test's PostgreSQL database. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { freePort } from '../support/free-port.js';
import { scratch } from '../terminal/command.js';
import { ordinaryUser, untilLogged } from './postgres.js';

const PROGRAM = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'pgbouncer'))
  .find((path) => existsSync(path));

export const HAS_PGBOUNCER = PROGRAM !== undefined;
if (!HAS_PGBOUNCER) console.warn('Skipping the hall of fame behind PgBouncer: install pgbouncer.');

/** Shares one connection among all clients, in transaction mode, until the test ends. Returns the URL to use. */
export async function startPgBouncer(database) {
  const url = new URL(database);
  const [folder, port] = [scratch(), await freePort()];
  chmodSync(folder, 0o755);
  const settings = [
    '[databases]',
    `* = host=127.0.0.1 port=${url.port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = scram-sha-256',
    'auth_file = users',
    'pool_mode = transaction',
    'default_pool_size = 1',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'));
  writeFileSync(join(folder, 'users'), `"${url.username}" "${url.password}"\n`);
  const child = spawn(PROGRAM, ['pgbouncer.ini'], { ...ordinaryUser(), cwd: folder });
  const ended = once(child, 'exit');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  await untilLogged(child, 'process up');
  url.port = port;
  return url.href;
}
