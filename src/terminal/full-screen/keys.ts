/** The parts that every screen is built from. */
import type { TerminalMessages } from '../../i18n/catalogues/terminal.js';
import type { TerminalContext } from '../game/context.js';
import { type Display, STYLES } from '../output/display.js';
import { widthOf } from '../output/text.js';
import type { Frame } from './tty/frame.js';
import type { TerminalInput } from './tty/input.js';

/** What a screen may use and ask for. */
export interface Host extends Omit<TerminalContext, 'platform' | 'savedGames' | 'warnings' | 'settled'> {
  readonly display: Display;
  readonly t: TerminalMessages;
  /** Shows a screen over this one, until `back` or `home`. */
  push(screen: Screen): void;
  back(): void;
  /** Goes back to the board. */
  home(): void;
  quit(): void;
  /** Quits, for the game's links to be printed: the full screen holds the mouse, so nothing on it can be copied. */
  share(): void;
  /** Does the work when that in hand is done, and then draws. */
  wait(work: () => Promise<void>): void;
  /** Draws soon, for news that did not come of a key. */
  refresh(): void;
}

export interface Screen {
  draw(frame: Frame): void;
  handle(input: TerminalInput): void;
}

/** Arrows, vi's keys, WASD, and a phone's keypad, which has 2 at the top. */
const DIRECTIONS: [keys: string[], across: number, down: number][] = [
  [['up', 'k', 'w', '2'], 0, -1],
  [['down', 'j', 's', '8'], 0, 1],
  [['left', 'h', 'a', '4'], -1, 0],
  [['right', 'l', 'd', '6'], 1, 0],
];

export const CHOOSING_KEYS = [' ', 'enter', '5'];

/** The key as a command: Caps Lock and a Chinese keyboard's full-width forms make no difference. */
export function commandOf(input: TerminalInput): string | null {
  return 'key' in input ? input.key.normalize('NFKC').toLowerCase().replace('。', '.') : null;
}

export function directionOf(command: string | null): { across: number; down: number } | null {
  const [, across = 0, down = 0] = DIRECTIONS.find(([keys]) => command && keys.includes(command)) ?? [];
  return across || down ? { across, down } : null;
}

/** How many of the coach's pages a key turns. */
export function pageTurnOf(command: string): number {
  return ['i', '.'].includes(command) ? 1 : [',', 'backspace'].includes(command) ? -1 : 0;
}

export type Legend = readonly (readonly [keys: string, meaning: string])[];

export function pagingLegend(at: number, pages: number, { legends, coach }: TerminalMessages): Legend {
  if (pages < 2) return [];
  return [
    ['', coach.pageOf(at + 1, pages)],
    ...(at < pages - 1 ? [legends.more] : []),
    ...(at > 0 ? [legends.back] : []),
  ];
}

/** On the last line. A narrow screen keeps the first entries, and the last two, which lead to help and out. */
export function drawLegend(frame: Frame, legend: Legend): void {
  const widthFor = (entries: Legend): number => widthOf(entries.map((entry) => entry.join(' ')).join('  '));
  let entries = legend;
  while (entries.length > 1 && widthFor(entries) >= frame.width)
    entries = entries.toSpliced(entries.length > 3 ? -3 : -1, 1);
  let x = (frame.width - widthFor(entries)) >> 1;
  for (const [keys, meaning] of entries) {
    x = frame.write(x, frame.height - 1, keys, STYLES.bold);
    x = frame.write(x + 1, frame.height - 1, meaning, STYLES.faint) + 2;
  }
}
