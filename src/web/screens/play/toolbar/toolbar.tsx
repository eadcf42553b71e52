import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useApp, useFirstScreenMessages } from '../../../app/context.js';
import { summonCoach } from '../../../app/hall-loader.js';
import { Icon } from '../../../components/icons.js';
import { Counter } from './counter.js';
import { Face } from './face.js';

function MinesLeft(): JSX.Element {
  const mines = useApp().controller.session.state.minesLeft;
  return (
    <Counter role="img" icon="flag" value={mines} label={useFirstScreenMessages().minesLeftNow(mines)} />
  );
}

function Clock(): JSX.Element {
  const { controller } = useApp();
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
  return (
    <Counter
      role="timer"
      icon="clock"
      value={seconds.value}
      label={useFirstScreenMessages().elapsed(seconds.value)}
    />
  );
}

function Pause(): JSX.Element {
  const { controller } = useApp();
  const t = useFirstScreenMessages();
  const { paused, status } = controller.session.state;
  const running = status === 'playing' && !controller.takenOver;
  const label = paused ? t.resume : t.pause;
  return (
    <button
      type="button"
      class="plain square"
      aria-label={label}
      title={label}
      disabled={!running}
      onClick={() => controller.togglePause()}
    >
      <Icon name={paused ? 'play' : 'pause'} />
    </button>
  );
}

function Hint(): JSX.Element {
  const app = useApp();
  const t = useFirstScreenMessages();
  const { session, hidden } = app.controller;
  return (
    <button
      type="button"
      class="plain square"
      aria-label={t.hint}
      title={t.hint}
      disabled={session.state.over || hidden}
      onClick={() => summonCoach(app, (coach) => coach.hint())}
    >
      <Icon name="hint" />
    </button>
  );
}

export function Bar(): JSX.Element {
  const { controller, menu } = useApp();
  const t = useFirstScreenMessages();
  const name = t.boardName(controller.session.recording.board);
  const openMenu = (): void => {
    menu.value = 'game';
  };
  return (
    <div class="toolbar">
      <button
        type="button"
        class="plain level-button"
        aria-label={t.changeLevel(name)}
        aria-haspopup="dialog"
        onClick={openMenu}
      >
        <span>{name}</span>
        <Icon name="down" />
      </button>
      <div class="counters">
        <MinesLeft />
        <Face />
        <Clock />
      </div>
      <div class="tools">
        <Hint />
        <Pause />
        <button
          type="button"
          class="plain square"
          aria-label={t.menu}
          title={t.menu}
          aria-haspopup="dialog"
          onClick={openMenu}
        >
          <Icon name="menu" />
        </button>
      </div>
    </div>
  );
}
