/** The frame of a screen that has a board of its own, with a panel below or beside it. */
import type { ComponentChildren, JSX } from 'preact';
import type { Size } from '../../../engine/board.js';
import { boardAspectStyle } from '../board/mount-board.js';
import { ZoomButton } from '../board/zoom-button.js';
import { AppNotice } from '../notice.js';
import { ScreenBar, type ScreenBarProps } from './screen-bar.js';
import './board-screen.css';

interface BoardScreenProps extends ScreenBarProps {
  /** The screen's own style sheet selects it by this name. */
  readonly name: string;
  /** The board's size in cells, which decides how much of an upright window it gets. */
  readonly size: Size;
  readonly neverTurned?: boolean;
  readonly board: ComponentChildren;
  /** The content of the panel. */
  readonly children: ComponentChildren;
}

export function BoardScreen({
  name,
  title,
  tools = <ZoomButton />,
  size,
  neverTurned,
  board,
  children,
}: BoardScreenProps): JSX.Element {
  return (
    <main class="board-layout board-screen" data-screen={name} style={boardAspectStyle(size, neverTurned)}>
      <ScreenBar title={title} tools={tools} />
      {board}
      <div class="info-panel">
        <AppNotice />
        {children}
      </div>
    </main>
  );
}
