import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { closeOnBack } from '../../app/back.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { PageNotice } from '../../screens/play/notices.js';
import { Icon } from '../icons.js';
import './full-screen.css';

interface Parts {
  readonly kind: string;
  readonly title: string;
  /** Beside the title. */
  readonly tools?: ComponentChildren;
  readonly board: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A whole screen over the game, which waits behind it, paused. */
export function ScreenFrame({ kind, title, tools, board, children }: Parts): JSX.Element {
  const app = useApp();
  const { room, controller } = app;
  const t = useMessages();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    controller.pause();
    closeOnBack(app);
    dialog.current?.showModal();
    dialog.current?.querySelector('h2')?.focus();
    // Only a dialog that is closed gives the focus back.
    return () => dialog.current?.close();
  }, []);
  return (
    <dialog
      class="board-layout full-screen"
      data-kind={kind}
      ref={dialog}
      aria-label={title}
      onClose={({ currentTarget }) => {
        if (currentTarget.isConnected) room.value = null;
      }}
    >
      <div class="toolbar">
        <h2 tabIndex={-1}>{title}</h2>
        {tools}
        <button
          type="button"
          class="plain square"
          aria-label={t.close}
          onClick={() => dialog.current?.close()}
        >
          <Icon name="close" />
        </button>
      </div>
      {board}
      <div class="info-panel">
        <PageNotice />
        {children}
      </div>
    </dialog>
  );
}
