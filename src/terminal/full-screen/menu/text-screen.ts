/** A page of text that scrolls, such as the help or the best times. */

import { clamp } from '../../../engine/clamp.js';
import { STYLES, sanitise, wrap } from '../../output/text.js';
import type { FullScreenApp, TerminalScreen } from '../app.js';
import { directionOf, drawLegend, type KeyLegend, keyOf, SELECT_KEYS } from '../keys.js';

const MAX_WIDTH = 76;
const WHEEL_LINES = 3;
/** The title and a gap above the text, and the scroll arrow and the legend below it. */
export const TEXT_FRAME_LINES = 4;

/** `lines` is called for every frame, so the text may still be loading when the page opens. */
export function textScreen(
  app: FullScreenApp,
  title: string,
  lines: () => string[],
  legend = (): KeyLegend => [app.context.t.legends.close],
): TerminalScreen {
  let first = 0;
  let pageHeight = 1;
  return {
    draw(frame) {
      const width = Math.min(frame.width - 3, MAX_WIDTH);
      const wrapped = lines().flatMap((line) => wrap(sanitise(line), width));
      pageHeight = frame.height - TEXT_FRAME_LINES;
      first = clamp(first, 0, wrapped.length - pageHeight);
      const [x, y] = [(frame.width - width) >> 1, Math.max(0, (pageHeight - wrapped.length) >> 1)];
      frame.write(x, y, title, STYLES.bold);
      for (const [at, line] of wrapped.slice(first, first + pageHeight).entries())
        frame.write(x, y + 2 + at, line);
      if (first + pageHeight < wrapped.length) frame.writeCentred(frame.height - 2, [['v', STYLES.bold]]);
      drawLegend(frame, [
        ...(wrapped.length > pageHeight ? [app.context.t.legends.scroll] : []),
        ...legend(),
      ]);
    },
    handle(input) {
      const key = keyOf(input);
      if ('action' in input && input.action === 'scroll')
        first += input.button % 2 ? WHEEL_LINES : -WHEEL_LINES;
      else if (key === 'pageup') first -= pageHeight;
      else if (key === 'pagedown') first += pageHeight;
      else if (['escape', 'q', 'm', '?', ...SELECT_KEYS].includes(key)) app.pop();
      else first += directionOf(key)?.down ?? 0;
    },
  };
}
