/**
 * Runs a shell command in a process group of its own, so that it can be ended with all that it has started. Such a
 * group does not get the terminal's Ctrl-C, so every group is also ended when this process is.
 */
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { ENDING_SIGNALS } from '../../../../terminal/process-signals.js';

const IS_WINDOWS = process.platform === 'win32';

/** A process that has left the group can hold the pipes open for ever, so their end is awaited only this long. */
const DRAIN_MS = 500;

const running = new Set<ProcessGroup>();

function killAll(): void {
  for (const group of running) group.kill();
}

/** With the last group the listeners go, so the signal then ends this process as it usually would. */
function onSignal(signal: NodeJS.Signals): void {
  killAll();
  process.kill(process.pid, signal);
}

function setListeners(method: 'on' | 'off'): void {
  process[method]('exit', killAll);
  for (const signal of ENDING_SIGNALS) process[method](signal, onSignal);
}

export type Ending = { readonly status: number } | { readonly signal: string } | { readonly error: unknown };

export class ProcessGroup {
  readonly child: ChildProcessWithoutNullStreams;
  /** Resolves once the command has ended and its output has been read. */
  readonly ended: Promise<Ending>;

  constructor(command: string) {
    // The listeners come first, or a signal between the two steps would leave the command running.
    if (running.size === 0) setListeners('on');
    running.add(this);
    const child = spawn(command, { shell: true, detached: !IS_WINDOWS, windowsHide: true });
    this.child = child;
    this.ended = new Promise((resolve) => {
      child.on('error', (error) => {
        this.kill();
        resolve({ error });
      });
      child.on('exit', (status, signal) => {
        this.kill();
        const timer = setTimeout(() => {
          for (const stream of child.stdio) stream?.destroy();
        }, DRAIN_MS);
        child.on('close', () => {
          clearTimeout(timer);
          resolve(status === null ? { signal: String(signal) } : { status });
        });
      });
    });
  }

  /** Uses SIGKILL, which no bot can ignore. It acts only once, as the group's number may then be used again. */
  kill(): void {
    if (!running.delete(this)) return;
    const pid = this.child?.pid;
    try {
      if (pid && IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
      else if (pid) process.kill(-pid, 'SIGKILL');
    } catch {
      // Every process of the group has ended already.
    }
    if (running.size === 0) setListeners('off');
  }
}
