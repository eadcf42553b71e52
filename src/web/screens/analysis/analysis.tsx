/** The analysis board. The player paints, types, pastes or drops a position, and sees its odds and its best move. */
import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { BEYOND_EDGE, COVERED, FLAG } from '../../../engine/cell.js';
import type { Region } from '../../../engine/region.js';
import { Margin } from '../../../solver/cut-edges.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { StaticBoard } from '../../components/board/static-board.js';
import { ZoomForOdds } from '../../components/board/zoom-button.js';
import { useAbortableEffect } from '../../components/hooks.js';
import { Notice } from '../../components/notice.js';
import { BoardScreen } from '../../components/screen/board-screen.js';
import { tabSignal } from '../../platform/tab-state.js';
import { OpenActions, PositionActions } from './actions.js';
import { AnswerText, pageOf } from './answer.js';
import { Assumptions, SignQuestion } from './assumptions.js';
import { cellsLike, type Draft, painted } from './draft.js';
import { EdgesButton } from './edges.js';
import { BoardFields, BRUSHES, Brushes, UndoButtons } from './editing-tools.js';
import { answerPage, Editor, showsText, unclearGrid } from './editor.js';
import { Cropping } from './picture/crop-dialog.js';
import { type Correction, PictureNote, PictureRefusal } from './picture/picture-notes.js';
import { PictureView } from './picture/picture-view.js';
import { cancelReading, isReading, lastPicture } from './picture/read-picture.js';
import { PositionText } from './position-text.js';
import { ToolIcon } from './tool-icons.js';
import { useAnswer } from './use-answer.js';
import { useExactSearch } from './use-exact-search.js';
import './analysis.css';
import './picture/picture.css';

const brush = tabSignal<number>('analysis brush', v.picklist(BRUSHES), 1);

/** A board is wide or tall if one side is this many times the other. */
const OBLONG = 1.3;

/** Returns a function that paints a cell, and what the last painting changed beside that cell while it still stands. */
function usePainting(editor: Editor): [(cell: number, look: number) => void, Correction | null] {
  /** The press of the mouse that is painting. All the cells of one drag are undone together. */
  const drag = useRef<MouseEvent | null>(null);
  useAbortableEffect((signal) => {
    addEventListener('mousedown', (event) => (drag.current = event), { signal, capture: true });
    addEventListener('mouseup', () => (drag.current = null), { signal, capture: true });
  }, []);
  const last = useSignal<(Correction & { result: Draft }) | null>(null);
  const paint = (cell: number, look: number): void => {
    const { draft } = editor;
    if (draft.looks[cell] === look && !draft.picture?.doubtful.includes(cell)) return;
    const [cells, gesture] = [cellsLike(draft, cell, look), drag.current ?? {}];
    editor.edit(painted(draft, cells, look), gesture);
    const others = draft.looks[cell] === look ? 0 : cells.length - 1;
    last.value =
      others > 0 ? { others, alone: painted(draft, [cell], look), gesture, result: editor.draft } : null;
  };
  return [paint, last.value?.result === editor.draft ? last.value : null];
}

/** An edit drops a picture that is still being read, and the refusal of one. */
function useEditsCancelReading(editor: Editor): void {
  const shown = useRef(editor.draft);
  useSignalEffect(() => {
    if (shown.current !== editor.draft) cancelReading();
    shown.current = editor.draft;
  });
}

export default function AnalysisScreen(): JSX.Element {
  const app = useApp();
  const t = useMessages().analysis;
  const editor = useMemo(() => new Editor(app.controller.session.recording.board), []);
  const search = useExactSearch(editor);
  const answer = useAnswer(editor, search);
  const [paint, correction] = usePainting(editor);
  useEditsCancelReading(editor);

  const { draft, refusal } = editor;
  const margin = new Margin(draft.board, draft.cut ?? []);
  const looks = useMemo(() => (draft.cut ? margin.around(draft.looks, BEYOND_EDGE) : draft.looks), [draft]);
  const pick = (shown: number, lookFor: (before: number) => number): void => {
    const cell = margin.inner(shown);
    if (cell !== null) paint(cell, lookFor(editor.draft.looks[cell]));
  };
  const paintByKey = (key: string, cell: number): boolean => {
    if (!/^([0-8]|Backspace|Delete)$/.test(key)) return false;
    pick(cell, () => (key.length === 1 ? Number(key) : COVERED));
    return true;
  };
  const picture = draft.picture?.id === lastPicture.value?.id ? lastPicture.value : null;
  const { width, height } = margin.size;
  const shape = height > OBLONG * width ? 'tall' : width > OBLONG * height ? 'wide' : 'square';
  // Only the player's own game is turned as it was played. Any other position must look as it does where it came from.
  const neverTurned = draft.game === undefined;
  const inView = useSignal<Region | null>(null);
  const isWaiting = isReading.value || unclearGrid.value !== null;
  const onBoard = answer?.isOutdated ? null : answer;

  return (
    <BoardScreen
      name="analysis"
      size={margin.size}
      neverTurned={neverTurned}
      board={
        <>
          <div class="board-and-picture" data-shape={shape} data-never-turned={neverTurned || undefined}>
            {picture && draft.picture && (
              <PictureView preview={picture} reading={draft.picture} margin={margin} inView={inView} />
            )}
            <StaticBoard
              cameraKey="analysis"
              board={margin.size}
              neverTurned={neverTurned}
              onLayout={(box) => (inView.value = box.inView)}
              looks={looks}
              marks={onBoard ? pageOf(onBoard).marks : undefined}
              winChances={onBoard ? pageOf(onBoard).winChances : undefined}
              risks={onBoard?.chances?.risks}
              doubtful={draft.picture?.doubtful.map((cell) => margin.outer(cell))}
              onPick={(cell, button) =>
                pick(cell, (before) => (button === 'left' ? brush.value : before === FLAG ? COVERED : FLAG))
              }
              onType={paintByKey}
            />
          </div>
          {answer?.chances && !picture && <ZoomForOdds />}
        </>
      }
    >
      <div class="panel-body">
        {refusal.value && <Notice onDismiss={() => (refusal.value = null)}>{refusal.value}</Notice>}
        <PictureRefusal />
        <SignQuestion editor={editor} />
        {isReading.value && <p role="status">{t.picture.reading}</p>}
        {!isWaiting && (
          <>
            <div class="assumptions" hidden={answerPage.value > 0}>
              <PictureNote editor={editor} preview={picture} correction={correction} />
              <Assumptions editor={editor} />
            </div>
            <AnswerText answer={answer} draft={draft} search={search} />
          </>
        )}
        {showsText.value && <PositionText editor={editor} />}
      </div>
      <div class="analysis-tools">
        <Brushes brush={brush} />
        <div class="size-and-undo">
          <BoardFields editor={editor} />
          <EdgesButton
            editor={editor}
            class="square"
            label={<ToolIcon name="edges" />}
            aria-label={t.edges.name}
            title={t.edges.name}
          />
          <UndoButtons editor={editor} />
        </div>
        <PositionActions editor={editor} />
        <OpenActions />
      </div>
      <Cropping />
    </BoardScreen>
  );
}
