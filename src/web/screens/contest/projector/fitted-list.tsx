/** A list that never scrolls. It takes as many columns as let its text be largest in the room that it has. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Size } from '../../../../engine/board.js';
import { useAbortableEffect } from '../../../components/hooks.js';

/** However few the items, the text is at most this share of the list's height. */
const LARGEST_TEXT = 1 / 14;

function bestFit(count: number, item: Size, room: Size): { columns: number; rows: number; fontSize: number } {
  let best = { columns: 1, rows: 1, fontSize: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const fontSize = Math.min(
      room.width / columns / item.width,
      room.height / rows / item.height,
      room.height * LARGEST_TEXT,
    );
    if (fontSize > best.fontSize) best = { columns, rows, fontSize };
  }
  return best;
}

interface FittedListProps {
  readonly label: string;
  /** The least room that an item needs, in ems. */
  readonly itemSize: Size;
  readonly children: JSX.Element[];
}

export function FittedList({ label, itemSize, children }: FittedListProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const room = useSignal<Size>({ width: 0, height: 0 });
  useAbortableEffect((signal) => {
    const observer = new ResizeObserver(([{ contentRect }]) => (room.value = contentRect));
    observer.observe(list.current as Element);
    signal.addEventListener('abort', () => observer.disconnect());
  }, []);
  const { columns, rows, fontSize } = bestFit(children.length, itemSize, room.value);
  const gridTemplate = `repeat(${rows}, ${itemSize.height}em) / repeat(${columns}, minmax(0, 1fr))`;
  return (
    <ol class="fitted-list" ref={list} aria-label={label} style={{ gridTemplate, fontSize: `${fontSize}px` }}>
      {children}
    </ol>
  );
}
