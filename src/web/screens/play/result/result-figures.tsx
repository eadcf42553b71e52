/** The figures of a finished game, such as its 3BV and efficiency, and the totals of the sitting. */
import type { JSX } from 'preact';
import { resultFigures } from '../../../../i18n/sentences/result.js';
import type { Outcome } from '../../../../play/game/outcome.js';
import { useMessages } from '../../../app/messages.js';
import { Figures } from '../../../components/figures.js';
import { useSittingLine } from '../counters/sitting-line.js';

export function ResultFigures({ outcome }: { outcome: Outcome }): JSX.Element {
  const figures = resultFigures(outcome.summary, useMessages());
  const sitting = useSittingLine();
  return (
    <div class="stack result-figures">
      {/* A win has its time in its heading. */}
      <Figures figures={outcome.summary.result === 'won' ? figures.slice(1) : figures} />
      {sitting && <p class="note">{sitting}</p>}
    </div>
  );
}
