/** The form for a board of any size, with its mines as a count or a percentage, and a few preset boards. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Board } from '../../../../engine/board.js';
import { type CustomFields, READY_PICKS, readCustomBoard } from '../../../../play/settings/custom-board.js';
import { DEFAULT_SETTINGS } from '../../../../play/settings/settings.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { Segmented } from '../../../components/form-controls.js';

type MineUnit = 'count' | 'percent';

function fieldsOf({ width, height, mines }: Board, unit: MineUnit): CustomFields {
  // The percentage has just enough decimals to lead back to the same number of mines.
  const cells = width * height;
  const percent = Number(((mines * 100) / cells).toFixed(Math.max(0, String(cells).length - 2)));
  return { rows: String(height), columns: String(width), mines: String(unit === 'count' ? mines : percent) };
}

export function CustomBoard({ onPlay }: { onPlay(board: Board): void }): JSX.Element {
  const { board: current, rules } = useApp().settings.value;
  const t = useMessages();
  const fields = useSignal(fieldsOf(current, 'count'));
  const unit = useSignal<MineUnit>('count');
  const mines = fields.value.mines + (unit.value === 'percent' ? '%' : '');
  const { board, limits } = readCustomBoard({ ...fields.value, mines }, rules);

  const fill = (chosen: Board | undefined, chosenUnit: MineUnit): void => {
    if (chosen) fields.value = fieldsOf(chosen, chosenUnit);
    unit.value = chosenUnit;
  };
  const pick = (preset: Board): void => {
    fill(preset, 'count');
    if (readCustomBoard(fields.value, rules).board) onPlay(preset);
  };

  return (
    <form
      class="stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (board) onPlay(board);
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
              value={unit.value}
              options={['count', 'percent'] as const}
              nameOf={(option) => (option === 'percent' ? t.asPercent : t.asCount)}
              onChange={(option) => fill(board, option)}
            />
          )}
          <p id={`custom-${name}-limit`} class="error" aria-live="polite">
            {limits?.[name] && t.allowedRange(limits[name])}
          </p>
        </div>
      ))}
      <div class="actions">
        <Button type="submit" class="primary" label={t.play} detail={board && t.boardSize(board)} />
        <Button label={t.reset} onClick={() => fill(DEFAULT_SETTINGS.board, 'count')} />
      </div>
      <fieldset class="presets">
        <legend>{t.readyPicks}</legend>
        {READY_PICKS.map((preset, at) => (
          <Button
            key={at}
            label={t.boardName(preset)}
            title={t.boardSize(preset)}
            onClick={() => pick(preset)}
          />
        ))}
      </fieldset>
    </form>
  );
}
