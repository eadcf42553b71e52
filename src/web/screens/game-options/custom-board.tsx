import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Board, makeBoard } from '../../../engine/board.js';
import { type CustomFields, READY_PICKS, readCustomBoard } from '../../../play/settings/custom-board.js';
import { DEFAULT_SETTINGS } from '../../../play/settings/settings.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Segmented } from '../../components/form-controls.js';

function fieldsOf({ width, height, mines }: Board, percent: boolean): CustomFields {
  // Just enough decimals to give the same number of mines back.
  const cells = width * height;
  const share = Number(((mines * 100) / cells).toFixed(Math.max(0, String(cells).length - 2)));
  return { rows: String(height), columns: String(width), mines: String(percent ? share : mines) };
}

export function CustomBoard({ play }: { play: (board: Board) => void }): JSX.Element {
  const { settings } = useApp();
  const t = useMessages();
  const fields = useSignal(fieldsOf(settings.value.board, false));
  const percent = useSignal(false);
  const read = (given: CustomFields): ReturnType<typeof readCustomBoard> =>
    readCustomBoard({ ...given, mines: given.mines + (percent.value ? '%' : '') }, settings.value.rules);
  const { board, limits } = read(fields.value);

  const fill = (chosen: Board | undefined, asPercent: boolean): void => {
    if (chosen) fields.value = fieldsOf(chosen, asPercent);
    percent.value = asPercent;
  };
  const pick = (chosen: Board): void => {
    fill(chosen, false);
    if (read(fields.value).board) play(chosen);
  };

  return (
    <form
      class="custom-board"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (board) play(board);
        else event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
      }}
    >
      {(['rows', 'columns', 'mines'] as const).map((name) => (
        <div class="field" key={name}>
          <label for={`custom-${name}`}>{t.fields[name]}</label>
          <input
            id={`custom-${name}`}
            type="text"
            inputMode={name === 'mines' ? 'decimal' : 'numeric'}
            autocomplete="off"
            value={fields.value[name]}
            aria-invalid={Boolean(limits?.[name])}
            aria-describedby={`custom-${name}-limit`}
            onInput={(event) => (fields.value = { ...fields.value, [name]: event.currentTarget.value })}
          />
          {name === 'mines' && (
            <Segmented
              label={t.minesAs}
              value={percent.value}
              options={[false, true]}
              nameOf={(option) => (option ? t.asPercent : t.asCount)}
              onChange={(option) => fill(board, option)}
            />
          )}
          <p id={`custom-${name}-limit`} class="error" aria-live="polite">
            {limits?.[name] && t.allowedRange(limits[name])}
          </p>
        </div>
      ))}
      <div class="actions">
        <button type="submit" class="primary">
          {t.play} {board && <small>{t.boardSize(board)}</small>}
        </button>
        <button type="button" onClick={() => fill(DEFAULT_SETTINGS.board, false)}>
          {t.reset}
        </button>
      </div>
      <fieldset class="presets">
        <legend>{t.readyPicks}</legend>
        {READY_PICKS.map((chosen) => (
          <button
            key={makeBoard(chosen)}
            type="button"
            title={t.boardSize(chosen)}
            onClick={() => pick(chosen)}
          >
            {t.boardName(chosen)}
          </button>
        ))}
      </fieldset>
    </form>
  );
}
