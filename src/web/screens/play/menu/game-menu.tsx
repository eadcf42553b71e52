/** The play screen's menu: the other screens on a phone, what can be done with this game, and the saved games. */
import type { JSX } from 'preact';
import type { Coach } from '../../../../play/coaching/coach.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Button, MenuItem } from '../../../components/buttons.js';
import { Popover, returnToBoard } from '../../../components/popover.js';
import { Navigation } from '../../../components/screen/navigation.js';
import type { PopoverProps } from '../../../components/use-popover.js';
import { SavedGames } from './saved-games.js';

export function GameMenu(props: PopoverProps): JSX.Element {
  const { controller, coach, loadCoach } = useApp();
  const t = useMessages();
  const { status } = controller.session.state;
  const andClose = (action: () => void) => (): void => {
    action();
    returnToBoard();
  };
  const withCoach = (use: (coach: Coach) => void): (() => void) =>
    andClose(() => {
      controller.unpause();
      loadCoach(use);
    });
  const giveUp = andClose(() => controller.input({ kind: 'give-up' }));
  const toggleOdds = withCoach((coach) => coach.toggleOdds());
  const watchBot = withCoach((coach) => {
    if (controller.outcome) controller.newGame();
    if (coach.bot !== 'running') coach.toggleBot();
  });
  const showsOdds = coach.value?.showsOdds ?? false;
  return (
    <Popover label={t.menu} {...props}>
      <Navigation onChoose={props.onClose} />
      <div class="stack tight">
        <MenuItem label={t.coach.odds} detail={t.oddsAbout} aria-pressed={showsOdds} onClick={toggleOdds} />
        <MenuItem label={t.coach.watchBot} detail={t.botAbout} onClick={watchBot} />
        <p class="note">{t.unrankedNote}</p>
      </div>
      {status !== 'ready' && (
        <div class="actions">
          <Button label={t.newGame} onClick={andClose(() => controller.newGame())} />
          <Button label={t.retry} onClick={andClose(() => controller.retry())} />
          {status === 'playing' && <Button label={t.giveUp} onClick={giveUp} />}
        </div>
      )}
      <SavedGames />
    </Popover>
  );
}
