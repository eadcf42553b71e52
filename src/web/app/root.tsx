/** The whole page, which is the screen that the address names. */
import type { JSX } from 'preact';
import { useApp } from './context.js';

export function Root(): JSX.Element | null {
  const { current } = useApp().router;
  return current && <current.Screen key={current.key} {...current.props} />;
}
