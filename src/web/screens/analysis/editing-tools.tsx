/** The analysis board's controls for choosing what to paint, and for the board's size and mine total. */
import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Board, isWithin, MAX_SIDE } from '../../../engine/board.js';
import { COVERED, FLAG } from '../../../engine/cell.js';
import { useMessages } from '../../app/messages.js';
import { describeLook } from '../../components/board/mount-board.js';
import { Button } from '../../components/buttons.js';
import { Icon } from '../../components/icons.js';
import { type Draft, resized } from './draft.js';

const BRUSHES = [COVERED, FLAG, 0, 1, 2, 3, 4, 5, 6, 7, 8];

function brushPicture(look: number): JSX.Element | number {
  if (look === COVERED) return <span class="covered" />;
  return look === FLAG ? <Icon name="flag" /> : look;
}

export function Brushes({ brush }: { brush: Signal<number> }): JSX.Element {
  const t = useMessages();
  return (
    <fieldset class="brushes" aria-label={t.analysis.brush}>
      {BRUSHES.map((look) => (
        <Button
          key={look}
          label={brushPicture(look)}
          aria-label={describeLook(look, t)}
          title={describeLook(look, t)}
          aria-pressed={look === brush.value}
          onClick={() => (brush.value = look)}
        />
      ))}
    </fieldset>
  );
}

export function BoardFields(props: { draft: Draft; onChange(draft: Draft): void }): JSX.Element {
  const { draft, onChange } = props;
  const t = useMessages();
  // Typed text and its error outlast a render, but any change to the draft resets the fields to its own values.
  const typed = useMemo(() => signal<Partial<Record<keyof Board, string>>>({}), [draft]);
  const error = useMemo(() => signal(''), [draft]);
  const { board } = draft;
  const fields = [
    { name: 'height', label: t.fields.rows, least: 1, most: MAX_SIDE },
    { name: 'width', label: t.fields.columns, least: 1, most: MAX_SIDE },
    { name: 'mines', label: t.fields.mines, least: 0, most: board.width * board.height - 1 },
  ] as const;
  return (
    <div class="board-fields">
      {fields.map(({ name, label, least, most }) => (
        <label key={name}>
          <small>{label}</small>
          <input
            type="text"
            inputMode="numeric"
            value={typed.value[name] ?? board[name]}
            onInput={({ currentTarget: input }) => (typed.value = { ...typed.value, [name]: input.value })}
            onChange={({ currentTarget: input }) => {
              const value = Number(input.value.normalize('NFKC').trim() || Number.NaN);
              const fits = isWithin(value, least, most);
              error.value = fits ? '' : `${label}: ${t.allowedRange({ least, most })}`;
              if (fits) onChange(resized(draft, { ...board, [name]: value }));
            }}
          />
        </label>
      ))}
      <p class="error" role="alert">
        {error}
      </p>
    </div>
  );
}
