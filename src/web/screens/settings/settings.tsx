/** The Settings screen: the look, the sound, the controls and the key bindings, and what Demine is. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { keyOf } from '../../../board/input/keyboard.js';
import { DEFAULT_KEYS, KEY_ACTIONS, type KeyAction, rebind } from '../../../play/settings/keys.js';
import { CELL_SIZE, HOLD_TIME, LANGUAGES, type Settings, THEMES } from '../../../play/settings/settings.js';
import { CHORDINGS } from '../../../replay/recording.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Button } from '../../components/buttons.js';
import { type Control, Section, Select, Slider, Switch } from '../../components/form-controls.js';
import { keyName } from '../../components/key-names.js';
import { Column, ScrollingScreen } from '../../components/screen/scrolling-screen.js';
import { About } from './about.js';
import { CounterSettings } from './counter-settings.js';
import './settings.css';

/** Tab must go on moving the focus, and the others only modify keys. */
const UNBINDABLE = ['Tab', 'Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock', 'Dead', 'Unidentified'];

function KeyBindings(): JSX.Element {
  const { settings } = useApp();
  const t = useMessages();
  const { keys } = settings.value;
  const listening = useSignal<KeyAction | null>(null);

  const capture = (event: KeyboardEvent): void => {
    if (!listening.value || UNBINDABLE.includes(event.key) || event.repeat) return;
    event.preventDefault();
    const [action, key] = [listening.value, keyOf(event)];
    if (event.key !== 'Escape') settings.update('keys', (bound) => rebind(bound, action, key));
    listening.value = null;
    // Firefox would take the release of Space as a click, and start listening again.
    if (event.key === ' ') addEventListener('keyup', (release) => release.preventDefault(), { once: true });
  };

  return (
    <Section title={t.keys}>
      <div class="stack tight keys">
        {KEY_ACTIONS.map((action) => (
          <button
            key={action}
            type="button"
            aria-pressed={listening.value === action}
            onClick={(event) => {
              // Safari does not focus a button that is clicked.
              event.currentTarget.focus();
              listening.value = action;
            }}
            onKeyDown={capture}
            onBlur={() => (listening.value = null)}
          >
            {t.keyActions[action]}{' '}
            <span>
              {listening.value === action
                ? t.pressKey
                : keys[action].map((key) => <kbd key={key}>{keyName(key, t)}</kbd>)}
            </span>
          </button>
        ))}
      </div>
      <div class="actions">
        <Button label={t.resetKeys} onClick={() => settings.change({ keys: DEFAULT_KEYS })} />
      </div>
    </Section>
  );
}

export default function SettingsScreen(): JSX.Element {
  const { settings } = useApp();
  const t = useMessages();
  const bind = <Name extends keyof Settings>(name: Name, label: string): Control<Settings[Name]> => ({
    label,
    value: settings.value[name],
    onChange: (value) => settings.change({ [name]: value }),
  });
  const { cellSize, holdTime } = settings.value;
  const languages = { auto: t.browserLanguage, en: 'English', zh: '简体中文' };

  return (
    <ScrollingScreen name="settings">
      <Column>
        <Section title={t.lookAndSound}>
          <Select options={THEMES} nameOf={(id) => t.themes[id]} {...bind('theme', t.theme)} />
          <Select options={LANGUAGES} nameOf={(id) => languages[id]} {...bind('language', t.language)} />
          <Slider range={CELL_SIZE} valueText={`${cellSize} px`} {...bind('cellSize', t.cellSize)} />
          <Switch {...bind('dimFinished', t.dimFinished)} />
          <Switch {...bind('hideMines', t.hideMines)} />
          <Switch {...bind('sound', t.sound)} />
        </Section>
        <Section title={t.controls}>
          <Switch {...bind('mouseSwitch', t.mouseSwitch)} />
          <Switch {...bind('questionMarks', t.questionMarks)} />
          <Select options={CHORDINGS} nameOf={(id) => t.chordings[id]} {...bind('chording', t.chording)} />
          <Slider range={HOLD_TIME} valueText={t.milliseconds(holdTime)} {...bind('holdTime', t.holdTime)} />
        </Section>
        <CounterSettings />
      </Column>
      <Column>
        <KeyBindings />
        <About />
      </Column>
    </ScrollingScreen>
  );
}
