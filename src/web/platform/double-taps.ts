/**
 * Ignores the second half of a double tap or double click, on every screen. The first half has often changed the
 * page by then, and the second would land on a cell or a button that the player has not yet seen.
 *
 * Quick presses do get through on one board, on text and fields, and on an unchanged control with `data-repeats`.
 * Enter or Space pressed twice on a control is kept from the board in the same way.
 */

/** The longest pause between the two halves, in milliseconds. */
export const MAX_PAUSE = 400;
/** How far apart the two halves can be, in CSS pixels. */
const MAX_DISTANCE = { mouse: 8, finger: 40 };

const CONTROLS = 'button, a, summary, label:has([type=checkbox]), dialog, .board-area';
/** The mouse events that go with a press. For a finger they all come after its release. */
const MOUSE_EVENTS = ['mousedown', 'mouseup', 'click', 'dblclick'];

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

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreDoubleTaps(): void {
  /** The presses that got through, by pointer, while they last. */
  const presses = new Map<number, Press>();
  /** The pointers whose presses are being ignored. */
  const ignored = new Set<number>();
  /** The last press that got through and ended where it began, until the pointer leaves or a key is pressed. */
  let tap: (Press & { readonly releasedAt: number }) | null = null;
  /** Mouse events name no pointer, so they are ignored by time. */
  let ignoresMouseUntil = -Infinity;
  /** The last key, if it pressed a control. */
  let lastKey: KeyboardEvent | null = null;

  const onPress = (event: PointerEvent): void => {
    const press = pressOf(event);
    const isSecondHalf =
      tap &&
      event.timeStamp - tap.releasedAt <= MAX_PAUSE &&
      isNear(tap.event, event) &&
      !mayFollow(tap, press);
    ignoresMouseUntil = isSecondHalf ? Infinity : -Infinity;
    if (isSecondHalf) {
      ignored.add(event.pointerId);
      ignore(event);
    } else {
      ignored.delete(event.pointerId);
      presses.set(event.pointerId, press);
    }
  };
  const onRelease = (event: PointerEvent): void => {
    const { pointerId, timeStamp, type } = event;
    const press = presses.get(pointerId);
    presses.delete(pointerId);
    if (ignored.delete(pointerId)) {
      ignoresMouseUntil = timeStamp + MAX_PAUSE;
      ignore(event);
    } else if (press && type === 'pointerup' && isNear(press.event, event))
      tap = { ...press, releasedAt: timeStamp };
  };
  const onMove = (event: PointerEvent): void => {
    // Another finger, such as a thumb that rests on the glass, says nothing about the one that tapped.
    if (tap?.event.pointerId === event.pointerId && !isNear(tap.event, event)) tap = null;
  };
  const onMouseEvent = (event: Event): void => {
    // A click from the keyboard, a screen reader or a script has a `detail` of 0, and is part of no press.
    const isOfPress = event.type !== 'click' || (event as MouseEvent).detail > 0;
    if (isOfPress && event.timeStamp <= ignoresMouseUntil) ignore(event);
  };
  const onKey = (event: KeyboardEvent): void => {
    tap = null;
    const isOnControl = (event.target as Element).closest('button, a, input') !== null;
    const isRepeat = event.key === lastKey?.key && event.timeStamp - lastKey.timeStamp <= MAX_PAUSE;
    if (isRepeat && !isOnControl) ignore(event);
    else lastKey = isOnControl && ['Enter', ' '].includes(event.key) ? event : null;
  };

  addEventListener('pointerdown', onPress, true);
  addEventListener('pointerup', onRelease, true);
  addEventListener('pointercancel', onRelease, true);
  addEventListener('pointermove', onMove, true);
  addEventListener('keydown', onKey, true);
  for (const type of MOUSE_EVENTS) addEventListener(type, onMouseEvent, true);
}
