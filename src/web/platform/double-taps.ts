/**
 * Ignores the second half of a double tap or double click, on every screen. The first half has often changed the
 * page by then, and the second would land on a cell or a button that the player has not yet seen.
 *
 * Quick presses do get through on one board, on text and fields, and on an unchanged control with `data-repeats`.
 */

/** The longest pause between the two halves, in milliseconds. */
const MAX_PAUSE = 400;
/** How far apart the two halves can be, in CSS pixels. */
const MAX_DISTANCE = { mouse: 8, finger: 40 };

const CONTROLS = 'button, a, summary, dialog, .board-area';
/** The events that follow a `pointerdown` in the same press. */
const REST_OF_PRESS = ['mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'];

interface Press {
  readonly event: PointerEvent;
  /** Null on text and on fields. */
  readonly control: Element | null;
  readonly label: unknown;
}

function pressOf(event: PointerEvent): Press {
  const target = event.target as Element;
  const control = target.closest(CONTROLS);
  // Only the backdrop of a dialog is a control.
  if (control?.matches('dialog') && control !== target) return { event, control: null, label: null };
  return { event, control, label: control?.matches('button') && (control.ariaLabel ?? control.textContent) };
}

function isNear(first: PointerEvent, second: PointerEvent): boolean {
  const distance = Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY);
  return distance <= MAX_DISTANCE[second.pointerType === 'mouse' ? 'mouse' : 'finger'];
}

function mayFollow(first: Press, second: Press): boolean {
  if (first.control !== second.control) return false;
  return (
    !first.control || (first.label === second.label && first.control.matches('[data-repeats], .board-area'))
  );
}

export function ignoreDoubleTaps(): void {
  /** The last press that got through, until the pointer leaves its place or a key is pressed. */
  let last: Press | null = null;
  let releasedAt = -Infinity;
  let ignoring = false;
  const ignore = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  const onPress = (event: PointerEvent): void => {
    const press = pressOf(event);
    const isQuick = event.timeStamp - releasedAt <= MAX_PAUSE;
    ignoring = last !== null && isQuick && isNear(last.event, event) && !mayFollow(last, press);
    if (ignoring) ignore(event);
    else last = press;
  };
  const onRestOfPress = (event: Event): void => {
    // A click from the keyboard, a screen reader or a script has a `detail` of 0, and is part of no press.
    if (event.type === 'click' && (event as MouseEvent).detail === 0) return;
    if (ignoring) ignore(event);
    else if (event.type === 'pointerup') releasedAt = event.timeStamp;
  };
  const onMove = (event: PointerEvent): void => {
    if (last && !isNear(last.event, event)) last = null;
  };

  addEventListener('pointerdown', onPress, true);
  addEventListener('pointermove', onMove, true);
  addEventListener('keydown', () => (last = null), true);
  for (const type of REST_OF_PRESS) addEventListener(type, onRestOfPress, true);
}
