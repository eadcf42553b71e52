/** The mine counter and the clock: an icon and a number, or in the classic theme a seven-segment display. */
import type { JSX } from 'preact';
import { useApp } from '../../../app/context.js';
import { Icon } from '../../../components/icons.js';

/** The seven segments of a digit 13 wide and 23 high: top, two right, bottom, two left, middle. */
const SEGMENTS = [
  'm1.8 1h9.4l-2.6 2.6h-4.2z',
  'm11.8 1.6v9.4l-2.6-1.6v-5.2z',
  'm11.8 12v9.4l-2.6-2.6v-5.2z',
  'm1.8 22h9.4l-2.6-2.6h-4.2z',
  'm1.2 12v9.4l2.6-2.6v-5.2z',
  'm1.2 1.6v9.4l2.6-1.6v-5.2z',
  'm2 11.5l2.2-1.3h4.6l2.2 1.3-2.2 1.3h-4.6z',
];

/** The segments that each digit lights, one bit each. */
const LIT = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
const MINUS = 0x40;

function Segments({ value }: { value: number }): JSX.Element {
  const text = value < 0 ? `-${String(-value).padStart(2, '0')}` : String(value).padStart(3, '0');
  const paths = { lit: '', unlit: '' };
  for (const [at, digit] of [...text].entries()) {
    const bits = digit === '-' ? MINUS : LIT[Number(digit)];
    for (const [bit, segment] of SEGMENTS.entries())
      paths[bits & (1 << bit) ? 'lit' : 'unlit'] += `M${at * 13} 0${segment}`;
  }
  return (
    <svg class="segments" viewBox={`0 0 ${text.length * 13} 23`} aria-hidden="true">
      <path class="unlit" d={paths.unlit} />
      <path d={paths.lit} />
    </svg>
  );
}

interface CounterProps {
  role: 'img' | 'timer';
  icon: 'flag' | 'clock';
  value: number;
  label: string;
}

export function Counter({ role, icon, value, label }: CounterProps): JSX.Element {
  const classic = useApp().theme.value === 'classic';
  return (
    <div class={String(value).length > 3 ? 'counter long' : 'counter'} {...{ role, 'aria-label': label }}>
      {!classic && <Icon name={icon} />}
      {classic ? <Segments value={value} /> : <span>{value}</span>}
    </div>
  );
}
