/** The controls that narrow the history. */
import type { JSX, TargetedEvent } from 'preact';
import { useMemo } from 'preact/hooks';
import { DAY_MS, dayOf } from '../../../../play/history/daily.js';
import type { Summary } from '../../../../play/history/summary.js';
import { type HistoryFilter, programsOf, QUICK_RESTART_MS } from '../../../../play/progress/history-query.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { type Control, Select } from '../../../components/form-controls.js';

/** The value is a day's number, or undefined while the field holds no whole date. */
function DayField({ label, value, onChange }: Control<number | undefined>): JSX.Element {
  return (
    <label class="day-field">
      <span class="note">{label}</span>
      <input
        type="date"
        max="9999-12-31"
        value={value === undefined ? '' : new Date(value * DAY_MS).toISOString().slice(0, 10)}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          onChange(Number.isNaN(valueAsNumber) ? undefined : dayOf(valueAsNumber))
        }
      />
    </label>
  );
}

interface FiltersProps {
  readonly games: readonly Summary[];
  readonly filter: HistoryFilter;
  onChange(filter: HistoryFilter): void;
}

export function Filters({ games, filter, onChange }: FiltersProps): JSX.Element {
  const { filters: t } = useMessages();
  const change = (changes: HistoryFilter): void => onChange({ ...filter, ...changes });
  const clear = ({ currentTarget }: TargetedEvent<HTMLElement>): void => {
    // This button disappears once the filters are cleared, so the focus moves off it first.
    currentTarget.parentElement?.querySelector('button')?.focus();
    onChange({});
  };
  const programs = useMemo(() => programsOf(games), [games]);
  // The chosen program stays among the options, even where it has no games.
  const options = [...new Set([undefined, ...programs, filter.program])];
  const toggle = (key: 'won' | 'noFlags' | 'hideQuickRestarts', title?: string): JSX.Element => (
    <Button
      label={t[key]}
      title={title}
      aria-pressed={Boolean(filter[key])}
      onClick={() => change({ [key]: !filter[key] || undefined })}
    />
  );
  return (
    <fieldset class="history-filters" aria-label={t.title}>
      {toggle('won')}
      {toggle('noFlags')}
      {toggle('hideQuickRestarts', t.quickRestart(QUICK_RESTART_MS / 1000))}
      {(programs.length > 1 || filter.program !== undefined) && (
        <Select
          label={t.program}
          options={options}
          nameOf={(program) => program ?? t.allPrograms}
          value={filter.program}
          onChange={(program) => change({ program })}
        />
      )}
      <div class="days">
        <DayField label={t.from} value={filter.from} onChange={(from) => change({ from })} />
        <DayField label={t.to} value={filter.to} onChange={(to) => change({ to })} />
      </div>
      {Object.values(filter).some((part) => part !== undefined) && (
        <Button class="link" label={t.clear} onClick={clear} />
      )}
    </fieldset>
  );
}
