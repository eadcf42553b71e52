/** The tables of games on the Records tab: a ranking, whether local or shared, and the history. */
import { useSignal } from '@preact/signals';
import type { JSX, RenderableProps } from 'preact';
import { decimal, percent } from '../../../i18n/numbers.js';
import { efficiencyOf, type Summary, speedOf } from '../../../play/history/summary.js';
import { useMessages } from '../../app/messages.js';
import { Button } from '../../components/buttons.js';

const FIRST_ROWS = 20;
const MORE_ROWS = 100;

type TableProps = RenderableProps<{ class: string; label: string; headings: string[] }>;

function Table({ label, headings, children, ...attributes }: TableProps): JSX.Element {
  return (
    <table {...attributes} aria-label={label}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

/** A game's time, as a button that opens its replay. */
function TimeCell({ time, onClick }: { time: number; onClick(): void }): JSX.Element {
  const t = useMessages();
  const [label, title] = [t.time(time), t.replay.watch];
  return (
    <td>
      <Button class="link" label={label} title={title} aria-label={`${title} ${label}`} onClick={onClick} />
    </td>
  );
}

interface RankingTableProps<Row> {
  readonly label: string;
  readonly rows: readonly Row[];
  /** The player's own row, which is highlighted. */
  readonly own?: Row;
  onWatch(row: NoInfer<Row>): void;
}

type RankedGame = { rank: number } & Pick<Summary, 'name' | 'time' | 'date'>;

export function RankingTable<Row extends RankedGame>(props: RankingTableProps<Row>): JSX.Element {
  const t = useMessages();
  const dates = new Intl.DateTimeFormat(t.locale, { dateStyle: 'medium' });
  const headings = ['#', t.headings.name, t.figures.time, t.headings.date];
  return (
    <Table class="ranking" label={props.label} headings={headings}>
      {props.rows.map((row) => (
        <tr key={row.rank} aria-current={row === props.own}>
          <td>{row.rank}</td>
          <td>
            <bdi>{row.name || t.anonymous}</bdi>
          </td>
          <TimeCell time={row.time} onClick={() => props.onWatch(row)} />
          <td>{dates.format(row.date)}</td>
        </tr>
      ))}
    </Table>
  );
}

/** Shows the latest games first, and earlier ones on request. */
export function HistoryTable(props: { games: Summary[]; onWatch(game: Summary): void }): JSX.Element {
  const { games, onWatch } = props;
  const t = useMessages();
  const dates = new Intl.DateTimeFormat(t.locale, { dateStyle: 'medium', timeStyle: 'short' });
  const length = useSignal(FIRST_ROWS);
  const shown = games.slice(-length.value).reverse();
  const headings = [t.headings.result, t.figures.time, t.figures.speed, t.figures.efficiency];
  return (
    <>
      <Table class="history" label={t.history} headings={headings}>
        {shown.map((game) => (
          <tr key={game.id} data-result={game.result}>
            <td>
              <b>{t.shortResults[game.result]}</b>
              <small>{dates.format(game.date)}</small>
              {game.unranked.length > 0 && <small>{t.unranked(game.unranked)}</small>}
            </td>
            <TimeCell time={game.time} onClick={() => onWatch(game)} />
            <td>{decimal(speedOf(game))}</td>
            <td>{percent(efficiencyOf(game))}</td>
          </tr>
        ))}
      </Table>
      {games.length > shown.length && (
        <Button label={t.showMore} onClick={() => (length.value += MORE_ROWS)} />
      )}
    </>
  );
}
