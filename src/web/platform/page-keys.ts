/** In the web game, a board's keys work wherever the focus is. This is the one place that forwards them. */

/** Whether the control that has the focus needs the key for itself. */
function controlNeeds({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('input, textarea, select')) return !/^F\d/.test(key);
  return target.closest('button, summary, a') !== null && (key === ' ' || key === 'Enter');
}

/** Passes on each key press that nothing else has used, unless a dialog is open. */
export function forwardPageKeys(handle: (event: KeyboardEvent) => void, signal: AbortSignal): void {
  const forward = (event: KeyboardEvent): void => {
    if (!event.defaultPrevented && !controlNeeds(event) && !document.querySelector('dialog[open]'))
      handle(event);
  };
  document.addEventListener('keydown', forward, { signal });
}
