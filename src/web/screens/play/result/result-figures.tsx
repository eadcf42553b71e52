/** The figures of a finished game, such as its 3BV and efficiency. */
import type { JSX } from 'preact';
import { resultFigures } from '../../../../i18n/sentences/result.js';
import type { Outcome } from '../../../../play/game/outcome.js';
import { useMessages } from '../../../app/messages.js';
import { Figures } from '../../../components/figures.js';

export function ResultFigures({ outcome }: { outcome: Outcome }): JSX.Element {
  const figures = resultFigures(outcome.summary, useMessages());
  // A win has its time in its heading.
  return <Figures figures={outcome.summary.result === 'won' ? figures.slice(1) : figures} />;
}
