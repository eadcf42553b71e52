/** The menu: a drawer at the side of the game, with a tab for each row of the route table that names one. */
import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import type { MenuTab } from '../../app/router.js';
import { Button, IconButton } from '../buttons.js';
import { useScreenDialog } from './screen-dialog.js';
import './drawer.css';

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Closes the menu after a choice in it, so that the next key goes to the board and not to the menu's button. */
export function returnToBoard(): void {
  const byKeyboard = document.activeElement?.matches('button:focus-visible');
  document.querySelector<HTMLDialogElement>('.drawer')?.close();
  if (byKeyboard) document.querySelector<HTMLElement>('.grid [tabindex="0"]')?.focus();
  else (document.activeElement as HTMLElement | null)?.blur();
}

/** A wide button in a tab, with its `detail` on a second line. */
export function MenuItem(props: ComponentProps<typeof Button>): JSX.Element {
  return <Button {...props} class="menu-item" />;
}

export function Drawer({ tab, children }: { tab: MenuTab; children: ComponentChildren }): JSX.Element {
  const { router } = useApp();
  const t = useMessages();
  const dialog = useScreenDialog(t.tabs[tab], { focus: `#tab-${tab}` });
  const routes = router.screens.filter((route) => route.tab);

  const stepByArrow = ({ key }: KeyboardEvent): void => {
    if (!(key in ARROW_STEPS)) return;
    const at = routes.findIndex((route) => route.tab === tab);
    const next = routes[(at + ARROW_STEPS[key] + routes.length) % routes.length];
    document.getElementById(`tab-${next.tab}`)?.focus();
    router.show(next);
  };
  const closeOnBackdrop = ({ target, currentTarget }: Event): void => {
    if (target === currentTarget) router.close();
  };

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog {...dialog} class="drawer" aria-label={t.menu} onClick={closeOnBackdrop}>
      <div class="drawer-header">
        <div role="tablist" aria-label={t.menu} onKeyDown={stepByArrow}>
          {routes.map((route) => (
            <Button
              key={route.tab}
              id={`tab-${route.tab}`}
              role="tab"
              label={route.tab && t.tabs[route.tab]}
              aria-selected={route.tab === tab}
              aria-controls="panel"
              tabIndex={route.tab === tab ? 0 : -1}
              onClick={() => router.show(route)}
            />
          ))}
        </div>
        <IconButton class="plain" icon="close" label={t.close} onClick={() => router.close()} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a panel that scrolls must take the focus */}
      <div key={tab} id="panel" class="tab-panel" role="tabpanel" aria-labelledby={`tab-${tab}`} tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
