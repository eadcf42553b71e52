import type { MoveKind } from '../../engine/game.js';
import { KEY_ACTIONS, type KeyAction } from '../../play/settings/keys.js';
import { keyOf } from '../../web/components/key-names.js';
import { clamp } from '../camera.js';
import type { Stage } from '../display.js';

const FAR = Number.POSITIVE_INFINITY;
const ZOOM_STEP = 1.25;

type Step = readonly [across: number, down: number];

const STEPS: Partial<Record<KeyAction, Step>> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** What an ARIA grid is expected to do, unless the key is bound to something else. */
const JUMPS: Record<string, Step> = { Home: [-FAR, 0], End: [FAR, 0], PageUp: [0, -10], PageDown: [0, 10] };
const CONTROL_JUMPS: Record<string, Step> = { Home: [-FAR, -FAR], End: [FAR, FAR] };

export interface CursorUse {
  /** Keys that work wherever the cursor is. */
  readonly commands: Partial<Record<KeyAction, () => void>>;
  move(kind: MoveKind, cell: number): void;
  click(cell: number): void;
}

function belongsElsewhere({ target, key, defaultPrevented }: KeyboardEvent, surface: Element): boolean {
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  if (defaultPrevented || (dialog && !dialog.contains(surface))) return true;
  if (!(target instanceof Element)) return false;
  if (target.closest('input, textarea, select')) return !/^F\d/.test(key);
  return Boolean(target.closest('button, summary')) && (key === ' ' || key === 'Enter');
}

/** Keys, and the bare clicks and focus changes by which a screen reader acts on a cell. */
export function listenToCursor(stage: Stage, signal: AbortSignal, use: CursorUse): void {
  const { grid, app, surface } = stage;
  const { player } = app;

  const step = ([across, down]: Step): void => {
    const { camera } = stage;
    const { column, row } = camera.placeOf(grid.cursor);
    grid.moveTo(
      camera.cellAt(clamp(column + across, 0, camera.columns - 1), clamp(row + down, 0, camera.rows - 1)),
    );
  };

  const act = (action: KeyAction | undefined, jump: Step | undefined, repeat: boolean): void => {
    if (action === 'zoomIn' || action === 'zoomOut') {
      stage.camera.zoom(action === 'zoomIn' ? ZOOM_STEP : 1 / ZOOM_STEP);
      stage.reframe();
    } else if (repeat && !jump) return;
    else if (action && use.commands[action]) use.commands[action]();
    // The first key only shows the cursor, as nobody should open a cell that they cannot see chosen.
    else if (!grid.focused) stage.showCursor();
    else if (jump) step(jump);
    else if (action === 'open' || action === 'mark' || action === 'chord') use.move(action, grid.cursor);
    if (grid.focused) stage.reveal(grid.cursor);
  };

  const press = (event: KeyboardEvent): void => {
    if (event.altKey || event.metaKey || belongsElsewhere(event, surface)) return;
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
    stage.byKeyboard = true;
    if (cell !== grid.cursor) grid.moveTo(cell);
    stage.reveal(cell);
  };

  let lastPointer = Number.NEGATIVE_INFINITY;
  const notePointer = (event: Event): void => {
    lastPointer = event.timeStamp;
  };
  const click = (event: MouseEvent): void => {
    const cell = event.timeStamp - lastPointer > 500 ? grid.cellOf(event.target) : undefined;
    if (cell === undefined) return;
    grid.moveTo(cell);
    use.click(cell);
  };

  document.addEventListener('keydown', press, { signal });
  surface.addEventListener('focusin', focus, { signal });
  surface.addEventListener('mouseup', notePointer, { signal });
  surface.addEventListener('pointerup', notePointer, { signal });
  surface.addEventListener('click', click, { signal });
}
