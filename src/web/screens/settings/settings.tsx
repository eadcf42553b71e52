import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { keyOf } from '../../../board/input/keyboard.js';
import { DEFAULT_KEYS, KEY_ACTIONS, type KeyAction, rebind } from '../../../play/settings/keys.js';
import { CELL_SIZE, HOLD_TIME, LANGUAGES, type Settings, THEMES } from '../../../play/settings/settings.js';
import { CHORDINGS } from '../../../replay/recording.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Section, Select, Slider, Switch } from '../../components/form-controls.js';
import { keyName } from '../../components/key-names.js';

/** These keep their jobs: moving the focus, and changing other keys. */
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
      <div class="keys">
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
        <button type="button" onClick={() => settings.change({ keys: DEFAULT_KEYS })}>
          {t.resetKeys}
        </button>
      </div>
    </Section>
  );
}

export function SettingsTab(): JSX.Element {
  const { settings } = useApp();
  const t = useMessages();
  const bind = <Name extends keyof Settings>(
    name: Name,
  ): { value: Settings[Name]; onChange: (value: Settings[Name]) => void } => ({
    value: settings.value[name],
    onChange: (value) => settings.change({ [name]: value }),
  });
  const { cellSize, holdTime } = settings.value;
  const languages = { auto: t.browserLanguage, en: 'English', zh: '简体中文' };

  return (
    <>
      <Section title={t.lookAndSound}>
        <Select label={t.theme} options={THEMES} nameOf={(theme) => t.themes[theme]} {...bind('theme')} />
        <Select
          label={t.language}
          options={LANGUAGES}
          nameOf={(one) => languages[one]}
          {...bind('language')}
        />
        <Slider label={t.cellSize} range={CELL_SIZE} shown={`${cellSize} px`} {...bind('cellSize')} />
        <Switch label={t.dimFinished} {...bind('dimFinished')} />
        <Switch label={t.hideMines} {...bind('hideMines')} />
        <Switch label={t.sound} {...bind('sound')} />
      </Section>
      <Section title={t.controls}>
        <Switch label={t.questionMarks} {...bind('questionMarks')} />
        <Select
          label={t.chording}
          options={CHORDINGS}
          nameOf={(one) => t.chordings[one]}
          {...bind('chording')}
        />
        <Slider label={t.holdTime} range={HOLD_TIME} shown={t.milliseconds(holdTime)} {...bind('holdTime')} />
      </Section>
      <KeyBindings />
    </>
  );
}
