/** Drives a real terminal: a private tmux server, with a shell in which `demine` is the built command. */
import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { poll } from '../support/poll.js';

export const HAS_TMUX = spawnSync('tmux', ['-V']).status === 0;

export const DEMINE = resolve('dist/cli/main.js');

export class Terminal {
  readonly #socket = `demine-${randomUUID()}`;

  constructor(env: Record<string, string>, { width = 80, height = 24 } = {}) {
    const settings = { PATH: process.env.PATH, PS1: '$ ', LANG: 'C.UTF-8', TERM: 'xterm-256color', ...env };
    const shell = ['env', '-i', ...Object.entries(settings).map((pair) => pair.join('=')), 'bash', '--norc'];
    this.tmux('-u', '-f', '/dev/null', 'new-session', '-d', '-x', `${width}`, '-y', `${height}`, ...shell);
    this.run(`demine() { "${process.execPath}" "${DEMINE}" "$@"; }; unset HISTFILE; clear`);
  }

  tmux(...args: string[]): string {
    return execFileSync('tmux', ['-L', this.#socket, ...args], { encoding: 'utf8' });
  }

  /** Presses keys by their names in tmux, such as `Up` and `C-c`. */
  press(...keys: string[]): void {
    this.tmux('send-keys', ...keys);
  }

  /** Types the text exactly, escape sequences included. */
  type(text: string): void {
    this.tmux('send-keys', '-H', ...Array.from(Buffer.from(text), (byte) => byte.toString(16)));
  }

  run(line: string): void {
    this.type(`${line}\r`);
  }

  screen(): string {
    return this.tmux('capture-pane', '-p');
  }

  /** The screen with the escape sequences of its colours and styles. */
  styledScreen(): string {
    return this.tmux('capture-pane', '-peN');
  }

  /** Waits until the screen shows this, and returns the screen. */
  sees(wanted: string | RegExp): Promise<string> {
    const read = (): string | undefined => {
      const screen = this.screen();
      const isShown = typeof wanted === 'string' ? screen.includes(wanted) : wanted.test(screen);
      return isShown ? screen : undefined;
    };
    return poll(read, () => `The terminal never showed ${wanted}:\n${this.screen()}`);
  }

  /** The process id of the program that the shell is running. */
  program(): number {
    const shell = this.tmux('display', '-p', '#{pane_pid}').trim();
    return Number(execFileSync('pgrep', ['-P', shell], { encoding: 'utf8' }));
  }

  close(): void {
    this.tmux('kill-server');
  }
}
