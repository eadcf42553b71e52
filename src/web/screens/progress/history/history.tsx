/** The games of one board and mode, to be filtered, sorted, watched, deleted and exported as CSV. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Summary } from '../../../../play/history/summary.js';
import { historyCsv } from '../../../../play/progress/history-csv.js';
import { filterGames, sortGames } from '../../../../play/progress/history-query.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { deviceOffset } from '../../../components/records/date-format.js';
import { download } from '../../../platform/files.js';
import { FIRST_ROWS, type ViewProps } from '../view.js';
import { DeleteDialog } from './delete-dialog.js';
import { Filters } from './filters.js';
import { HistoryTable } from './table.js';
import './history.css';

const MORE_ROWS = 100;

export function HistorySection({
  games,
  view,
  onChange,
}: ViewProps & { games: readonly Summary[] }): JSX.Element {
  const t = useMessages();
  const { filter, order, rows } = view;
  const matching = useMemo(
    () => sortGames(filterGames(games, filter, deviceOffset), order),
    [games, filter, order],
  );
  const deleting = useSignal<{ game: Summary; anchor: Element } | null>(null);
  const table = useRef<HTMLDivElement>(null);
  const afterDeleting = (): void => {
    // This keeps the screen on the same board and mode, even if that was its last game.
    onChange({});
    // The button that had the focus goes with its row.
    table.current?.focus({ preventScroll: true });
  };
  const showMore = (): void => {
    // This button may disappear, so the focus moves to the last row, which the new ones follow.
    table.current?.querySelector<HTMLElement>('tbody tr:last-child button')?.focus({ preventScroll: true });
    onChange({ rows: rows + MORE_ROWS });
  };
  return (
    <section class="stack history-section">
      <header>
        <h2>{t.history}</h2>
        <span class="note" aria-live="polite">
          {matching.length < games.length
            ? t.gamesOf(matching.length, games.length)
            : t.gameCount(games.length)}
        </span>
        <Button
          class="link"
          label={t.saveCsv}
          disabled={matching.length === 0}
          onClick={() => download('demine-history.csv', [historyCsv(matching, deviceOffset).join('')])}
        />
      </header>
      <Filters games={games} filter={filter} onChange={(filter) => onChange({ filter, rows: FIRST_ROWS })} />
      <div ref={table} tabIndex={-1}>
        {matching.length > 0 ? (
          <HistoryTable
            games={matching.slice(0, rows)}
            order={order}
            onOrder={(order) => onChange({ order })}
            onDelete={(game, anchor) => (deleting.value = { game, anchor })}
          />
        ) : (
          <p class="note no-match">{t.noMatch}</p>
        )}
      </div>
      {matching.length > rows && <Button label={t.showMore} onClick={showMore} />}
      {deleting.value && (
        <DeleteDialog {...deleting.value} onDeleted={afterDeleting} onClose={() => (deleting.value = null)} />
      )}
    </section>
  );
}
