import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { closeOnBack } from '../../app/back.js';
import { type Tab, useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { About } from '../../screens/about/about.js';
import { CoachTab } from '../../screens/coach/coach.js';
import { GameTab } from '../../screens/game-options/game-options.js';
import { Help } from '../../screens/help/help.js';
import { RecordsTab } from '../../screens/records/records.js';
import { SettingsTab } from '../../screens/settings/settings.js';
import { Icon } from '../icons.js';
import './drawer.css';

const PANELS: Record<Tab, (props: { close: () => void }) => JSX.Element> = {
  game: GameTab,
  coach: CoachTab,
  records: RecordsTab,
  settings: SettingsTab,
  help: Help,
  about: About,
};

const TABS = Object.keys(PANELS) as Tab[];

export function Drawer(): JSX.Element {
  const app = useApp();
  const { menu } = app;
  const t = useMessages();
  const dialog = useRef<HTMLDialogElement>(null);
  const shown = menu.value ?? 'game';
  const Panel = PANELS[shown];
  const close = (): void => dialog.current?.close();
  /** After a choice that starts a game, the next key belongs to the board and not to the menu's button. */
  const toBoard = (): void => {
    const byKeyboard = document.activeElement?.matches('button:focus-visible');
    close();
    if (byKeyboard) document.querySelector<HTMLElement>('.grid [tabindex="0"]')?.focus();
    else (document.activeElement as HTMLElement | null)?.blur();
  };
  const focusTab = (tab: Tab): void => document.getElementById(`tab-${tab}`)?.focus();

  useLayoutEffect(() => {
    closeOnBack(app);
    dialog.current?.showModal();
    focusTab(shown);
    // Only a dialog that is closed gives the focus back.
    return close;
  }, []);

  const stepTab = ({ key }: KeyboardEvent): void => {
    const step = key === 'ArrowRight' ? 1 : key === 'ArrowLeft' ? -1 : 0;
    if (step === 0) return;
    menu.value = TABS[(TABS.indexOf(shown) + step + TABS.length) % TABS.length];
    focusTab(menu.value);
  };

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      class="drawer"
      ref={dialog}
      aria-label={t.menu}
      onClose={({ currentTarget }) => {
        if (currentTarget.isConnected) menu.value = null;
      }}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="drawer-header">
        <div role="tablist" aria-label={t.menu} onKeyDown={stepTab}>
          {TABS.map((tab) => (
            <button
              key={tab}
              id={`tab-${tab}`}
              type="button"
              role="tab"
              aria-selected={tab === shown}
              aria-controls="panel"
              tabIndex={tab === shown ? 0 : -1}
              onClick={() => (menu.value = tab)}
            >
              {t.tabs[tab]}
            </button>
          ))}
        </div>
        <button type="button" class="plain square" aria-label={t.close} onClick={close}>
          <Icon name="close" />
        </button>
      </div>
      <div
        key={shown}
        id="panel"
        class="tab-panel"
        role="tabpanel"
        aria-labelledby={`tab-${shown}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a panel that scrolls must take the focus
        tabIndex={0}
      >
        <Panel close={toBoard} />
      </div>
    </dialog>
  );
}
