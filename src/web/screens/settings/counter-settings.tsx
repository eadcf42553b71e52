/** The choice of counters beside the board. */
import type { JSX } from 'preact';
import { dependsOnLayout } from '../../../play/game/counters.js';
import { COUNTERS, type CounterName } from '../../../play/settings/settings.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Section, Switch } from '../../components/form-controls.js';

function CounterSwitch({ name }: { name: CounterName }): JSX.Element {
  const { settings } = useApp();
  const t = useMessages().counters;
  const choose = (shown: boolean): Promise<void> =>
    settings.update('counters', (chosen) =>
      COUNTERS.filter((other) => (other === name ? shown : chosen.includes(other))),
    );
  return (
    <Switch
      label={t.labels[name]}
      about={t.abouts[name]}
      value={settings.value.counters.includes(name)}
      onChange={choose}
    />
  );
}

export function CounterSettings(): JSX.Element {
  const { settings } = useApp();
  const t = useMessages().counters;
  const switchOf = (name: CounterName): JSX.Element => <CounterSwitch key={name} name={name} />;
  return (
    <Section title={t.name}>
      {COUNTERS.filter((name) => !dependsOnLayout(name)).map(switchOf)}
      <h3>{t.atEnd}</h3>
      {COUNTERS.filter(dependsOnLayout).map(switchOf)}
      <Switch
        label={t.live}
        about={t.liveAbout}
        value={settings.value.liveCounters}
        onChange={(liveCounters) => settings.change({ liveCounters })}
      />
    </Section>
  );
}
