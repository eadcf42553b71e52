/** The parts of the Progress screen that come from analysing the moves of the games. */
import type { JSX } from 'preact';
import type { Board } from '../../../../engine/board.js';
import type { Mode } from '../../../../engine/rules.js';
import { INSIGHT_MESSAGES } from '../../../../i18n/catalogues/insights.js';
import { useApp } from '../../../app/context.js';
import { Section } from '../../../components/form-controls.js';

/** Both parts follow `history.revision` by themselves. Each is a direct child of the screen, and spans its width. */
interface InsightsProps {
  readonly board: Board;
  readonly mode: Mode;
}

/** The card for the top of the screen: the findings, and how far the analysis is. */
export function Findings(_: InsightsProps): JSX.Element {
  return <Section title={INSIGHT_MESSAGES[useApp().language.value].findingsTitle}>{null}</Section>;
}

/** The cards on where the time goes, why games are lost, and the techniques. */
export function Breakdown(_: InsightsProps): JSX.Element {
  return <Section title={INSIGHT_MESSAGES[useApp().language.value].timeTitle}>{null}</Section>;
}
