/** The bar that chooses the board and the mode whose games a screen lists. The children go at its end. */
import type { JSX, RenderableProps } from 'preact';
import { MODES, type Mode } from '../../../engine/rules.js';
import { useMessages } from '../../app/messages.js';
import { Segmented, Select } from '../form-controls.js';
import './category-bar.css';

interface CategoryBarProps<Board> {
  readonly boards: readonly Board[];
  readonly board: Board;
  readonly mode: Mode;
  nameOf(board: Board): string;
  onChange(board: Board, mode: Mode): void;
}

export function CategoryBar<Board>(props: RenderableProps<CategoryBarProps<Board>>): JSX.Element {
  const { boards, board, mode, nameOf, onChange, children } = props;
  const t = useMessages();
  return (
    <div class="category-bar">
      <Select
        label={t.level}
        options={boards}
        nameOf={nameOf}
        value={board}
        onChange={(chosen) => onChange(chosen, mode)}
      />
      <Segmented
        label={t.mode}
        options={MODES}
        nameOf={(id) => t.modes[id]}
        value={mode}
        onChange={(chosen) => onChange(board, chosen)}
      />
      {children}
    </div>
  );
}
