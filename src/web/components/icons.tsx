import type { JSX } from 'preact';

/** Line drawings on a 24 by 24 square. */
const PATHS = {
  menu: 'M4 7h16M4 12h16M4 17h16',
  board: 'M4 4h16v16H4zM12 4v16M4 12h16',
  learn: 'M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 12v4.5c3 3 8 3 11 0V12',
  progress: 'M4 4v16h16M8 15l4-4 3 2 5-6',
  analyse: 'M10.5 17a6.5 6.5 0 100-13 6.5 6.5 0 000 13zM15.5 15.5L20 20',
  zoomIn: 'M10.5 17a6.5 6.5 0 100-13 6.5 6.5 0 000 13zM15.5 15.5L20 20M8 10.5h5M10.5 8v5',
  zoomOut: 'M10.5 17a6.5 6.5 0 100-13 6.5 6.5 0 000 13zM15.5 15.5L20 20M8 10.5h5',
  compete: 'M7 4h10v5a5 5 0 01-10 0zM7 6H3.5c0 3 1.5 5 4 5M17 6h3.5c0 3-1.5 5-4 5M12 14v6M8 20h8',
  settings: 'M4 7h9M18 7h2M15.5 4v6M4 17h2M11 17h9M8.5 14v6',
  check: 'M6 12.5l4 4 8-9',
  close: 'M6 6l12 12M18 6L6 18',
  edit: 'M4 20l1-5L16 4l4 4L9 19z',
  delete: 'M5 7h14M10 4h4M7 7l1 13h8l1-13',
  pause: 'M9 6v12M15 6v12',
  play: 'M8 5.5v13l11-6.5z',
  down: 'M7 10l5 5 5-5',
  hint: 'M9.5 18h5M10.5 21h3M9.2 15c0-2.2-3.2-3-3.2-6.2a6 6 0 0112 0c0 3.2-3.2 4-3.2 6.2z',
  left: 'M14.5 6l-6 6 6 6',
  right: 'M9.5 6l6 6-6 6',
  flag: 'M6 21V4M6 4.5h12l-3 4.25L18 13H6',
  clock: 'M12 21a8 8 0 100-16 8 8 0 000 16zM12 9v4l2.5 1.5M10 2h4',
  open: 'M14 10l4.5-4.5M16.5 3.5l4 4M10.5 8.5l5 5-3 3.5c-2.5 2.5-6 3-9 3.5.5-3 1-6.5 3.5-9z',
};

export type IconName = keyof typeof PATHS;

export function Drawing({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function Icon({ name }: { name: IconName }): JSX.Element {
  return <Drawing path={PATHS[name]} />;
}
