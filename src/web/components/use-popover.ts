/** The state of a popover. It is apart from the popover itself, whose code loads only when one is first opened. */
import { useSignal } from '@preact/signals';
import type { ComponentProps } from 'preact';

export interface PopoverProps {
  /** The button that opened it. */
  readonly anchor: Element;
  onClose(): void;
}

/** Returns the props of the button that opens a popover, and the popover's own, which are null while it is closed. */
export function usePopover(): {
  button: Pick<ComponentProps<'button'>, 'aria-haspopup' | 'onClick'>;
  props: PopoverProps | null;
} {
  const anchor = useSignal<Element | null>(null);
  return {
    button: { 'aria-haspopup': 'dialog', onClick: ({ currentTarget }) => (anchor.value = currentTarget) },
    props: anchor.value && { anchor: anchor.value, onClose: () => (anchor.value = null) },
  };
}
