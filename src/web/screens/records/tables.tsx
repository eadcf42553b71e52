/** What the tables of games have in common. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useMessages } from '../../app/messages.js';

export function useDates(options: Intl.DateTimeFormatOptions): (date: number) => string {
  const { locale } = useMessages();
  return useMemo(() => new Intl.DateTimeFormat(locale, options).format, [locale]);
}

export function Head({ labels }: { labels: string[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {labels.map((label) => (
          <th key={label} scope="col">
            {label}
          </th>
        ))}
      </tr>
    </thead>
  );
}

/** A game's time, which opens its replay. */
export function Watch({ time, watch }: { time: number; watch: () => void }): JSX.Element {
  const t = useMessages();
  return (
    <button
      type="button"
      class="link"
      title={t.replay.watch}
      aria-label={`${t.replay.watch} ${t.time(time)}`}
      onClick={watch}
    >
      {t.time(time)}
    </button>
  );
}

interface Place {
  readonly rank: number;
  readonly name: string;
  readonly time: number;
  readonly date: number;
  readonly mine?: boolean;
  watch(): void;
}

export function Podium({ label, places }: { label: string; places: readonly Place[] }): JSX.Element {
  const t = useMessages();
  const day = useDates({ dateStyle: 'medium' });
  return (
    <table class="ranking" aria-label={label}>
      <Head labels={['#', t.headings.name, t.figures.time, t.headings.date]} />
      <tbody>
        {places.map(({ rank, name, time, date, mine, watch }) => (
          <tr key={rank} aria-current={mine}>
            <td>{rank}</td>
            <td>
              <bdi>{name || t.anonymous}</bdi>
            </td>
            <td>
              <Watch time={time} watch={watch} />
            </td>
            <td>{day(date)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
