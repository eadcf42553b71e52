/** In the web game, a board's keys work wherever the focus is. This is the one place that forwards them. */

/** Whether the control that has the focus needs the key for itself. */
function controlNeeds({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('input, textarea, select')) return !/^F\d/.test(key);
  return target.closest('button, summary') !== null && (key === ' ' || key === 'Enter');
}

function isBehindDialog(element: Element): boolean {
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  return dialog !== undefined && !dialog.contains(element);
}

/** Passes on each key press that nothing else has used, while no open dialog covers `element`. */
export function forwardPageKeys(
  element: Element,
  handle: (event: KeyboardEvent) => void,
  signal: AbortSignal,
): void {
  const forward = (event: KeyboardEvent): void => {
    if (!event.defaultPrevented && !controlNeeds(event) && !isBehindDialog(element)) handle(event);
  };
  document.addEventListener('keydown', forward, { signal });
}
