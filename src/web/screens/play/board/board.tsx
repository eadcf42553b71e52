import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardView } from '../../../../board/board.js';
import { watch } from '../../../../play/signals.js';
import { useApp, useMessages } from '../../../app/context.js';
import { coaching } from '../../../app/lazy-services.js';
import { Icon } from '../../../components/icons.js';
import { afterFrame } from '../../../platform/after-frame.js';
import { forwardPageKeys } from '../../../platform/page-keys.js';
import { describeMove, describeOutcome } from './announcer.js';
import { Dealing } from './curtains.js';
import { mountGameBoard } from './game-binding.js';
import { runKeyCommand } from './key-commands.js';

/** Says what each move did, and how the game ended. */
function Announcer(): JSX.Element {
  const { controller, messages } = useApp();
  const said = useSignal('');
  useLayoutEffect(() => {
    // The same words twice in a row would not be read out again.
    const say = (words: string): void =>
      afterFrame(() => {
        said.value = words === said.peek() ? `${words}\u00a0` : words;
      });
    const stops = [
      watch(
        () => controller.session,
        ({ game }) => {
          const t = messages.value;
          if (game.status === 'ready') say(`${t.newGame}: ${t.boardSize(game.board)}`);
        },
      ),
      watch(
        () => controller.outcome && describeOutcome(controller.outcome, messages.peek()),
        (words) => words && say(words),
      ),
      controller.onInput((effect) => {
        if (effect.move && !controller.outcome)
          say(describeMove(controller.session, effect, messages.peek()));
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  return (
    <p class="unseen" role="status">
      {said}
    </p>
  );
}

/** What is shown in place of a hidden board. */
function Curtain(): JSX.Element {
  const { controller } = useApp();
  const t = useMessages();
  const { takenOver } = controller;
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => first.current?.focus(), [takenOver]);

  const takeBack = async (): Promise<void> => {
    const { id } = controller.session.recording;
    if (!(await controller.resumeGame(id))) controller.newGame();
    else controller.unpause();
  };
  return (
    <div class="curtain">
      <div class="card">
        <h2>{takenOver ? t.takenOver : t.paused}</h2>
        <div class="actions">
          <button
            type="button"
            class="primary"
            ref={first}
            onClick={takenOver ? takeBack : () => controller.togglePause()}
          >
            <Icon name="play" />
            {takenOver ? t.continueHere : t.resume}
          </button>
          <button type="button" onClick={() => controller.newGame()}>
            {t.newGame}
          </button>
        </div>
      </div>
    </div>
  );
}

export function Board(): JSX.Element {
  const app = useApp();
  const element = useRef<HTMLDivElement>(null);
  const board = useRef<BoardView>(null);

  useLayoutEffect(() => {
    const lifetime = new AbortController();
    const stage = element.current as HTMLElement;
    board.current = mountGameBoard(app, stage, lifetime.signal);
    forwardPageKeys(stage, (event) => runKeyCommand(app, event), lifetime.signal);
    return () => lifetime.abort();
  }, [app]);

  // When the curtain or the result goes, the button that had the focus goes with it.
  const { hidden, session } = app.controller;
  const losesFocus = Boolean(document.activeElement?.closest('.curtain, .result, .talk'));
  useLayoutEffect(() => {
    if (losesFocus && !hidden && board.current?.usedByKeyboard) board.current.focus();
  }, [hidden, session]);

  const coach = coaching.value;
  useLayoutEffect(() => (board.current ? coach?.markUp(board.current) : undefined), [coach]);

  return (
    <>
      <div class="stage" ref={element} />
      {hidden && <Curtain />}
      <Dealing />
      <Announcer />
    </>
  );
}
