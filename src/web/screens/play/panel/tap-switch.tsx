/** The switch that says whether a tap opens or flags. */
import type { JSX } from 'preact';
import { useApp, useFirstScreenMessages } from '../../../app/context.js';
import { Button } from '../../../components/buttons.js';

export function TapSwitch(): JSX.Element {
  const { tapFlags } = useApp();
  const t = useFirstScreenMessages();
  const [open, flag] = [() => (tapFlags.value = false), () => (tapFlags.value = true)];
  return (
    <fieldset class="segmented tap-switch" aria-label={t.tapAction}>
      <Button icon="open" label={t.open} aria-pressed={!tapFlags.value} onClick={open} />
      <Button icon="flag" label={t.flag} aria-pressed={tapFlags.value} onClick={flag} />
    </fieldset>
  );
}
