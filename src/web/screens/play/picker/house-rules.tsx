/** A switch for each house rule. Spread offers only the limits that leave room for the chosen board's mines. */

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { HOUSE_RULES, type HouseRule } from '../../../../engine/rules.js';
import { tooDenseMessage } from '../../../../i18n/sentences/game-menu.js';
import { spreadLimitsFor, toggleRuleFor } from '../../../../play/settings/spread-limits.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Select, Switch } from '../../../components/form-controls.js';
import { ErrorAlert } from '../../../components/notice.js';

function Rule({ rule }: { rule: HouseRule }): JSX.Element {
  const { settings } = useApp();
  const t = useMessages();
  const { board, rules } = settings.value;
  const error = useSignal<string | null>(null);
  const toggle = (): void => {
    const toggled = toggleRuleFor(board, rules, rule);
    error.value = tooDenseMessage(board, toggled, t);
    if (!error.value) settings.change({ rules: toggled });
  };
  return (
    <div>
      <Switch
        label={t.rules[rule]}
        about={t.aboutRules[rule]}
        value={Boolean(rules[rule])}
        onChange={toggle}
      />
      {rule === 'spread' && rules.spread && (
        <Select
          label={t.spreadLimit}
          value={rules.spread}
          options={spreadLimitsFor(board)}
          nameOf={String}
          onChange={(spread) => settings.change({ rules: { ...rules, spread } })}
        />
      )}
      <ErrorAlert>{error.value}</ErrorAlert>
    </div>
  );
}

export function HouseRuleSwitches(): JSX.Element {
  const t = useMessages();
  const isDealt = useApp().controller.session.recording.layout !== null;
  return (
    <>
      <p class="note">
        {t.rulesNote} {isDealt && t.nextGameNote}
      </p>
      <div class="house-rules">
        {HOUSE_RULES.map((rule) => (
          <Rule key={rule} rule={rule} />
        ))}
      </div>
    </>
  );
}
