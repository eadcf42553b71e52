/** The frame of a screen that has a board of its own and covers the game. The game is paused behind it. */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { IconButton } from '../buttons.js';
import { useScreenDialog } from '../dialogs/screen-dialog.js';
import { AppNotice } from '../notice.js';
import './board-screen.css';

interface FullScreenProps {
  /** The screen's own style sheet selects it by this name. */
  readonly name: string;
  readonly title: string;
  /** Controls that go beside the title. */
  readonly tools?: ComponentChildren;
  readonly board: ComponentChildren;
  /** The content of the panel below or beside the board. */
  readonly children: ComponentChildren;
}

export function FullScreen({ name, title, tools, board, children }: FullScreenProps): JSX.Element {
  const { router, controller } = useApp();
  const t = useMessages();
  useLayoutEffect(() => controller.pause(), []);
  const dialog = useScreenDialog(title, { focus: 'h2' });
  return (
    <dialog {...dialog} class="board-layout full-screen" data-screen={name} aria-label={title}>
      <div class="toolbar">
        <h2 tabIndex={-1}>{title}</h2>
        {tools}
        <IconButton class="plain" icon="close" label={t.close} onClick={() => router.close()} />
      </div>
      {board}
      <div class="info-panel">
        <AppNotice />
        {children}
      </div>
    </dialog>
  );
}
