import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Board, LEVEL_NAMES, LEVELS, levelOf, sameBoard } from '../../../engine/board.js';
import {
  HOUSE_RULES,
  type HouseRules,
  LOGICS,
  MAX_SPREAD,
  MODES,
  rulesInForce,
  toggleRule,
} from '../../../engine/rules.js';
import { tooDenseMessage } from '../../../i18n/sentences/game-menu.js';
import { type DailyStanding, dailyStanding, dayOf } from '../../../play/history/daily.js';
import { changesForMode, variantOf } from '../../../play/settings/settings.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Section, Segmented, Select, Switch } from '../../components/form-controls.js';
import { CustomBoard } from './custom-board.js';
import { SavedGames } from './saved-games.js';

const SPREADS = Array.from({ length: MAX_SPREAD }, (_, at) => at + 1);

function Refusal({ text }: { text: string | null }): JSX.Element | null {
  return text ? (
    <p class="error" role="alert">
      {text}
    </p>
  ) : null;
}

function Rules(): JSX.Element {
  const { settings } = useApp();
  const t = useMessages();
  const { board, rules } = settings.value;
  const refusal = useSignal<string | null>(null);
  const change = (changed: HouseRules): void => {
    refusal.value = tooDenseMessage(board, changed, t);
    if (!refusal.value) settings.change({ rules: changed });
  };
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
              onChange={(spread) => change({ ...rules, spread })}
            />
          )}
          {rule === 'spread' && <Refusal text={refusal.value} />}
        </div>
      ))}
    </details>
  );
}

function Daily({ close }: { close: () => void }): JSX.Element {
  const app = useApp();
  const t = useMessages();
  const standing = useSignal<DailyStanding | null>(null);
  useEffect(() => {
    app.history.list().then(({ games }) => (standing.value = dailyStanding(games, dayOf(Date.now()))));
  }, []);
  const { won, streak = 0 } = standing.value ?? {};
  const news = [...(won ? [t.daily.done] : []), ...(streak > 0 ? [t.dailyStreak(streak)] : [])].join(' · ');
  const play = (): void => {
    close();
    app.load(import('../../app/open-file.js'), ({ showDaily }) => showDaily(app));
  };
  return (
    <button type="button" class="menu-item" onClick={play}>
      {t.daily.name} <small>{news || t.daily.about}</small>
    </button>
  );
}

export function GameTab({ close }: { close: () => void }): JSX.Element {
  const { controller, settings } = useApp();
  const { status } = controller.session.state;
  const t = useMessages();
  const { board, mode, rules } = variantOf(settings.value);
  const refusal = useSignal<string | null>(null);
  const andClose = (action: () => void) => (): void => {
    action();
    close();
  };
  const play = (chosen: Board): void => {
    controller.chooseBoard(chosen);
    close();
  };
  const playLevel = (chosen: Board): void => {
    refusal.value = tooDenseMessage(chosen, rules, t);
    if (!refusal.value) play(chosen);
  };

  return (
    <>
      {status !== 'ready' && (
        <div class="actions">
          <button type="button" onClick={andClose(() => controller.newGame())}>
            {t.newGame}
          </button>
          <button type="button" onClick={andClose(() => controller.retry())}>
            {t.retry}
          </button>
          {status === 'playing' && (
            <button type="button" onClick={andClose(() => controller.input({ kind: 'give-up' }))}>
              {t.giveUp}
            </button>
          )}
        </div>
      )}
      <Daily close={close} />
      <SavedGames close={close} />
      <Section title={t.level}>
        <div class="levels">
          {LEVEL_NAMES.map((level) => (
            <button
              key={level}
              type="button"
              aria-current={sameBoard(board, LEVELS[level])}
              onClick={() => playLevel(LEVELS[level])}
            >
              {t.levels[level]} <small>{t.boardSize(LEVELS[level])}</small>
            </button>
          ))}
        </div>
        <Refusal text={refusal.value} />
        <details open={!levelOf(board)}>
          <summary>
            {t.custom} {!levelOf(board) && <small>{t.boardSize(board)}</small>}
          </summary>
          <CustomBoard play={play} />
        </details>
      </Section>
      <Section title={t.mode}>
        <Segmented
          label={t.mode}
          value={mode}
          options={MODES}
          nameOf={(option) => t.modes[option].name}
          onChange={(chosen) => settings.change(changesForMode(chosen, settings.value))}
        />
        <p class="note">{t.modes[mode].about}</p>
        {mode === 'no-guess' && (
          <Select
            label={t.logic}
            value={settings.value.logic}
            options={LOGICS}
            nameOf={(logic) => t.logics[logic]}
            onChange={(logic) => settings.change({ logic })}
          />
        )}
        <Rules />
        {controller.session.recording.layout && <p class="note">{t.nextGameNote}</p>}
      </Section>
    </>
  );
}
