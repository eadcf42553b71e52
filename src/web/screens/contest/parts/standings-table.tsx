/** Lines of a contest's standings, each with its player's progress. */
import type { JSX } from 'preact';
import { raceTime } from '../../../../i18n/numbers.js';
import type { Standing } from '../../../../protocol/contests.js';
import { useContestMessages } from '../messages.js';
import { ProgressBars } from './progress-bars.js';
import '../../../components/records/tables.css';

interface StandingsTableProps {
  readonly lines: readonly Standing[];
  /** The id of the player whose line is marked. */
  readonly own?: string;
  nameOf?(line: Standing): JSX.Element;
  /** The organiser's button, which gets a column of its own. */
  removal?(line: Standing): JSX.Element;
}

export function StandingsTable({ lines, own, nameOf, removal }: StandingsTableProps): JSX.Element {
  const { contests, words } = useContestMessages();
  const row = (line: Standing): JSX.Element => (
    <tr key={line.player} aria-current={line.player === own}>
      <td>{line.rank}</td>
      <td>
        {nameOf?.(line) ?? <bdi>{line.name}</bdi>}
        <ProgressBars line={line} />
      </td>
      <td>{line.won}</td>
      <td>{line.solved}</td>
      <td>{raceTime(line.time)}</td>
      {removal && <td>{removal(line)}</td>}
    </tr>
  );
  return (
    <table class="games standings" aria-label={words.standings}>
      <thead>
        <tr>
          {Object.values(words.columns).map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
          {removal && (
            <th scope="col">
              <span class="visually-hidden">{contests.organiser.remove}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>{lines.map(row)}</tbody>
    </table>
  );
}
