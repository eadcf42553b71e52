/** The menu's Coach tab: help in the current game, and the way to the quiz and the analysis board. */
import type { JSX } from 'preact';
import type { Coach } from '../../../../play/coaching/coach.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { MenuItem, returnToBoard } from '../../../components/dialogs/drawer.js';
import { Section } from '../../../components/form-controls.js';

export default function CoachTab(): JSX.Element {
  const { controller, router, coach, loadCoach } = useApp();
  const t = useMessages();
  const inGame = (use: (coach: Coach) => void) => (): void => {
    returnToBoard();
    controller.unpause();
    loadCoach(use);
  };
  const hint = inGame((coach) => coach.hint());
  const toggleOdds = inGame((coach) => coach.toggleOdds());
  const watchBot = inGame((coach) => {
    if (controller.outcome) controller.newGame();
    if (coach.bot !== 'running') coach.toggleBot();
  });
  const open = (address: '#/learn/quiz' | '#/analyse') => (): void => {
    returnToBoard();
    router.open(address);
  };
  const showsOdds = coach.value?.showsOdds ?? false;
  return (
    <>
      <Section title={t.inThisGame}>
        <MenuItem label={t.hint} detail={t.hintAbout} disabled={controller.outcome !== null} onClick={hint} />
        <MenuItem label={t.coach.odds} detail={t.oddsAbout} aria-pressed={showsOdds} onClick={toggleOdds} />
        <MenuItem label={t.coach.watchBot} detail={t.botAbout} onClick={watchBot} />
        <p class="note">{t.unrankedNote}</p>
      </Section>
      <Section title={t.practice}>
        <MenuItem label={t.coach.quiz.name} detail={t.coach.quiz.about} onClick={open('#/learn/quiz')} />
        <MenuItem label={t.analysis.name} detail={t.analysis.about} onClick={open('#/analyse')} />
      </Section>
    </>
  );
}
