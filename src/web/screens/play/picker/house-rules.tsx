/** A switch for each house rule. A change that would make the chosen board impossible to deal is refused. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import {
  HOUSE_RULES,
  type HouseRules,
  MAX_SPREAD,
  rulesInForce,
  toggleRule,
} from '../../../../engine/rules.js';
import { tooDenseMessage } from '../../../../i18n/sentences/game-menu.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Select, Switch } from '../../../components/form-controls.js';
import { ErrorAlert } from '../../../components/notice.js';

const SPREADS = Array.from({ length: MAX_SPREAD }, (_, at) => at + 1);

export function HouseRuleSwitches(): JSX.Element {
  const { settings } = useApp();
  const t = useMessages();
  const { board, rules } = settings.value;
  const error = useSignal<string | null>(null);
  const change = (changed: HouseRules): void => {
    error.value = tooDenseMessage(board, changed, t);
    if (!error.value) settings.change({ rules: changed });
  };
  const setSpread = (spread: number): void => change({ ...rules, spread });
  return (
    <details>
      <summary>
        {t.houseRules} <small>{t.rulesOn(rulesInForce(rules).length)}</small>
      </summary>
      <p class="note">{t.rulesNote}</p>
      {HOUSE_RULES.map((rule) => (
        <div key={rule}>
          <Switch
            label={t.rules[rule].name}
            about={t.rules[rule].about}
            value={Boolean(rules[rule])}
            onChange={() => change(toggleRule(rules, rule))}
          />
          {rule === 'spread' && rules.spread && (
            <Select
              label={t.spreadLimit}
              value={rules.spread}
              options={SPREADS}
              nameOf={String}
              onChange={setSpread}
            />
          )}
          {rule === 'spread' && <ErrorAlert>{error.value}</ErrorAlert>}
        </div>
      ))}
    </details>
  );
}
