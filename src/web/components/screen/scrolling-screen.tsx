/** The frame of a screen of text, tables and forms. Its sections are cards, in two columns where they fit. */
import type { ComponentChildren, JSX } from 'preact';
import * as v from 'valibot';
import { useApp } from '../../app/context.js';
import { tabMap } from '../../platform/tab-state.js';
import { useAbortableEffect } from '../hooks.js';
import { AppNotice } from '../notice.js';
import { ScreenBar } from './screen-bar.js';
import './scrolling-screen.css';

/** How far each entry of the browser's history was scrolled, by its key. */
const scrollTops = tabMap('scrolling', v.number());

/** Brings back the scroll position after a reload or Back. The content may take a moment to grow long enough. */
function useKeptScroll(): void {
  const key = useApp().router.current?.key ?? '';
  useAbortableEffect((signal) => {
    history.scrollRestoration = 'manual';
    const top = scrollTops.get(key) ?? 0;
    const restoring = new ResizeObserver(() => scrollTo({ top }));
    restoring.observe(document.body);
    signal.addEventListener('abort', () => restoring.disconnect());
    for (const type of ['pointerdown', 'wheel', 'keydown'])
      addEventListener(type, () => restoring.disconnect(), { signal, passive: true });
    addEventListener('scroll', () => scrollTops.set(key, scrollY), { signal });
  }, []);
}

/** For each entry of the browser's history, the control last pressed by key: its name, and which of that name. */
const focusedControls = tabMap('focus', v.tuple([v.string(), v.number()]));

const nameOf = (control: Element): string => control.ariaLabel ?? control.textContent ?? '';

function controlsNamed(name: string): HTMLElement[] {
  const controls = document.querySelectorAll<HTMLElement>('.columns :is(button, [tabindex="0"])');
  return [...controls].filter((control) => nameOf(control) === name);
}

/** After Back, gives the focus to the control that led away, as soon as that has been drawn again. */
function useKeptFocus(): void {
  const key = useApp().router.current?.key ?? '';
  useAbortableEffect((signal) => {
    const [name, at] = focusedControls.get(key) ?? ['', -1];
    const restoring = new MutationObserver(() => {
      const control = controlsNamed(name)[at];
      control?.focus({ preventScroll: true });
      if (control || at < 0) restoring.disconnect();
    });
    restoring.observe(document.body, { childList: true, subtree: true });
    signal.addEventListener('abort', () => restoring.disconnect());
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, () => restoring.disconnect(), { signal });
    const keep = ({ target }: KeyboardEvent): void => {
      const control = target as HTMLElement;
      const place = controlsNamed(nameOf(control)).indexOf(control);
      if (place >= 0) focusedControls.set(key, [nameOf(control), place]);
    };
    addEventListener('keydown', (event) => [' ', 'Enter'].includes(event.key) && keep(event), {
      signal,
      capture: true,
    });
  }, []);
}

/** Stacks some of a screen's sections. A child of the screen that is not a column spans the whole width. */
export function Column({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="column">{children}</div>;
}

export function ScrollingScreen({
  name,
  title,
  children,
}: {
  name: string;
  title?: string;
  children: ComponentChildren;
}): JSX.Element {
  useKeptScroll();
  useKeptFocus();
  return (
    <main class="scrolling-screen" data-screen={name}>
      <div class="sticky-top">
        <ScreenBar title={title} />
        <AppNotice />
      </div>
      <div class="columns">{children}</div>
    </main>
  );
}
