/** The bar above the board: the navigation, the counters and the face, the level and mode, and the game's buttons. */
import { useSignal, useSignalEffect } from '@preact/signals';
import type { ComponentProps, JSX } from 'preact';
import { useApp, useFirstScreenMessages } from '../../../app/context.js';
import { lazy } from '../../../app/lazy.js';
import { IconButton } from '../../../components/buttons.js';
import { Icon } from '../../../components/icons.js';
import { Navigation } from '../../../components/screen/navigation.js';
import { usePopover } from '../../../components/use-popover.js';
import { dailyLabel } from '../daily/today.js';
import { Counter } from './counter.js';
import { Face } from './face.js';

const Picker = lazy(async () => (await import('../picker/picker.js')).Picker);
const GameMenu = lazy(async () => (await import('../menu/game-menu.js')).GameMenu);

function Clock(): JSX.Element {
  const { controller } = useApp();
  const t = useFirstScreenMessages();
  const seconds = useSignal(0);
  useSignalEffect(() => {
    const { session, hidden } = controller;
    const running = session.state.status === 'playing' && !hidden;
    let timer: number | undefined;
    const tick = (): void => {
      const { time } = session;
      seconds.value = Math.floor(time / 1000);
      if (running) timer = window.setTimeout(tick, 1000 - (time % 1000));
    };
    tick();
    return () => clearTimeout(timer);
  });
  return <Counter role="timer" icon="clock" value={seconds.value} label={t.elapsed(seconds.value)} />;
}

function Tool(props: ComponentProps<typeof IconButton>): JSX.Element {
  return <IconButton {...props} class="plain" title={props.label} />;
}

function LevelButton(): JSX.Element {
  const t = useFirstScreenMessages();
  const { session } = useApp().controller;
  const { board, mode } = session.recording;
  const daily = dailyLabel(session, t);
  const [boardName, modeName] = [t.boardName(board), daily ?? t.modes[mode]];
  const picker = usePopover();
  return (
    <>
      <button
        type="button"
        class="plain level-button"
        aria-label={t.changeLevel(boardName, modeName)}
        {...picker.button}
      >
        <span>
          {boardName} <small class={daily && 'daily'}>{modeName}</small>
        </span>
        <Icon name="down" />
      </button>
      {picker.props && <Picker {...picker.props} />}
    </>
  );
}

function Tools(): JSX.Element {
  const { controller, loadCoach } = useApp();
  const t = useFirstScreenMessages();
  const { paused, status, over } = controller.session.state;
  const hint = (): void => loadCoach((coach) => coach.hint());
  const menu = usePopover();
  return (
    <div class="tools">
      <Tool icon="hint" label={t.hint} disabled={over || controller.hidden} data-repeats onClick={hint} />
      <Tool
        icon={paused ? 'play' : 'pause'}
        label={paused ? t.resume : t.pause}
        disabled={status !== 'playing' || controller.takenOver}
        onClick={() => controller.togglePause()}
      />
      <Tool icon="menu" label={t.menu} {...menu.button} />
      {menu.props && <GameMenu {...menu.props} />}
    </div>
  );
}

function MineCounter(): JSX.Element {
  const { minesLeft } = useApp().controller.session.state;
  return (
    <Counter
      role="img"
      icon="flag"
      value={minesLeft}
      label={useFirstScreenMessages().minesLeftNow(minesLeft)}
    />
  );
}

export function Toolbar(): JSX.Element {
  return (
    <div class="toolbar game-bar">
      <Navigation />
      <div class="counters">
        <MineCounter />
        <Face />
        <Clock />
      </div>
      <div class="game-controls">
        <LevelButton />
        <Tools />
      </div>
    </div>
  );
}
