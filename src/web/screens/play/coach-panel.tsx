/** The coach's part of the game's own screen. */
import { computed, type ReadonlySignal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardView } from '../../../board/board.js';
import { Coach } from '../../../play/coaching/coach.js';
import { type App, useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Sentence, Turner } from '../../components/explanation.js';
import { Icon } from '../../components/icons.js';
import { createCoachClient } from '../../platform/workers.js';
import { annotateBoard } from './board/coach-binding.js';

export interface Coaching {
  readonly coach: Coach;
  /** Whether `Panel` has the dock to itself. */
  readonly speaks: ReadonlySignal<boolean>;
  readonly Panel: ComponentType;
  readonly Verdict: ComponentType;
  readonly OddsLegend: ComponentType;
  /** Shows the coach's marks and odds on the board, until the returned function is called. */
  annotate(board: BoardView): () => void;
}

type Part = (props: { coach: Coach }) => JSX.Element | null;

const Said: Part = ({ coach }) => {
  const { board } = useApp().controller.session.recording;
  const t = useMessages().coach;
  if (coach.page) return <Sentence page={coach.page} board={board} />;
  return <span class="muted">{coach.bot === 'off' ? t.thinking : t.bot[coach.bot]}</span>;
};

const BotControls: Part = ({ coach }) => {
  const t = useMessages();
  const running = coach.bot === 'running';
  return (
    <div class="page-buttons">
      <button type="button" class="primary" onClick={() => coach.toggleBot()}>
        <Icon name={running ? 'pause' : 'play'} />
        {running ? t.pause : t.resume}
      </button>
      <button type="button" onClick={() => coach.stepBot()}>
        {t.coach.bot.step}
      </button>
      <button type="button" onClick={() => coach.stopBot()}>
        {t.coach.bot.stop}
      </button>
    </div>
  );
};

const Panel: Part = ({ coach }) => {
  const t = useMessages();
  const panel = useRef<HTMLElement>(null);
  const { advice } = coach;
  // The link that led here has gone, and the focus with it.
  useLayoutEffect(() => {
    if (advice?.topic === 'verdict') panel.current?.querySelector<HTMLElement>('.primary')?.focus();
  }, [advice?.topic]);
  // A verdict's first page stands with the result.
  const first = Number(advice?.topic === 'verdict');
  return (
    <section class="explanation" ref={panel} aria-label={t.coach.name}>
      <p aria-live="polite">
        <Said coach={coach} />
      </p>
      {coach.bot !== 'off' ? (
        <BotControls coach={coach} />
      ) : (
        <Turner
          at={(advice?.at ?? 0) - first}
          pages={(advice?.pages.length ?? 1) - first}
          turn={(pages) => coach.turn(pages)}
          last={{ label: t.coach.done, act: () => coach.dismiss() }}
        >
          <button type="button" class="plain square" aria-label={t.close} onClick={() => coach.dismiss()}>
            <Icon name="close" />
          </button>
        </Turner>
      )}
    </section>
  );
};

const Verdict: Part = ({ coach }) => {
  const t = useMessages();
  return (
    <>
      <Said coach={coach} />{' '}
      {(coach.advice?.pages.length ?? 0) > 1 && (
        <button type="button" class="link" onClick={() => coach.turn(1)}>
          {t.coach.why}
        </button>
      )}
    </>
  );
};

const OddsLegend: Part = ({ coach }) => {
  const t = useMessages();
  return coach.showsOdds ? (
    <p class="status-line">
      {t.coach.oddsLegend(Boolean(coach.chances?.approximate))}{' '}
      <button type="button" class="link" onClick={() => coach.toggleOdds()}>
        {t.hide}
      </button>
    </p>
  ) : null;
};

export function startCoaching(app: App): Coaching {
  const { controller } = app;
  const coach = new Coach(app, createCoachClient());
  addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape' || document.querySelector('dialog[open]')) return;
    coach.stopBot();
    coach.dismiss();
  });

  return {
    coach,
    speaks: computed(() => {
      if (controller.hidden) return false;
      const { advice, bot, thinking } = coach;
      return controller.session.state.over
        ? Boolean(advice?.at)
        : Boolean(advice) || thinking || bot !== 'off';
    }),
    Panel: () => <Panel coach={coach} />,
    Verdict: () => <Verdict coach={coach} />,
    OddsLegend: () => <OddsLegend coach={coach} />,
    annotate: (board) => annotateBoard(app, coach, board),
  };
}
