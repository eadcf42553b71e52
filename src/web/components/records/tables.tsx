/** The tables of games: a ranking, whether of this device or of a server, and the parts that any such table needs. */
import type { ComponentChildren, JSX, RenderableProps } from 'preact';
import type { Summary } from '../../../play/history/summary.js';
import { useMessages } from '../../app/messages.js';
import { Button } from '../buttons.js';
import { useDateFormat } from './date-format.js';
import './tables.css';

type TableProps = RenderableProps<{ class: string; label: string; headings: string[] }>;

function Table({ label, headings, children, ...attributes }: TableProps): JSX.Element {
  return (
    <table class={`games ${attributes.class}`} aria-label={label}>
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
export function TimeCell({ time, onClick }: { time: number; onClick(): void }): JSX.Element {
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
  /** A control that goes beside the row's name. */
  controlOf?(row: NoInfer<Row>): ComponentChildren;
  onWatch(row: NoInfer<Row>): void;
}

type RankedGame = { rank: number } & Pick<Summary, 'name' | 'time' | 'date' | 'source'>;

export function RankingTable<Row extends RankedGame>(props: RankingTableProps<Row>): JSX.Element {
  const t = useMessages();
  const formatDate = useDateFormat();
  const headings = ['#', t.headings.name, t.figures.time, t.headings.date];
  return (
    <Table class="ranking" label={props.label} headings={headings}>
      {props.rows.map((row) => (
        <tr key={row.rank} aria-current={row === props.own}>
          <td>{row.rank}</td>
          <td>
            <div>
              <span>
                <bdi class={row.name ? undefined : 'muted'}>{row.name || t.anonymous}</bdi>
                {row.source && <small dir="auto">{row.source.program}</small>}
              </span>
              {props.controlOf?.(row)}
            </div>
          </td>
          <TimeCell time={row.time} onClick={() => props.onWatch(row)} />
          <td>{formatDate(row)}</td>
        </tr>
      ))}
    </Table>
  );
}
