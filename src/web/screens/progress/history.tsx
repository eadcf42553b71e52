/** The list of the games played, latest first. */
import type { JSX } from 'preact';
import { decimal, percent } from '../../../i18n/numbers.js';
import { efficiencyOf, type Summary, speedOf } from '../../../play/history/summary.js';
import { useMessages } from '../../app/messages.js';
import { Button } from '../../components/buttons.js';
import { Section } from '../../components/form-controls.js';
import { Table, TimeCell, useDateFormat } from '../../components/records/tables.js';

const MORE_ROWS = 100;

interface HistoryProps {
  readonly games: readonly Summary[];
  readonly rows: number;
  onRows(rows: number): void;
  onWatch(game: Summary): void;
}

export function HistorySection({ games, rows, onRows, onWatch }: HistoryProps): JSX.Element {
  const t = useMessages();
  const formatDate = useDateFormat({ hour: 'numeric', minute: '2-digit' });
  const shown = games.slice(-rows).reverse();
  const headings = [t.headings.result, t.figures.time, t.figures.speed, t.figures.efficiency];
  return (
    <Section title={t.history}>
      <Table class="history" label={t.history} headings={headings}>
        {shown.map((game) => (
          <tr key={game.id} data-result={game.result}>
            <td>
              <b>{t.shortResults[game.result]}</b> <small>{formatDate(game.date)}</small>
              {game.unranked.length > 0 && <small class="unranked">{t.unranked(game.unranked)}</small>}
            </td>
            <TimeCell time={game.time} onClick={() => onWatch(game)} />
            <td>{decimal(speedOf(game))}</td>
            <td>{percent(efficiencyOf(game))}</td>
          </tr>
        ))}
      </Table>
      {games.length > shown.length && <Button label={t.showMore} onClick={() => onRows(rows + MORE_ROWS)} />}
    </Section>
  );
}
