import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';

export const HAS_TMUX = spawnSync('tmux', ['-V']).status === 0;

export const DEMINE = resolve('dist/cli/main.js');

/** A real terminal: a tmux server of its own, with a shell in which `demine` is the built program. */
export class Terminal {
  readonly #socket = `demine-${randomUUID()}`;

  constructor(env: Record<string, string>, width = 80, height = 24) {
    const settings = { PATH: process.env.PATH, PS1: '$ ', LANG: 'C.UTF-8', TERM: 'xterm-256color', ...env };
    const shell = ['env', '-i', ...Object.entries(settings).map((pair) => pair.join('=')), 'bash', '--norc'];
    this.tmux('-u', '-f', '/dev/null', 'new-session', '-d', '-x', `${width}`, '-y', `${height}`, ...shell);
    this.run(`demine() { "${process.execPath}" "${DEMINE}" "$@"; }; unset HISTFILE; clear`);
  }

  tmux(...words: string[]): string {
    return execFileSync('tmux', ['-L', this.#socket, ...words], { encoding: 'utf8' });
  }

  /** Keys by tmux's names, such as `Up` and `C-c`. */
  press(...keys: string[]): void {
    this.tmux('send-keys', ...keys);
  }

  /** Text as it is, escape sequences included. */
  type(text: string): void {
    this.tmux('send-keys', '-H', ...Array.from(Buffer.from(text), (byte) => byte.toString(16)));
  }

  run(line: string): void {
    this.type(`${line}\r`);
  }

  screen(withStyles = false): string {
    return this.tmux('capture-pane', withStyles ? '-peN' : '-p');
  }

  /** Gives the screen once it shows this. */
  async sees(wanted: string | RegExp): Promise<string> {
    for (let tries = 0; tries < 500; tries++) {
      const screen = this.screen();
      if (typeof wanted === 'string' ? screen.includes(wanted) : wanted.test(screen)) return screen;
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
    throw new Error(`The terminal never showed ${wanted}:\n${this.screen()}`);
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
