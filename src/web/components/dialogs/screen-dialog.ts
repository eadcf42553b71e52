/** What the drawer and the full screens share: each is a modal `<dialog>` that is open as long as its route is. */
import type { ComponentProps } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useApp } from '../../app/context.js';

/** Returns the `<dialog>`'s props. `title` goes in the page's title, and `focus` selects the element to start on. */
export function useScreenDialog(title: string, { focus }: { focus: string }): ComponentProps<'dialog'> {
  const { router, screenTitle } = useApp();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>(focus)?.focus();
    // A dialog that is removed without being closed does not give the focus back.
    return () => dialog.close();
  }, []);
  useLayoutEffect(() => {
    screenTitle.value = title;
    return () => (screenTitle.value = null);
  }, [title]);
  return {
    ref,
    onClose: ({ currentTarget }) => {
      // The event comes late. If the dialog has been removed by then, another screen may be open in its place.
      if (currentTarget.isConnected) router.close();
    },
  };
}
