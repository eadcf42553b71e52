/** A player's progress: a bar for each board, filled by the share of its 3BV that is solved. It shows nothing of a layout. */
import type { JSX } from 'preact';
import type { Standing } from '../../../../protocol/contests.js';
import { useContestMessages } from '../messages.js';
import './parts.css';

export function ProgressBars({ line: { percents, playing } }: { line: Standing }): JSX.Element {
  const { contests } = useContestMessages();
  const spoken = percents.flatMap((percent, at) =>
    percent === null ? [] : contests.progress(at + 1, percent),
  );
  const stateOf = (percent: number | null, board: number): string => {
    if (percent === null || playing.includes(board)) return 'running';
    return percent === 100 ? 'won' : 'stopped';
  };
  return (
    <span class="progress-bars" role="img" aria-label={spoken.join(', ') || contests.notBegun}>
      {percents.map((percent, at) => (
        <span key={at} data-state={stateOf(percent, at + 1)} style={{ '--solved': `${percent ?? 0}%` }} />
      ))}
    </span>
  );
}
