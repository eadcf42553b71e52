/** The coach's part of the game's own screen. */
import { computed, type ReadonlySignal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardView } from '../../../board/board.js';
import { Coach } from '../../../play/coaching/coach.js';
import { type App, useApp } from '../../app/context.js';
import { useWords } from '../../app/messages.js';
import { addCoachOverlay } from '../../components/coach-overlay.js';
import { Sentence, Turner } from '../../components/coach-pages.js';
import { follow } from '../../components/following.js';
import { Icon } from '../../components/icons.js';
import { createCoachClient } from '../../platform/workers.js';
import { showGame } from './board/game-binding.js';

export interface Coaching {
  readonly coach: Coach;
  /** Whether `Panel` has the dock to itself. */
  readonly speaks: ReadonlySignal<boolean>;
  readonly Panel: ComponentType;
  readonly Verdict: ComponentType;
  readonly OddsLegend: ComponentType;
  /** Draws on the board. Returns the way to stop. */
  markUp(board: BoardView): () => void;
}

type Part = (props: { coach: Coach }) => JSX.Element | null;

const Said: Part = ({ coach }) => {
  follow(coach);
  const { board } = useApp().session.value.recording;
  const t = useWords().coach;
  if (coach.page) return <Sentence page={coach.page} board={board} />;
  return <span class="waiting">{coach.bot === 'off' ? t.thinking : t.bot[coach.bot]}</span>;
};

const BotControls: Part = ({ coach }) => {
  follow(coach);
  const t = useWords();
  const running = coach.bot === 'running';
  return (
    <div class="turner">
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
  follow(coach);
  const t = useWords();
  const panel = useRef<HTMLElement>(null);
  const { talk } = coach;
  // The link that led here has gone, and the focus with it.
  useLayoutEffect(() => {
    if (talk?.topic === 'verdict') panel.current?.querySelector<HTMLElement>('.primary')?.focus();
  }, [talk?.topic]);
  // A verdict's first page stands with the result.
  const first = Number(talk?.topic === 'verdict');
  return (
    <section class="talk" ref={panel} aria-label={t.coach.name}>
      <p aria-live="polite">
        <Said coach={coach} />
      </p>
      {coach.bot !== 'off' ? (
        <BotControls coach={coach} />
      ) : (
        <Turner
          at={(talk?.at ?? 0) - first}
          pages={(talk?.pages.length ?? 1) - first}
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
  follow(coach);
  const t = useWords();
  return (
    <>
      <Said coach={coach} />{' '}
      {(coach.talk?.pages.length ?? 0) > 1 && (
        <button type="button" class="link" onClick={() => coach.turn(1)}>
          {t.coach.why}
        </button>
      )}
    </>
  );
};

const OddsLegend: Part = ({ coach }) => {
  follow(coach);
  const t = useWords();
  return coach.showsOdds ? (
    <p class="tip">
      {t.coach.oddsLegend(Boolean(coach.chances?.approximate))}{' '}
      <button type="button" class="link" onClick={() => coach.toggleOdds()}>
        {t.hide}
      </button>
    </p>
  ) : null;
};

export function startCoaching(app: App): Coaching {
  const { player } = app;
  const coach = new Coach(
    player,
    createCoachClient(),
    (wait) => new Promise((resolve) => setTimeout(resolve, wait)),
  );
  addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape' || document.querySelector('dialog[open]')) return;
    coach.stopBot();
    coach.dismiss();
  });

  return {
    coach,
    speaks: computed(() => {
      follow(coach);
      if (app.hidden.value) return false;
      const { talk, bot, thinking } = coach;
      return player.session.game.over ? Boolean(talk?.at) : Boolean(talk) || thinking || bot !== 'off';
    }),
    Panel: () => <Panel coach={coach} />,
    Verdict: () => <Verdict coach={coach} />,
    OddsLegend: () => <OddsLegend coach={coach} />,
    markUp(board) {
      const overlay = addCoachOverlay(app, board);
      let earlier: Uint8Array | null = null;
      const show = (): void => {
        const { session } = player;
        if (earlier !== session.earlierLooks) showGame(app, board);
        earlier = session.earlierLooks;
        const bare = session.revealed && !earlier;
        overlay.show(bare ? {} : { marks: coach.page?.marks, risks: coach.chances?.risks });
        const { talk } = coach;
        const move = talk?.topic === 'hint' && talk.at === talk.pages.length - 1 && coach.page?.marks[0];
        if (move) board.moveCursor(move.cells[0]);
        const { lastMove } = session.playback;
        if (coach.bot !== 'off' && lastMove && !talk) board.reveal([lastMove.cell]);
      };
      const stops = [
        coach.subscribe(show),
        app.watch(() => app.hidden.value || player.session.revealed).subscribe(show),
      ];
      return () => {
        for (const stop of stops) stop();
      };
    },
  };
}
