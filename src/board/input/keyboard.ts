/** The keys of a board: they move the cursor, zoom, and ask for a move on the cell that `aim.ts` chooses. */
import { MOVE_KINDS } from '../../replay/recording.js';
import type { BoardAction } from '../config.js';
import type { BoardDisplay } from '../display.js';

type Step = readonly [across: number, down: number];

const STEPS: Partial<Record<BoardAction, Step>> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const ZOOMS: Partial<Record<BoardAction, number>> = { zoomIn: 1.25, zoomOut: 1 / 1.25 };

/** The keys that every ARIA grid is expected to have. Binding one of them to an action overrides it. */
const JUMPS: Partial<Record<string, Step>> = {
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -10],
  PageDown: [0, 10],
  'Control+Home': [-Infinity, -Infinity],
  'Control+End': [Infinity, Infinity],
};

/**
 * The name under which a key is bound: its `KeyboardEvent.key`, with a letter in lower case. A letter that is not
 * Latin, or that an input method has taken, is named by its place on a US keyboard.
 */
export function keyOf({ key, code }: KeyboardEvent): string {
  const foreign = key === 'Process' || /^[^\P{L}\p{Script=Latin}]$/u.test(key);
  if (foreign && code.startsWith('Key')) return code.slice(3).toLowerCase();
  return key.length === 1 ? key.toLowerCase() : key;
}

/** The action that a key press is bound to. Shortcuts with Control, Alt or Meta are the browser's. */
export function actionOf<Action extends string>(
  event: KeyboardEvent,
  keys: Readonly<Record<Action, readonly string[]>>,
): Action | undefined {
  if (event.ctrlKey || event.altKey || event.metaKey) return undefined;
  const key = keyOf(event);
  return (Object.keys(keys) as Action[]).find((action) => keys[action].includes(key));
}

/** Returns whether the key was typed into a cell. The cursor follows, so that the arrows go on from there. */
function typeKey({ config, grid, aim }: BoardDisplay, { key, ctrlKey }: KeyboardEvent): boolean {
  if (!config.onType || ctrlKey) return false;
  const cell = aim.cell ?? (grid.focused ? grid.cursor : null);
  if (cell === null || !config.onType(key, cell)) return false;
  grid.moveCursor(cell);
  return true;
}

/** Acts on a key, and prevents its default if it is one of the board's. */
export function handleKey(display: BoardDisplay, event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey || event.metaKey) return;
  if (typeKey(display, event)) {
    event.preventDefault();
    return;
  }
  const { config, grid, camera, aim } = display;
  const action = actionOf(event, config.keys);
  const step = action ? STEPS[action] : JUMPS[event.ctrlKey ? `Control+${event.key}` : event.key];
  const zoom = action && ZOOMS[action];
  const move = MOVE_KINDS.find((kind) => kind === action);
  if (!step && !zoom && !move) return;
  event.preventDefault();
  if (move && event.repeat) return;

  if (step) aim.useCursor();
  const pointed = aim.cell;
  if (zoom) {
    display.zoom(zoom);
    if (grid.focused && pointed === null) display.followCursor();
  } else if (move && pointed !== null) {
    grid.moveCursor(pointed);
    config.onMove?.({ kind: move, cell: pointed });
  } else if (!grid.focused || (move && !camera.shows(grid.cursor))) {
    // This key only shows the cursor, as nobody should open a cell that they cannot see chosen.
    display.focus();
  } else {
    if (step) grid.moveCursor(camera.stepFrom(grid.cursor, ...step));
    display.followCursor();
    if (move) config.onMove?.({ kind: move, cell: grid.cursor });
  }
}

export function listenToKeyboard(display: BoardDisplay): void {
  display.elements.surface.addEventListener('keydown', (event) => handleKey(display, event));
}
