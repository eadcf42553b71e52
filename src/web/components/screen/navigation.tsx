/** The links to the five screens and the settings. They are in the bar on a wide window, and otherwise in the menu. */
import type { JSX } from 'preact';
import { useApp, useFirstScreenMessages } from '../../app/context.js';
import { PLAY } from '../../app/router.js';
import { Icon } from '../icons.js';

const SECTIONS = ['play', 'learn', 'progress', 'analyse', 'compete', 'settings'] as const;

type SectionName = (typeof SECTIONS)[number];

/** The section that a screen belongs to is the first part of its address. */
export function sectionOf(address = PLAY): SectionName {
  return SECTIONS.find((name) => address.startsWith(`#/${name}`)) ?? 'play';
}

export function Navigation({ onChoose }: { onChoose?(): void }): JSX.Element {
  const { router } = useApp();
  const t = useFirstScreenMessages();
  const current = sectionOf(router.current?.address);
  return (
    <nav class="navigation" aria-label={t.navigation}>
      {SECTIONS.map((name) => {
        const address = name === 'play' ? PLAY : (`#/${name}` as const);
        const open = (event: MouseEvent): void => {
          // With a modifier key, the browser opens the screen in a new tab or window.
          if (event.ctrlKey || event.metaKey || event.shiftKey) return;
          event.preventDefault();
          onChoose?.();
          router.open(address);
        };
        return (
          <a
            key={name}
            href={address}
            title={t.screens[name]}
            aria-current={name === current && 'page'}
            onClick={open}
          >
            <Icon name={name === 'play' ? 'board' : name} />
            <span>{t.screens[name]}</span>
          </a>
        );
      })}
    </nav>
  );
}
