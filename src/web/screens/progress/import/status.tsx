/** Shows the running import or export, and then its report. */
import type { JSX } from 'preact';
import type { Board } from '../../../../engine/board.js';
import type { Mode } from '../../../../engine/rules.js';
import { InView } from '../../../components/in-view.js';
import { report } from './transfer.js';
import './import.css';

interface ImportStatusProps {
  /** Makes the screen show the board and mode with the most imported games. */
  onShow(board: Board, mode: Mode): void;
}

export function ImportStatus(_: ImportStatusProps): JSX.Element {
  const { text, failed } = report.value ?? {};
  return (
    <div class="transfer-report" role="status">
      {text && (
        <InView>
          <p class={failed ? 'error' : undefined}>{text}</p>
        </InView>
      )}
    </div>
  );
}
