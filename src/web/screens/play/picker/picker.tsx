/** The level picker: the board, the mode and the rules of the next game. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Board, LEVEL_NAMES, LEVELS, levelOf, sameBoard } from '../../../../engine/board.js';
import { LOGICS, MODES } from '../../../../engine/rules.js';
import { tooDenseMessage } from '../../../../i18n/sentences/game-menu.js';
import { dailyStanding, dayOf } from '../../../../play/history/daily.js';
import { changesForMode, variantOf } from '../../../../play/settings/settings.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Button, MenuItem } from '../../../components/buttons.js';
import { Section, Segmented, Select } from '../../../components/form-controls.js';
import { useAsync } from '../../../components/hooks.js';
import { ErrorAlert } from '../../../components/notice.js';
import { Popover, returnToBoard } from '../../../components/popover.js';
import type { PopoverProps } from '../../../components/use-popover.js';
import { CustomBoard } from './custom-board.js';
import { HouseRuleSwitches } from './house-rules.js';
import './picker.css';

function DailyBoard(): JSX.Element {
  const app = useApp();
  const t = useMessages();
  const [standing] = useAsync(async () => dailyStanding((await app.history.list()).games, dayOf(Date.now())));
  const { won, streak } = standing.value ?? {};
  const progress = [won && t.daily.done, streak && t.dailyStreak(streak)].filter(Boolean).join(' · ');
  const play = (): void => {
    returnToBoard();
    app.whenLoaded(import('../../../app/open-file.js'), ({ showDaily }) => showDaily(app));
  };
  return <MenuItem label={t.daily.name} detail={progress || t.daily.about} onClick={play} />;
}

export function Picker(props: PopoverProps): JSX.Element {
  const { controller, settings } = useApp();
  const t = useMessages();
  const { board, mode, rules } = variantOf(settings.value);
  const error = useSignal<string | null>(null);
  const play = (chosen: Board): void => {
    controller.chooseBoard(chosen);
    returnToBoard();
  };
  const playLevel = (chosen: Board): void => {
    error.value = tooDenseMessage(chosen, rules, t);
    if (!error.value) play(chosen);
  };

  return (
    <Popover label={t.level} {...props}>
      <DailyBoard />
      <Section title={t.level}>
        <div class="stack tight levels">
          {LEVEL_NAMES.map((level) => (
            <Button
              key={level}
              label={t.levels[level]}
              detail={t.boardSize(LEVELS[level])}
              aria-current={sameBoard(board, LEVELS[level])}
              onClick={() => playLevel(LEVELS[level])}
            />
          ))}
        </div>
        <ErrorAlert>{error.value}</ErrorAlert>
        <details open={!levelOf(board)}>
          <summary>
            {t.custom} {!levelOf(board) && <small>{t.boardSize(board)}</small>}
          </summary>
          <CustomBoard onPlay={play} />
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
        <HouseRuleSwitches />
        {controller.session.recording.layout && <p class="note">{t.nextGameNote}</p>}
      </Section>
    </Popover>
  );
}
