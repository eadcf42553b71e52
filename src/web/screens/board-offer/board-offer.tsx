import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { COVERED, START } from '../../../engine/cell.js';
import type { OpenedBoard } from '../../../formats/opened.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { StaticBoard } from '../../components/board/static-board.js';
import { ScreenFrame } from '../../components/dialogs/full-screen.js';

/** A board from a file or a link, while another game is running. */
export function OfferRoom({ opened, play }: { opened: OpenedBoard; play: () => void }): JSX.Element {
  const { room } = useApp();
  const t = useMessages();
  const { board, layout, start } = opened;
  const looks = useMemo(() => layout.map((_, cell) => (cell === start ? START : COVERED)), []);
  return (
    <ScreenFrame
      kind="offer"
      title={'day' in opened ? t.daily.name : t.boardName(board)}
      board={<StaticBoard board={board} looks={looks} />}
    >
      <p>{t.replay.keepsGame}</p>
      <div class="large-actions">
        <button type="button" class="primary" onClick={play}>
          {t.replay.playBoard}
        </button>
        <button type="button" onClick={() => (room.value = null)}>
          {t.cancel}
        </button>
      </div>
    </ScreenFrame>
  );
}
