/** Asks before a board from a file or a link takes the place of a running game. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { COVERED, START } from '../../../engine/cell.js';
import type { OpenedBoard } from '../../../formats/opened.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { playBoard } from '../../app/open-file.js';
import { StaticBoard } from '../../components/board/static-board.js';
import { Button } from '../../components/buttons.js';
import { BoardScreen } from '../../components/screen/board-screen.js';

export default function BoardOfferScreen({ opened }: { opened: OpenedBoard }): JSX.Element {
  const app = useApp();
  const t = useMessages();
  const { board, layout, start } = opened;
  const looks = useMemo(() => layout.map((_, cell) => (cell === start ? START : COVERED)), []);
  const title = 'day' in opened ? t.dailyBoard : t.boardName(board);
  return (
    <BoardScreen
      name="board-offer"
      title={title}
      size={board}
      board={<StaticBoard board={board} looks={looks} />}
    >
      <p class="panel-body">{app.controller.session.state.status === 'playing' && t.replay.keepsGame}</p>
      <div class="large-actions">
        <Button class="primary" label={t.replay.playBoard} onClick={() => playBoard(app, opened)} />
        <Button label={t.cancel} onClick={() => app.router.back()} />
      </div>
    </BoardScreen>
  );
}
