/** A small modal dialog beside the button that opened it. Escape closes it, and so does a click outside. */
import type { JSX, RenderableProps } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PopoverProps } from './use-popover.js';
import './popover.css';

/** Closes the popover after a choice in it, so that the next key goes to the board and not to the bar's button. */
export function returnToBoard(): void {
  const byKeyboard = document.activeElement?.matches('button:focus-visible');
  document.querySelector<HTMLDialogElement>('.popover')?.close();
  if (byKeyboard) document.querySelector<HTMLElement>('.grid [tabindex="0"]')?.focus();
  else (document.activeElement as HTMLElement | null)?.blur();
}

export function Popover(props: RenderableProps<PopoverProps & { label: string }>): JSX.Element {
  const { anchor, label, onClose, children } = props;
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    // A button can have the focus, and so be pressed, while it is scrolled out of view.
    const before = anchor.getBoundingClientRect();
    if (before.bottom < 0 || before.top > innerHeight) anchor.scrollIntoView({ block: 'center' });
    const { left, top, bottom } = anchor.getBoundingClientRect();
    dialog.classList.toggle('above', top > innerHeight / 2);
    dialog.style.setProperty('--anchor-top', `${top}px`);
    dialog.style.setProperty('--anchor-left', `${left}px`);
    dialog.style.setProperty('--anchor-bottom', `${bottom}px`);
    dialog.showModal();
    // A dialog that is removed without being closed does not give the focus back.
    return () => dialog.close();
  }, []);

  // A drag between the content and the backdrop, as when text is selected, also ends in a click on the backdrop.
  const ends = useRef({ pressed: false, released: false }).current;
  const isOnBackdrop = ({ target, currentTarget }: Event): boolean => target === currentTarget;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={ref}
      class="popover"
      aria-label={label}
      onClose={onClose}
      onPointerDown={(event) => (ends.pressed = isOnBackdrop(event))}
      onPointerUp={(event) => (ends.released = isOnBackdrop(event))}
      onClick={(event) => isOnBackdrop(event) && ends.pressed && ends.released && ref.current?.close()}
    >
      <div>{children}</div>
    </dialog>
  );
}
