import { KEY_ACTIONS, type KeyAction } from '../../play/keys.js';
import { keyOf } from '../key-names.js';
import { clamp } from './camera.js';
import { tap } from './touch.js';
import type { BoardView } from './view.js';

const FAR = Number.POSITIVE_INFINITY;
const ZOOM_STEP = 1.25;

type Step = readonly [across: number, down: number];

const STEPS: Partial<Record<KeyAction, Step>> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** What an ARIA grid is expected to do, unless the key is bound to something else. */
const JUMPS: Record<string, Step> = { Home: [-FAR, 0], End: [FAR, 0], PageUp: [0, -10], PageDown: [0, 10] };
const CONTROL_JUMPS: Record<string, Step> = { Home: [-FAR, -FAR], End: [FAR, FAR] };

function belongsElsewhere({ target, key }: KeyboardEvent): boolean {
  if (document.querySelector('dialog[open]')) return true;
  if (!(target instanceof Element)) return false;
  if (target.closest('input')) return !/^F\d/.test(key);
  return Boolean(target.closest('button')) && (key === ' ' || key === 'Enter');
}

/** Keys, and the bare clicks and focus changes by which a screen reader acts on a cell. */
export function listenToKeyboard(view: BoardView, signal: AbortSignal): void {
  const { grid, page, surface } = view;
  const { player } = page;

  const step = ([across, down]: Step): void => {
    const { camera } = view;
    const { column, row } = camera.placeOf(grid.cursor);
    grid.moveTo(
      camera.cellAt(clamp(column + across, 0, camera.columns - 1), clamp(row + down, 0, camera.rows - 1)),
    );
  };

  const act = (action: KeyAction | undefined, jump: Step | undefined, repeat: boolean): void => {
    if (action === 'zoomIn' || action === 'zoomOut') {
      view.camera.zoom(action === 'zoomIn' ? ZOOM_STEP : 1 / ZOOM_STEP);
      view.reframe();
    } else if (repeat && !jump) return;
    else if (action === 'restart') player.newGame();
    else if (action === 'pause') player.togglePause();
    // The first key only shows the cursor, as nobody should open a cell that they cannot see chosen.
    else if (!grid.focused) view.showCursor();
    else if (jump) step(jump);
    else if (action === 'mark' || action === 'chord') page.play({ kind: action, cell: grid.cursor });
    else page.play(player.session.moveAt(grid.cursor));
    if (grid.focused) view.reveal(grid.cursor);
  };

  const press = (event: KeyboardEvent): void => {
    if (event.altKey || event.metaKey || belongsElsewhere(event)) return;
    const key = keyOf(event);
    const action = event.ctrlKey
      ? undefined
      : KEY_ACTIONS.find((one) => player.settings.keys[one].includes(key));
    const jump = action ? STEPS[action] : (event.ctrlKey ? CONTROL_JUMPS : JUMPS)[key];
    if (!action && !jump) return;
    event.preventDefault();
    act(action, jump, event.repeat);
  };

  const focus = ({ target }: FocusEvent): void => {
    const cell = grid.cellOf(target);
    if (cell === undefined) return;
    view.byKeyboard = true;
    if (cell !== grid.cursor) grid.moveTo(cell);
    view.reveal(cell);
  };

  let lastPointer = Number.NEGATIVE_INFINITY;
  const notePointer = (event: Event): void => {
    lastPointer = event.timeStamp;
  };
  const click = (event: MouseEvent): void => {
    const cell = event.timeStamp - lastPointer > 500 ? grid.cellOf(event.target) : undefined;
    if (cell === undefined) return;
    grid.moveTo(cell);
    tap(view, cell, false);
  };

  document.addEventListener('keydown', press, { signal });
  surface.addEventListener('focusin', focus, { signal });
  surface.addEventListener('mouseup', notePointer, { signal });
  surface.addEventListener('pointerup', notePointer, { signal });
  surface.addEventListener('click', click, { signal });
}
