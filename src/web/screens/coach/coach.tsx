import type { JSX } from 'preact';
import type { Coach } from '../../../play/coaching/coach.js';
import { type Room, useApp } from '../../app/context.js';
import { coaching, summonCoach } from '../../app/hall-loader.js';
import { useMessages } from '../../app/messages.js';
import { Section } from '../../components/form-controls.js';

function Offer(props: {
  name: string;
  about: string;
  on?: boolean;
  disabled?: boolean;
  act: () => void;
}): JSX.Element {
  return (
    <button
      type="button"
      class="menu-item"
      aria-pressed={props.on}
      disabled={props.disabled}
      onClick={props.act}
    >
      {props.name} <small>{props.about}</small>
    </button>
  );
}

export function CoachTab({ close }: { close: () => void }): JSX.Element {
  const app = useApp();
  const t = useMessages();
  const { controller, room } = app;
  const help = (use: (coach: Coach) => void) => (): void => {
    close();
    controller.unpause();
    summonCoach(app, use);
  };
  const enter = (next: Room) => (): void => {
    close();
    room.value = next;
  };
  const watchBot = (coach: Coach): void => {
    if (controller.outcome) controller.newGame();
    if (coach.bot !== 'running') coach.toggleBot();
  };
  return (
    <>
      <Section title={t.inThisGame}>
        <Offer
          name={t.hint}
          about={t.hintAbout}
          disabled={Boolean(controller.outcome)}
          act={help((coach) => coach.hint())}
        />
        <Offer
          name={t.coach.odds}
          about={t.oddsAbout}
          on={Boolean(coaching.value?.coach.showsOdds)}
          act={help((coach) => coach.toggleOdds())}
        />
        <Offer name={t.coach.watchBot} about={t.botAbout} act={help(watchBot)} />
        <p class="note">{t.unrankedNote}</p>
      </Section>
      <Section title={t.practice}>
        <Offer name={t.coach.quiz.name} about={t.coach.quiz.about} act={enter({ kind: 'quiz' })} />
        <Offer name={t.analysis.name} about={t.analysis.about} act={enter({ kind: 'analysis' })} />
      </Section>
    </>
  );
}
