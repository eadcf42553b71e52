/** The card at the top of Progress: at most three findings, and how far the analysis has come. */
import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Finding, Findings as FindingsReport } from '../../../../coach/progress/report-types.js';
import { describeFinding, subjectOf } from '../../../../i18n/sentences/insights.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { ErrorAlert } from '../../../components/notice.js';
import { useInsightMessages } from '../../../components/records/time-split.js';
import { ExampleButton } from './example-button.js';
import type { Analysis } from './use-analysis.js';
import './insights.css';

function FindingRow({ finding }: { finding: Finding }): JSX.Element {
  const t = useInsightMessages();
  const { text, advice } = describeFinding(finding, t);
  return (
    <li>
      <p>
        <b>{text}</b> <small>{advice}</small>
      </p>
      <ExampleButton subject={subjectOf(finding, t)} moments={finding.moments} />
    </li>
  );
}

/** Until the analysis is done, the lack of a finding may only mean that too few games have been reached. */
function FindingList({ findings, isDone }: { findings: FindingsReport; isDone: boolean }): JSX.Element {
  const t = useInsightMessages();
  const { list, winsNeeded } = findings;
  if (list.length === 0)
    return <p>{isDone && (winsNeeded > 0 ? t.tooFewWins(winsNeeded) : t.nothingStandsOut)}</p>;
  return (
    <>
      <ul>
        {list.map((finding) => (
          <FindingRow key={subjectOf(finding, t)} finding={finding} />
        ))}
      </ul>
      {isDone && winsNeeded > 0 && <small>{t.tooFewWinsForTime(winsNeeded)}</small>}
    </>
  );
}

interface FindingsProps {
  readonly analysis: ReadonlySignal<Analysis>;
  onRetry(): void;
}

export function Findings({ analysis, onRetry }: FindingsProps): JSX.Element {
  const t = useInsightMessages();
  const { tryAgain, working } = useMessages();
  const { status, report, progress } = analysis.value;
  const findings = report?.findings;
  const count = progress ? t.analysing(progress.done, progress.total) : working;
  return (
    <section class="stack findings" aria-label={t.findingsTitle} aria-busy={status === 'working'}>
      <header>
        <h2>{t.findingsTitle}</h2>
        <small>
          {status === 'working' ? count : !!findings?.list.length && t.findingsBasis(findings.recentGames)}
        </small>
      </header>
      {status === 'working' && progress && (
        <progress aria-label={count} max={progress.total} value={progress.done} />
      )}
      {findings ? (
        <FindingList findings={findings} isDone={status === 'done'} />
      ) : (
        status === 'working' && <p />
      )}
      {status === 'failed' && (
        <ErrorAlert>
          {t.analysisFailed} <Button class="link" label={tryAgain} onClick={onRetry} />
        </ErrorAlert>
      )}
      {!!progress?.unreadable && <p class="error">{t.notAnalysed(progress.unreadable)}</p>}
    </section>
  );
}
