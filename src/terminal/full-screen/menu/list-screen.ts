/** A menu: a scrolling list of items, one of which is selected and has its description shown under the list. */

import { clamp } from '../../../engine/clamp.js';
import { padEnd, printedWidth, STYLES, sanitise, wrap } from '../../output/text.js';
import type { FullScreenApp, TerminalScreen } from '../app.js';
import { directionOf, drawLegend, type KeyLegend, keyOf, SELECT_KEYS } from '../keys.js';
import type { TextField } from './text-field.js';

export interface MenuItem {
  readonly label: string;
  readonly value?: string;
  /** Takes the typing, and is shown in place of `value`. */
  readonly field?: TextField;
  readonly about?: string;
  /** Shown in place of `about`. */
  readonly problem?: string;
  /** Called on Enter or a click. If it returns a string, that is shown as the reason why nothing happened. */
  readonly choose?: () => unknown;
  /** Like `choose`, but the arrow keys call it too. `step` is -1 for the left arrow, and otherwise 1. */
  readonly cycle?: (step: number) => unknown;
}

const LIST_WIDTH = 50;
const FIELD_LABEL_WIDTH = 12;
/** The title and a gap above the list, and a gap, two lines of description and the legend below it. */
const OTHER_LINES = 6;

/** `menu` is called for every frame and key, so that the list follows the settings and the language. */
export function listScreen(
  app: FullScreenApp,
  menu: () => { title: string; items: readonly MenuItem[]; legend?: KeyLegend },
  selected = 0,
): TerminalScreen {
  let refusal = '';
  /** The items that are in view: the row of the first one, its index, and their number. */
  let view = { y: 0, first: 0, count: 0 };
  const activate = ({ choose, cycle }: MenuItem, step = 1): void => {
    const result = cycle ? cycle(step) : choose?.();
    if (typeof result === 'string') refusal = result;
  };
  return {
    draw(frame) {
      const { title, items, legend = app.context.t.legends.menu } = menu();
      const count = clamp(items.length, 1, frame.height - OTHER_LINES);
      const first = clamp(selected - (count >> 1), 0, items.length - count);
      const width = Math.min(LIST_WIDTH, frame.width - 2);
      const x = (frame.width - width) >> 1;
      const y = 2 + Math.max(0, (frame.height - OTHER_LINES - count) >> 1);
      view = { y, first, count };

      frame.write(x + 2, y - 2, title, STYLES.bold);
      for (let row = 0; row < count; row++) {
        const { label, field, value = field?.text ?? '' } = items[first + row];
        const isSelected = first + row === selected;
        const labelWidth = field ? FIELD_LABEL_WIDTH : width - 4 - printedWidth(value);
        const text = `${isSelected ? '>' : ' '} ${padEnd(`${label} `, labelWidth)}${value}`;
        frame.write(x, y + row, padEnd(text, width), isSelected ? STYLES.reverse : '');
        if (isSelected && field) frame.caret = { x: x + printedWidth(text), y: y + row };
      }
      const { about = '', problem } = items[selected];
      const warning = refusal || problem;
      const description = wrap(sanitise(warning || about), frame.width - x - 4).slice(0, 2);
      for (const [at, line] of description.entries())
        frame.write(x + 2, y + count + 1 + at, line, warning ? STYLES.bold : STYLES.faint);
      drawLegend(frame, legend);
    },
    handle(input) {
      const { items } = menu();
      const item = items[selected];
      const key = keyOf(input);
      const { across = 0, down = 0 } = directionOf(key) ?? {};
      const select = (step: number): void => {
        selected = (selected + step + items.length) % items.length;
      };
      if (!('action' in input) || input.action === 'press') refusal = '';

      if (item.field?.edit(input)) return;
      if ('action' in input) {
        if (input.action === 'scroll') select(input.button % 2 ? 1 : -1);
        const row = input.y - view.y;
        if (input.action !== 'press' || row < 0 || row >= view.count) return;
        selected = view.first + row;
        activate(items[selected]);
      } else if (key === 'escape' || key === 'q' || key === 'm') app.pop();
      else if (key === 'shift-tab') select(-1);
      else if (down || key === 'tab' || (item.field && key === 'enter')) select(down || 1);
      else if (across && item.cycle) activate(item, across);
      else if (SELECT_KEYS.includes(key)) activate(item);
    },
  };
}
