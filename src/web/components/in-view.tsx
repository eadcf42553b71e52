/** Wraps the answer to a press, and scrolls the page as little as shows it, whenever it appears or grows. */
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useAbortableEffect } from './hooks.js';

export function InView({ children }: { children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useAbortableEffect((signal) => {
    const element = box.current as HTMLDivElement;
    const observer = new ResizeObserver(() => element.scrollIntoView({ block: 'nearest' }));
    observer.observe(element);
    signal.addEventListener('abort', () => observer.disconnect());
  }, []);
  return (
    <div class="stack" ref={box}>
      {children}
    </div>
  );
}
