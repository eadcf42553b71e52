/** The switch that says whether a tap or a left click opens or flags. */
import type { JSX } from 'preact';
import { useApp, useFirstScreenMessages } from '../../../app/context.js';
import { Button } from '../../../components/buttons.js';

export function TapSwitch(): JSX.Element | null {
  const { tapFlags, usesTouch, settings, controller } = useApp();
  const t = useFirstScreenMessages();
  // While it is on Flag it is shown whatever the device, so that it never acts unseen.
  const isShown = usesTouch.value || settings.value.mouseSwitch || tapFlags.value;
  if (!isShown || controller.outcome) return null;
  const [open, flag] = [() => (tapFlags.value = false), () => (tapFlags.value = true)];
  return (
    <fieldset class="segmented tap-switch" aria-label={t.tapAction}>
      <Button icon="open" label={t.open} aria-pressed={!tapFlags.value} onClick={open} />
      <Button icon="flag" label={t.flag} aria-pressed={tapFlags.value} onClick={flag} />
    </fieldset>
  );
}
