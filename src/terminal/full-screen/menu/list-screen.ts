/** The two kinds of page that the menu is made of: a list to choose from, and text to read. */
import { STYLES } from '../../output/display.js';
import { padEnd, printable, widthOf, wrap } from '../../output/text.js';
import { CHOOSING_KEYS, commandOf, directionOf, drawLegend, type Host, type Screen } from '../keys.js';
import type { Frame } from '../tty/frame.js';
import type { TerminalInput } from '../tty/input.js';
import type { TextField } from './text-field.js';

export interface Item {
  readonly label: string;
  readonly value?: string;
  /** Shown under the list while the item is chosen. */
  readonly about?: string;
  /** `step` is -1 for the left arrow. Any text that it returns is a refusal, to be shown. */
  readonly choose?: (step: number) => unknown;
  /** Whether the left and right arrows change it too. */
  readonly cycles?: boolean;
  /** Shown in place of `value`, and takes the typing. */
  readonly field?: TextField;
  readonly problem?: string;
}

const LIST_WIDTH = 50;
/** The title and a gap above the list; a gap, two lines of notes and the legend below it. */
const OTHER_LINES = 6;

export class ListScreen implements Screen {
  readonly #host: Host;
  readonly #content: () => { title: string; items: Item[] };
  #chosen: number;
  #refusal = '';
  /** The screen's row for the first item, which is above the list when that is scrolled. */
  #rows = { zero: 0, first: 0, last: 0 };

  /** `content` is asked afresh each time, so the list always shows the settings and language in force. */
  constructor(host: Host, content: () => { title: string; items: Item[] }, chosen = 0) {
    this.#host = host;
    this.#content = content;
    this.#chosen = chosen;
  }

  draw(frame: Frame): void {
    const { title, items } = this.#content();
    const shown = Math.max(1, Math.min(items.length, frame.height - OTHER_LINES));
    const skipped = Math.max(0, Math.min(this.#chosen - (shown >> 1), items.length - shown));
    const width = Math.min(LIST_WIDTH, frame.width - 2);
    const [x, top] = [(frame.width - width) >> 1, Math.max(0, (frame.height - OTHER_LINES - shown) >> 1)];
    this.#rows = { zero: top + 2 - skipped, first: top + 2, last: top + 1 + shown };

    frame.write(x + 2, top, title, STYLES.bold);
    for (let at = skipped; at < skipped + shown; at++) {
      const { label, field, value = field?.text ?? '' } = items[at];
      const [y, chosen] = [this.#rows.zero + at, at === this.#chosen];
      const text = `${chosen ? '>' : ' '} ${padEnd(`${label} `, field ? 12 : width - 4 - widthOf(printable(value, false)))}${value}`;
      frame.write(x, y, padEnd(text, width), chosen ? STYLES.reverse : '');
      if (chosen && field) frame.caret = { x: x + widthOf(printable(text, false)), y };
    }
    const { about = '', problem } = items[this.#chosen];
    const warning = this.#refusal || problem;
    wrap(printable(warning || about, false), frame.width - x - 4)
      .slice(0, 2)
      .forEach((line, at) => {
        frame.write(x + 2, this.#rows.last + 2 + at, line, warning ? STYLES.bold : STYLES.faint);
      });
    drawLegend(frame, this.#host.t.legends.menu);
  }

  handle(input: TerminalInput): void {
    const { items } = this.#content();
    const item = items[this.#chosen];
    const key = commandOf(input);
    const direction = directionOf(key === 'tab' ? 'down' : key);
    const step = (by: number): void => {
      this.#chosen = (this.#chosen + by + items.length) % items.length;
    };
    if (!('action' in input) || input.action === 'press') this.#refusal = '';

    if (item.field?.edit(input)) return;
    if ('action' in input) {
      if (input.action === 'scroll') step(input.button % 2 ? 1 : -1);
      if (input.action !== 'press' || input.y < this.#rows.first || input.y > this.#rows.last) return;
      this.#chosen = input.y - this.#rows.zero;
      this.#choose(items[this.#chosen], 1);
    } else if (key === 'escape' || key === 'q' || key === 'm') this.#host.back();
    else if (direction?.down || (item.field && key === 'enter')) step(direction?.down ?? 1);
    else if ((direction && item.cycles) || CHOOSING_KEYS.includes(key ?? '')) {
      this.#choose(item, direction?.across ?? 1);
    }
  }

  #choose(item: Item, step: number): void {
    const refusal = item.choose?.(step);
    if (typeof refusal === 'string') this.#refusal = refusal;
  }
}

export class TextScreen implements Screen {
  readonly #host: Host;
  readonly #title: string;
  lines: string[];
  #skipped = 0;
  #page = 1;

  constructor(host: Host, title: string, lines: string[]) {
    this.#host = host;
    this.#title = title;
    this.lines = lines;
  }

  draw(frame: Frame): void {
    const width = Math.min(frame.width - 3, 76);
    const lines = this.lines.flatMap((line) => wrap(printable(line, false), width));
    this.#page = frame.height - 4;
    this.#skipped = Math.max(0, Math.min(this.#skipped, lines.length - this.#page));
    const [x, top] = [(frame.width - width) >> 1, Math.max(0, (this.#page - lines.length) >> 1)];
    frame.write(x, top, this.#title, STYLES.bold);
    lines.slice(this.#skipped, this.#skipped + this.#page).forEach((line, at) => {
      frame.write(x, top + 2 + at, line);
    });
    if (this.#skipped + this.#page < lines.length) frame.centre(frame.height - 2, 'v', STYLES.bold);
    drawLegend(frame, this.#host.t.legends.reading.slice(Number(lines.length <= this.#page)));
  }

  handle(input: TerminalInput): void {
    const key = commandOf(input) ?? '';
    if ('action' in input && input.action === 'scroll') this.#skipped += input.button % 2 ? 3 : -3;
    else if (key === 'pageup' || key === 'pagedown')
      this.#skipped += key === 'pageup' ? -this.#page : this.#page;
    else if (['escape', 'q', 'm', '?', ...CHOOSING_KEYS].includes(key)) this.#host.back();
    else this.#skipped += directionOf(key)?.down ?? 0;
  }
}
