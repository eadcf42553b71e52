/** The analysis board. The player paints, types, pastes or drops a position, and sees its odds and its best move. */
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { COVERED, FLAG } from '../../../engine/cell.js';
import { useApp } from '../../app/context.js';
import { StaticBoard } from '../../components/board/static-board.js';
import { ZoomForOdds } from '../../components/board/zoom-button.js';
import { useAbortableEffect } from '../../components/hooks.js';
import { Notice } from '../../components/notice.js';
import { BoardScreen } from '../../components/screen/board-screen.js';
import { tabSignal } from '../../platform/tab-state.js';
import { OpenActions, PositionActions } from './actions.js';
import { AnswerText, pageOf, useAnswer } from './answer.js';
import { painted } from './draft.js';
import { BoardFields, BRUSHES, Brushes, UndoButtons } from './editing-tools.js';
import { Editor } from './editor.js';
import { listenToPasteAndDrop } from './position-input.js';
import { PositionText } from './position-text.js';
import './analysis.css';

const brush = tabSignal<number>('analysis brush', v.picklist(BRUSHES), 1);
const showsText = tabSignal('analysis text', v.boolean(), false);

export default function AnalysisScreen(): JSX.Element {
  const app = useApp();
  const editor = useMemo(() => new Editor(app.controller.session.recording.board), []);
  const answer = useAnswer(editor);
  /** The press of the mouse that is painting. All the cells of one drag are undone together. */
  const drag = useRef<MouseEvent | null>(null);
  useAbortableEffect((signal) => {
    listenToPasteAndDrop(app, editor, signal);
    addEventListener('mousedown', (event) => (drag.current = event), { signal, capture: true });
    addEventListener('mouseup', () => (drag.current = null), { signal, capture: true });
  }, []);

  const paint = (cell: number, look: number): void => {
    if (editor.draft.looks[cell] !== look) editor.edit(painted(editor.draft, cell, look), drag.current);
  };
  const toggleFlag = (cell: number): void => paint(cell, editor.draft.looks[cell] === FLAG ? COVERED : FLAG);
  const paintByKey = (key: string, cell: number): boolean => {
    if (!/^([0-8]|Backspace|Delete)$/.test(key)) return false;
    paint(cell, key.length === 1 ? Number(key) : COVERED);
    return true;
  };

  const { draft, refusal } = editor;
  return (
    <BoardScreen
      name="analysis"
      size={draft.board}
      board={
        <>
          <StaticBoard
            cameraKey="analysis"
            board={draft.board}
            looks={draft.looks}
            marks={answer ? pageOf(answer).marks : undefined}
            risks={answer?.chances?.risks}
            onPick={(cell, button) => (button === 'left' ? paint(cell, brush.value) : toggleFlag(cell))}
            onType={paintByKey}
          />
          {answer?.chances && <ZoomForOdds />}
        </>
      }
    >
      <div class="panel-body">
        {refusal.value && <Notice onDismiss={() => (refusal.value = null)}>{refusal.value}</Notice>}
        <AnswerText answer={answer} draft={draft} />
        {showsText.value && <PositionText editor={editor} />}
      </div>
      <div class="analysis-tools">
        <Brushes brush={brush} />
        <div class="size-and-undo">
          <BoardFields editor={editor} />
          <UndoButtons editor={editor} />
        </div>
        <PositionActions editor={editor} showsText={showsText} />
        <OpenActions editor={editor} />
      </div>
    </BoardScreen>
  );
}
