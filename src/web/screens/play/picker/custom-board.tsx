/** The form for a board of any size, with its mines as a count or a percentage, and a few ready-made boards. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Board } from '../../../../engine/board.js';
import { type CustomFields, READY_PICKS, readCustomBoard } from '../../../../play/settings/custom-board.js';
import { DEFAULT_SETTINGS } from '../../../../play/settings/settings.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { Segmented } from '../../../components/form-controls.js';
import { returnToBoard } from '../../../components/popover.js';
import { playFittedBoard } from './fit-screen.js';

const FIELD_NAMES = ['rows', 'columns', 'mines'] as const;

type MineUnit = 'count' | 'percent';

function fieldsOf({ width, height, mines }: Board, unit: MineUnit): CustomFields {
  // The percentage has just enough decimals to lead back to the same number of mines.
  const cells = width * height;
  const percent = Number(((mines * 100) / cells).toFixed(Math.max(0, String(cells).length - 2)));
  return { rows: String(height), columns: String(width), mines: String(unit === 'count' ? mines : percent) };
}

export function CustomBoard(): JSX.Element {
  const app = useApp();
  const { board: current, rules } = app.settings.value;
  const t = useMessages();
  const fields = useSignal(fieldsOf(current, 'count'));
  const unit = useSignal<MineUnit>('count');
  const mines = fields.value.mines + (unit.value === 'percent' ? '%' : '');
  const { board, limits } = readCustomBoard({ ...fields.value, mines }, rules);

  const fill = (chosen: Board | undefined, chosenUnit: MineUnit): void => {
    if (chosen) fields.value = fieldsOf(chosen, chosenUnit);
    unit.value = chosenUnit;
  };
  const play = (chosen: Board): void => {
    app.controller.chooseBoard(chosen);
    returnToBoard();
  };
  const pick = (preset: Board): void => {
    fill(preset, 'count');
    if (readCustomBoard(fields.value, rules).board) play(preset);
  };

  const wrong = FIELD_NAMES.flatMap((name) => (limits?.[name] ? [{ name, limit: limits[name] }] : []));
  const fitScreen = (): void => {
    playFittedBoard(app);
    returnToBoard();
  };

  return (
    <div class="halves">
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (board) play(board);
          else event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
        }}
      >
        <div class="custom-fields">
          {FIELD_NAMES.map((name) => (
            <label key={name}>
              {t.fields[name]}
              <input
                type="text"
                inputMode={name === 'mines' ? 'decimal' : 'numeric'}
                autocomplete="off"
                value={fields.value[name]}
                aria-invalid={Boolean(limits?.[name])}
                aria-describedby={limits?.[name] && `custom-${name}-limit`}
                onInput={(event) => (fields.value = { ...fields.value, [name]: event.currentTarget.value })}
              />
            </label>
          ))}
          {wrong.map(({ name, limit }) => (
            <p key={name} id={`custom-${name}-limit`} class="error" role="alert">
              {t.fieldLimit(t.fields[name], t.allowedRange(limit))}
            </p>
          ))}
          <Button label={t.reset} onClick={() => fill(DEFAULT_SETTINGS.board, 'count')} />
          <Segmented
            label={t.minesAs}
            value={unit.value}
            options={['count', 'percent'] as const}
            nameOf={(option) => (option === 'percent' ? t.asPercent : t.asCount)}
            onChange={(option) => fill(board, option)}
          />
        </div>
        <Button type="submit" class="primary" label={t.play} detail={board && t.boardSize(board)} />
      </form>
      <div>
        <Button class="fit-screen" label={t.fitScreen} detail={t.fitScreenAbout} onClick={fitScreen} />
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
      </div>
    </div>
  );
}
