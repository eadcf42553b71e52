/** The table of the history. A heading sorts it, and a row opens its game's replay. */
import type { JSX } from 'preact';
import { decimal, percent } from '../../../../i18n/numbers.js';
import { efficiencyOf, type Summary, speedOf } from '../../../../play/history/summary.js';
import { firstOrderBy, type HistoryOrder, type SortKey } from '../../../../play/progress/history-query.js';
import { useMessages } from '../../../app/messages.js';
import { Button, IconButton } from '../../../components/buttons.js';
import { useDateFormat } from '../../../components/records/date-format.js';
import { TimeCell } from '../../../components/records/tables.js';
import { useWatch } from '../use-watch.js';

interface HistoryTableProps {
  readonly games: readonly Summary[];
  readonly order: HistoryOrder;
  onOrder(order: HistoryOrder): void;
  onDelete(game: Summary, anchor: Element): void;
}

export function HistoryTable({ games, order, onOrder, onDelete }: HistoryTableProps): JSX.Element {
  const t = useMessages();
  const formatDate = useDateFormat('minute');
  const watch = useWatch();

  const heading = (by: SortKey, label: string): JSX.Element => {
    const isSorted = by === order.by;
    const next = isSorted ? { by, descending: !order.descending } : firstOrderBy(by);
    return (
      <th scope="col" aria-sort={isSorted ? (order.descending ? 'descending' : 'ascending') : undefined}>
        <Button class="link" label={label} data-repeats onClick={() => onOrder(next)} />
      </th>
    );
  };
  const row = (game: Summary): JSX.Element => (
    <tr
      key={game.id}
      data-result={game.result}
      onClick={({ target }) => (target as Element).closest('button') || watch(game)}
    >
      <td>{formatDate(game)}</td>
      <td>
        <div class="details">
          <b>{t.shortResults[game.result]}</b>{' '}
          {game.result === 'won' && game.noFlags && <small>{t.filters.noFlags}</small>}{' '}
          {game.source && <small dir="auto">{game.source.program}</small>}{' '}
          {game.unranked.length > 0 && <small>{t.unranked(game.unranked)}</small>}
        </div>
      </td>
      <TimeCell time={game.time} onClick={() => watch(game)} />
      <td>{game.result === 'won' ? game.threeBV : `${game.solved}/${game.threeBV}`}</td>
      <td>{decimal(speedOf(game))}</td>
      <td>{percent(efficiencyOf(game))}</td>
      <td>
        <IconButton
          class="plain"
          icon="delete"
          label={t.deleting.row(t.time(game.time))}
          title={t.deleting.action}
          aria-haspopup="dialog"
          onClick={({ currentTarget }) => onDelete(game, currentTarget)}
        />
      </td>
    </tr>
  );
  return (
    <table class="games history" aria-label={t.history}>
      <thead>
        <tr>
          {heading('date', t.headings.date)}
          <th scope="col">{t.headings.result}</th>
          {heading('time', t.figures.time)}
          {heading('threeBV', '3BV')}
          {heading('speed', t.figures.speed)}
          {heading('efficiency', t.figures.efficiency)}
          <th scope="col">
            <span class="visually-hidden">{t.deleting.action}</span>
          </th>
        </tr>
      </thead>
      <tbody>{games.map(row)}</tbody>
    </table>
  );
}
