import type { JSX } from 'preact';
import type { Figure } from '../../i18n/sentences/result.js';

/** A row of labelled numbers, such as a game's time and 3BV. */
export function Figures({ figures }: { figures: Figure[] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
