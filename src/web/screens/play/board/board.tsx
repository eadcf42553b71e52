import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardView } from '../../../../board/board.js';
import { useApp, useMessages, useWatch } from '../../../app/context.js';
import { coaching } from '../../../app/lazy-services.js';
import { Icon } from '../../../components/icons.js';
import { afterFrame } from '../../../platform/after-frame.js';
import { forwardPageKeys } from '../../../platform/page-keys.js';
import { describeMove, describeOutcome } from './announcements.js';
import { Dealing } from './dealing.js';
import { mountGameBoard } from './game-binding.js';
import { runKeyCommand } from './key-commands.js';

/** Says what each move did, and how the game ended. */
function Announcer(): JSX.Element {
  const { player, messages, session, watch } = useApp();
  const said = useSignal('');
  useLayoutEffect(() => {
    // The same words twice in a row would not be read out again.
    const say = (words: string): void =>
      afterFrame(() => {
        said.value = words === said.peek() ? `${words}\u00a0` : words;
      });
    let first = true;
    const stops = [
      session.subscribe(({ game }) => {
        const t = messages.peek();
        if (!first && game.status === 'ready') say(`${t.newGame}: ${t.boardSize(game.board)}`);
        first = false;
      }),
      watch(() => player.outcome && describeOutcome(player.outcome, messages.peek())).subscribe(
        (words) => words && say(words),
      ),
      player.subscribe((effect) => {
        if (effect.move && !player.outcome) say(describeMove(player.session, effect, messages.peek()));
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
  const { player } = useApp();
  const t = useMessages();
  const takenOver = useWatch((player) => player.takenOver);
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => first.current?.focus(), [takenOver]);

  const takeBack = async (): Promise<void> => {
    const { id } = player.session.recording;
    if (!(await player.resumeGame(id))) player.newGame();
    else if (player.session.paused) player.togglePause();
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
            onClick={takenOver ? takeBack : () => player.togglePause()}
          >
            <Icon name="play" />
            {takenOver ? t.continueHere : t.resume}
          </button>
          <button type="button" onClick={() => player.newGame()}>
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
  const hidden = app.hidden.value;
  const session = app.session.value;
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
