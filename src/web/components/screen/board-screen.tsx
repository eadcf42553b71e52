/** The frame of a screen that has a board of its own, with a panel below or beside it. */
import type { ComponentChildren, JSX } from 'preact';
import { ZoomButton } from '../board/zoom-button.js';
import { AppNotice } from '../notice.js';
import { ScreenBar, type ScreenBarProps } from './screen-bar.js';
import './board-screen.css';

interface BoardScreenProps extends ScreenBarProps {
  /** The screen's own style sheet selects it by this name. */
  readonly name: string;
  readonly board: ComponentChildren;
  /** The content of the panel. */
  readonly children: ComponentChildren;
}

export function BoardScreen({ name, board, tools, children, ...bar }: BoardScreenProps): JSX.Element {
  return (
    <main class="board-layout board-screen" data-screen={name}>
      <ScreenBar
        {...bar}
        tools={
          <>
            {tools}
            <ZoomButton />
          </>
        }
      />
      {board}
      <div class="info-panel">
        <AppNotice />
        {children}
      </div>
    </main>
  );
}
