/** The lines that each of the contest's measurements prints. */
import { median, quantile, report } from '../report.js';
import type { Room } from './room.js';

/** The `budgets` are in milliseconds. */
export function reportTimes(times: number[], budgets: { p99?: number; longest?: number }): void {
  report(`  median of ${times.length}`, median(times), 'ms');
  report('  p99', quantile(times, 0.99), 'ms', budgets.p99);
  report('  longest', quantile(times, 1), 'ms', budgets.longest);
}

export function reportFailures({ limited, unanswered }: Room['failures']): void {
  report('  requests over a rate limit', limited, '', 1);
  report('  requests that failed', unanswered, '', 1);
}
