/** The bar above the board: the level, the mine counter, the face, the clock, and the hint, pause and menu buttons. */
import { useSignal, useSignalEffect } from '@preact/signals';
import type { ComponentProps, JSX } from 'preact';
import { useApp, useFirstScreenMessages } from '../../../app/context.js';
import { IconButton } from '../../../components/buttons.js';
import { Icon } from '../../../components/icons.js';
import { Counter } from './counter.js';
import { Face } from './face.js';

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

export function Toolbar(): JSX.Element {
  const { controller, router, loadCoach } = useApp();
  const t = useFirstScreenMessages();
  const name = t.boardName(controller.session.recording.board);
  const { minesLeft, paused, status, over } = controller.session.state;
  const hint = (): void => loadCoach((coach) => coach.hint());
  const openMenu = (): void => router.open('#/game');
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
        <Counter role="img" icon="flag" value={minesLeft} label={t.minesLeftNow(minesLeft)} />
        <Face />
        <Clock />
      </div>
      <div class="tools">
        <Tool icon="hint" label={t.hint} disabled={over || controller.hidden} onClick={hint} />
        <Tool
          icon={paused ? 'play' : 'pause'}
          label={paused ? t.resume : t.pause}
          disabled={status !== 'playing' || controller.takenOver}
          onClick={() => controller.togglePause()}
        />
        <Tool icon="menu" label={t.menu} aria-haspopup="dialog" onClick={openMenu} />
      </div>
    </div>
  );
}
