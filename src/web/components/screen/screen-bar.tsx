/** The bar at the top of every screen but Play: the Back button, the screen's title, and the navigation. */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { forwardPageKeys } from '../../platform/page-keys.js';
import { IconButton } from '../buttons.js';
import { useAbortableEffect } from '../hooks.js';
import { Popover } from '../popover.js';
import { usePopover } from '../use-popover.js';
import { Navigation, sectionOf } from './navigation.js';
import './screen-bar.css';

export interface ScreenBarProps {
  /** For a screen within a section, such as the quiz. A section's own screen has the section's name. */
  readonly title?: string;
  /** Controls that go beside the title. */
  readonly tools?: ComponentChildren;
}

export function ScreenBar({ title, tools }: ScreenBarProps): JSX.Element {
  const { router, screenTitle } = useApp();
  const t = useMessages();
  const section = t.screens[sectionOf(router.current?.address)];
  const heading = useRef<HTMLHeadingElement>(null);
  const menu = usePopover();

  useLayoutEffect(() => {
    screenTitle.value = title ? `${title} · ${section}` : section;
    return () => (screenTitle.value = null);
  }, [title, section]);
  useAbortableEffect((signal) => {
    // The focus tells a screen reader that the page has changed.
    heading.current?.focus();
    if (title) forwardPageKeys(({ key, repeat }) => key === 'Escape' && !repeat && router.back(), signal);
  }, []);

  return (
    <div class={title ? 'toolbar screen-bar titled' : 'toolbar screen-bar'}>
      <Navigation />
      <div class="heading">
        <IconButton class="plain" icon="left" label={t.back} title={t.back} onClick={() => router.back()} />
        <h1 ref={heading} tabIndex={-1}>
          {title ?? section}
        </h1>
      </div>
      {tools}
      <IconButton class="plain menu-button" icon="menu" label={t.menu} {...menu.button} />
      {menu.props && (
        <Popover label={t.menu} {...menu.props}>
          <Navigation onChoose={menu.props.onClose} />
        </Popover>
      )}
    </div>
  );
}
