/** The Compete screen: the server's hall of fame, for one level and mode. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { LEVEL_NAMES, levelOf } from '../../../engine/board.js';
import { MODES } from '../../../engine/rules.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { bindSignal, Segmented, Select } from '../../components/form-controls.js';
import { ScrollingScreen } from '../../components/screen/scrolling-screen.js';
import { forgetTabState } from '../../platform/tab-state.js';
import { SharedHall } from './shared-hall.js';
import '../progress/progress.css';

export default function CompeteScreen(): JSX.Element {
  const { recording } = useApp().controller.session;
  const t = useMessages();
  const level = useSignal(levelOf(recording.board) ?? 'beginner');
  const mode = useSignal(recording.mode);
  return (
    <ScrollingScreen name="compete">
      <section class="stack">
        <Select label={t.level} options={LEVEL_NAMES} nameOf={(id) => t.levels[id]} {...bindSignal(level)} />
        <Segmented label={t.mode} options={MODES} nameOf={(id) => t.modes[id].name} {...bindSignal(mode)} />
      </section>
      <SharedHall category={{ level: level.value, mode: mode.value }} onCleared={forgetTabState} />
    </ScrollingScreen>
  );
}
