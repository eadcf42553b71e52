/**
 * Ends the processes that a module's bot has started. Terminating its thread does not end them, and a thread that is
 * blocked in waiting for one cannot be terminated until it has gone.
 */
import { spawnSync } from 'node:child_process';

/** This process's children, theirs and so on, leaving out the trees of `spared`. It finds none without `ps`. */
export function findDescendants(spared: readonly number[] = []): number[] {
  const ps = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' });
  const rows = [...(ps.stdout ?? '').matchAll(/(\d+) +(\d+)/g)].map((row) => row.slice(1).map(Number));
  const found = [process.pid];
  for (const ancestor of found)
    for (const [pid, parent] of rows)
      if (parent === ancestor && pid !== ps.pid && !spared.includes(pid)) found.push(pid);
  return found.slice(1);
}

export function killDescendants(spared: readonly number[]): void {
  for (const pid of findDescendants(spared)) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      // It has ended by itself since it was listed.
    }
  }
}
