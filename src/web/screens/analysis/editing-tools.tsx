/** The analysis board's controls for choosing what to paint, for the board's size and mine total, and for undo. */
import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { keyOf } from '../../../board/input/keyboard.js';
import { type Board, isWithin, MAX_SIDE } from '../../../engine/board.js';
import { COVERED, FLAG } from '../../../engine/cell.js';
import { describeLook } from '../../../i18n/sentences/board.js';
import { useMessages } from '../../app/messages.js';
import { Button } from '../../components/buttons.js';
import { useAbortableEffect } from '../../components/hooks.js';
import { Icon } from '../../components/icons.js';
import { resized, withMines } from './draft.js';
import type { Editor } from './editor.js';
import { ToolIcon } from './tool-icons.js';

export const BRUSHES = [COVERED, FLAG, 0, 1, 2, 3, 4, 5, 6, 7, 8];

function brushPicture(look: number): JSX.Element | number {
  if (look === COVERED) return <span class="covered" />;
  return look === FLAG ? <Icon name="flag" /> : look;
}

export function Brushes({ brush }: { brush: Signal<number> }): JSX.Element {
  const t = useMessages();
  return (
    <fieldset class="brushes" aria-label={t.analysis.brush}>
      <legend>{t.analysis.brush}</legend>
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

export function BoardFields({ editor }: { editor: Editor }): JSX.Element {
  const t = useMessages();
  // A number takes effect only once it is confirmed, by Enter or by leaving its field.
  const typed = useSignal<Partial<Record<keyof Board, string>>>({});
  const { board, total } = editor.draft;
  const fields = [
    { name: 'height', label: t.fields.rows, least: 1, most: MAX_SIDE },
    { name: 'width', label: t.fields.columns, least: 1, most: MAX_SIDE },
    { name: 'mines', label: t.fields.mines, least: 0, most: board.width * board.height - 1 },
  ] as const;
  const confirm = ({ name, label, least, most }: (typeof fields)[number], text: string): void => {
    const { draft } = editor;
    const value = Number(text.normalize('NFKC').trim() || Number.NaN);
    typed.value = {};
    if (name === 'mines' && /^[\s?？]*$/.test(text)) editor.edit(withMines(draft, null));
    else if (!isWithin(value, least, most))
      editor.refusal.value = `${label}: ${t.allowedRange({ least, most })}`;
    else if (name === 'mines') editor.edit(withMines(draft, value));
    else editor.edit(resized(draft, { ...draft.board, [name]: value }));
  };
  return (
    <>
      {fields.map((field) => (
        <label key={field.name}>
          <small>{field.label}</small>
          <input
            type="text"
            inputMode="numeric"
            data-unconfirmed={field.name in typed.value || undefined}
            value={
              typed.value[field.name] ??
              (field.name === 'mines' && total === 'unknown' ? '' : board[field.name])
            }
            placeholder={field.name === 'mines' ? '?' : undefined}
            onInput={({ currentTarget: input }) => (typed.value = { [field.name]: input.value })}
            onChange={({ currentTarget: input }) => confirm(field, input.value)}
            onBlur={() => (typed.value = {})}
          />
        </label>
      ))}
    </>
  );
}

/** Control+Z undoes, and Control+Shift+Z or Control+Y redoes. On a Mac, Command takes the place of Control. */
function undoByKey(editor: Editor, event: KeyboardEvent): void {
  const key = keyOf(event);
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (!isShortcut || !(key === 'z' || (key === 'y' && event.ctrlKey))) return;
  // A number that is still being typed is the browser's to undo.
  if ((event.target as Element).closest('[data-unconfirmed], dialog')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) editor.redo();
  else editor.undo();
}

export function UndoButtons({ editor }: { editor: Editor }): JSX.Element {
  const t = useMessages();
  useAbortableEffect(
    (signal) => addEventListener('keydown', (event) => undoByKey(editor, event), { signal }),
    [],
  );
  const button = (name: 'undo' | 'redo', label: string, enabled: boolean): JSX.Element => (
    <Button
      class="square"
      label={<ToolIcon name={name} />}
      aria-label={label}
      title={label}
      aria-disabled={!enabled}
      data-repeats
      onClick={() => editor[name]()}
    />
  );
  return (
    <>
      {button('undo', t.undo, editor.canUndo)}
      {button('redo', t.analysis.redo, editor.canRedo)}
    </>
  );
}
