import { signal, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { remarkPage } from '../../../coach/explanation/page.js';
import type { COACH_API } from '../../../coach/worker-api.js';
import { type Board, isWithin, MAX_SIDE } from '../../../engine/board.js';
import { COVERED, FLAG } from '../../../engine/cell.js';
import { DemineError } from '../../../engine/error.js';
import { MAX_GRID_MEGABYTES } from '../../../formats/boards/grid-text.js';
import { makePositionText, type PositionWithFlags } from '../../../formats/boards/position-text.js';
import { openInput } from '../../../formats/open.js';
import { describeRefusal } from '../../../i18n/sentences/refusals.js';
import { turnPage } from '../../../play/coaching/paging.js';
import { situationOf } from '../../../play/coaching/situation.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { holdsGame, showFile } from '../../app/open-file.js';
import { describeLook } from '../../components/board/mount-board.js';
import { StaticBoard } from '../../components/board/static-board.js';
import { ScreenFrame } from '../../components/dialogs/full-screen.js';
import { Sentence, Turner } from '../../components/explanation.js';
import { Icon } from '../../components/icons.js';
import { createCoachClient } from '../../platform/workers.js';
import { blank, painted, resized, retyped, type Sketch, sketchOf, typedOf } from './draft.js';

const BRUSHES = [COVERED, FLAG, 0, 1, 2, 3, 4, 5, 6, 7, 8];

function Brushes({ brush, choose }: { brush: number; choose: (look: number) => void }): JSX.Element {
  const t = useMessages();
  return (
    <fieldset class="brushes" aria-label={t.analysis.brush}>
      {BRUSHES.map((look) => (
        <button
          key={look}
          type="button"
          aria-label={describeLook(look, t)}
          title={describeLook(look, t)}
          aria-pressed={look === brush}
          onClick={() => choose(look)}
        >
          {look === COVERED ? <span class="covered" /> : look === FLAG ? <Icon name="flag" /> : look}
        </button>
      ))}
    </fieldset>
  );
}

function Measures({ sketch, change }: { sketch: Sketch; change: (board: Board) => void }): JSX.Element {
  const t = useMessages();
  // What has been typed outlasts a redraw. With any change to the sketch, the fields go back to the board's own values.
  const { typed, refusal } = useMemo(
    () => ({ typed: signal<Partial<Record<keyof Board, string>>>({}), refusal: signal('') }),
    [sketch],
  );
  const { board } = sketch;
  const fields = [
    ['height', t.fields.rows, 1, MAX_SIDE],
    ['width', t.fields.columns, 1, MAX_SIDE],
    ['mines', t.fields.mines, 0, board.width * board.height - 1],
  ] as const;
  return (
    <div class="board-fields">
      {fields.map(([name, label, least, most]) => (
        <label key={name}>
          <small>{label}</small>
          <input
            type="text"
            inputMode="numeric"
            value={typed.value[name] ?? board[name]}
            onInput={({ currentTarget: input }) => (typed.value = { ...typed.value, [name]: input.value })}
            onChange={({ currentTarget: input }) => {
              const value = Number(input.value.normalize('NFKC').trim() || Number.NaN);
              const fits = isWithin(value, least, most);
              refusal.value = fits ? '' : `${label}: ${t.allowedRange({ least, most })}`;
              if (fits) change({ ...board, [name]: value });
            }}
          />
        </label>
      ))}
      <p class="error" role="alert">
        {refusal}
      </p>
    </div>
  );
}

export function AnalysisRoom({ given }: { given?: PositionWithFlags }): JSX.Element {
  const host = useApp();
  const { controller } = host;
  const t = useMessages();
  const sketch = useSignal<Sketch>(
    useMemo(() => (given ? sketchOf(given) : blank(controller.session.game.board)), []),
  );
  const brush = useSignal(1);
  const showsText = useSignal(false);
  /** What the player has typed, while the sketch comes from it. */
  const typed = useSignal<string | null>(null);
  const refusal = useSignal('');
  const study = useSignal<(ReturnType<(typeof COACH_API)['study']> & { of: Sketch }) | null>(null);
  const at = useSignal(0);
  const coachClient = useMemo(createCoachClient, []);

  useSignalEffect(() => {
    const of = sketch.value;
    coachClient.cancel();
    coachClient
      .call((coach) => coach.study(typedOf(of)))
      .then((answer) => {
        if (answer === 'cancelled') return;
        study.value = {
          ...(answer instanceof Error ? { chances: null, pages: [remarkPage('failed')] } : answer),
          of,
        };
        at.value = 0;
      });
  });

  const show = (next: Sketch): void => {
    sketch.value = next;
    typed.value = null;
    refusal.value = '';
  };
  /** What was on the board stays, unless all of the text can be read. */
  const read = (input: string | Uint8Array, isEdit = false): void => {
    try {
      const next = sketchOf(openInput(input, { expect: 'position', defaultMines: sketch.value.board.mines }));
      show(isEdit ? retyped(sketch.value, next) : next);
    } catch (error) {
      if (!(error instanceof DemineError)) throw error;
      refusal.value = t.analysis.unreadable(describeRefusal(error, host.language.peek()));
    }
  };
  const take = async (event: Event, data: DataTransfer | null): Promise<void> => {
    if (event.type === 'paste' && (event.target as Element).closest('input, textarea')) return;
    event.preventDefault();
    const file = data?.files[0];
    const content = file ?? new Blob([data?.getData('text') ?? '']);
    if (file && (await holdsGame(file))) return showFile(host, file);
    if (content.size > MAX_GRID_MEGABYTES * 2 ** 20) {
      refusal.value = t.analysis.tooLarge(MAX_GRID_MEGABYTES);
      return;
    }
    read(new Uint8Array(await content.arrayBuffer()));
  };
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
    // Ahead of the page, which would take a plain grid for a file that lacks its mine total.
    addEventListener('drop', (event) => take(event, event.dataTransfer), { signal, capture: true });
    addEventListener('dragover', (event) => event.preventDefault(), { signal });
    return () => controller.abort();
  }, [t]);
  useEffect(() => () => coachClient.close(), []);

  const paint = (cell: number, look: number): void => {
    if (sketch.value.looks[cell] !== look) show(painted(sketch.value, cell, look));
  };
  const flagToggled = (cell: number): number => (sketch.value.looks[cell] === FLAG ? COVERED : FLAG);
  const type = (key: string, cell: number): boolean => {
    const look = /^[0-8]$/.test(key) ? Number(key) : key === 'Backspace' || key === 'Delete' ? COVERED : null;
    if (look !== null) paint(cell, look);
    return look !== null;
  };
  const takeGame = (): void => {
    controller.input({ kind: 'hint' });
    show(sketchOf(situationOf(controller.session.playback)));
  };

  const { board, looks } = sketch.value;
  const isBlank = looks.every((look) => look === COVERED);
  // The last answer stays up for the moment that the next one takes, so that painting does not flicker.
  const known =
    !isBlank && study.value?.of.board.width === board.width && study.value.of.looks.length === looks.length
      ? study.value
      : null;
  const page = known?.pages[at.value];
  return (
    <ScreenFrame
      kind="analysis"
      title={t.analysis.name}
      board={
        <StaticBoard
          board={board}
          looks={looks}
          marks={page?.marks}
          risks={known?.chances?.risks}
          onPick={(cell, button) => paint(cell, button === 'left' ? brush.value : flagToggled(cell))}
          onType={type}
        />
      }
    >
      <section
        class="explanation"
        aria-label={t.coach.name}
        aria-busy={!isBlank && known?.of !== sketch.value}
      >
        <p aria-live="polite">
          {page ? <Sentence page={page} board={board} /> : isBlank ? t.analysis.tip : t.coach.thinking}
        </p>
        <Turner
          at={at.value}
          pages={known?.pages.length ?? 1}
          turn={(by) => (at.value = turnPage({ pages: known?.pages ?? [], at: at.value }, by))}
        />
      </section>
      {refusal.value && (
        <p class="error" role="alert">
          {refusal}
        </p>
      )}
      <Brushes brush={brush.value} choose={(look) => (brush.value = look)} />
      <Measures sketch={sketch.value} change={(next) => show(resized(sketch.value, next))} />
      <div class="actions">
        <button type="button" disabled={controller.session.state.status === 'ready'} onClick={takeGame}>
          {t.analysis.current}
        </button>
        <button type="button" onClick={() => show(blank(board))}>
          {t.analysis.clear}
        </button>
        <button
          type="button"
          aria-pressed={showsText.value}
          onClick={() => (showsText.value = !showsText.value)}
        >
          {t.analysis.text}
        </button>
      </div>
      {showsText.value && (
        <label class="position-text">
          <small>{t.analysis.textHelp}</small>
          <textarea
            rows={8}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            value={typed.value ?? makePositionText(typedOf(sketch.value))}
            onInput={({ currentTarget: { value } }) => {
              read(value, true);
              typed.value = value;
            }}
          />
        </label>
      )}
    </ScreenFrame>
  );
}
