/** The quiz screen. The player says whether a marked cell is a mine or safe, and a wrong answer gets the proof. */
import { untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { letteredMark } from '../../../coach/explanation/page.js';
import { QUIZ_SIDES, type QuizSide } from '../../../coach/quiz.js';
import { Quiz, type QuizCall } from '../../../play/coaching/quiz.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { rowAndColumnOf } from '../../components/board/cell-places.js';
import { StaticBoard } from '../../components/board/static-board.js';
import { Button } from '../../components/buttons.js';
import { PageButtons, PageText } from '../../components/explanation.js';
import { Figures } from '../../components/figures.js';
import { bindSignal, Segmented } from '../../components/form-controls.js';
import { useAbortableEffect, useCoachClient } from '../../components/hooks.js';
import { BoardScreen } from '../../components/screen/board-screen.js';
import { createKeyGuard, ignoreHeldEnter } from './doubled-keys.js';
import { quizSide, recallPlace, rememberPlace } from './kept-rounds.js';
import './quiz.css';

const ANSWER_KEYS: Record<string, QuizCall> = { 1: 'mine', 0: 'safe' };

const sizeName = (side: QuizSide): string => `${side}×${side}`;

function Prompt({ quiz }: { quiz: Quiz }): JSX.Element {
  const t = useMessages();
  const { page, side } = quiz;
  const { question, phase, streak } = quiz.state;
  if (phase === 'failed') return <>{t.coach.remarks.failed}</>;
  if (page && question) {
    return (
      <>
        <strong class="wrong">{t.coach.quiz.wrong(question.mine)}</strong>
        {quiz.isRecord && <strong class="right"> {t.coach.quiz.record}</strong>}
        <br />
        <PageText page={page} board={question.position} />
      </>
    );
  }
  const { cell = 0, isNewBoard } = question ?? {};
  return (
    <>
      {phase !== 'over' && streak > 0 && <strong class="right">{t.coach.quiz.right} </strong>}
      {phase === 'asking' && (
        <>
          {isNewBoard && streak > 0 && `${t.coach.quiz.newBoard} `}
          {t.quizQuestion}
          <span class="visually-hidden">
            {t.cellList('?', [rowAndColumnOf(cell, { width: side, height: side })])}
          </span>
        </>
      )}
    </>
  );
}

export default function QuizScreen(): JSX.Element {
  const { settings, platform, router } = useApp();
  const t = useMessages();
  const side = quizSide.value;
  const client = useCoachClient();
  const quiz = useMemo(() => {
    const options = { side, seed: platform.entropy(), place: recallPlace(side) };
    return untracked(() => new Quiz(settings, client, options));
  }, [side]);
  const isDeliberate = useMemo(createKeyGuard, []);
  const press = (act: () => void) => ({
    onClick: (event: MouseEvent) => isDeliberate(event) && act(),
    onKeyDown: ignoreHeldEnter,
  });
  const answerByKey = (event: KeyboardEvent): void => {
    const answer = ANSWER_KEYS[event.key.normalize('NFKC')];
    const isForQuiz =
      !event.ctrlKey && !event.metaKey && !event.altKey && !document.querySelector('dialog[open]');
    if (answer && isForQuiz && isDeliberate(event)) quiz.call(answer);
  };
  useAbortableEffect(
    (signal) => {
      addEventListener('keydown', answerByKey, { signal });
      rememberPlace(quiz, signal);
    },
    [quiz],
  );

  const size = { width: side, height: side };
  const { page } = quiz;
  const { question, phase, streak, looks, at } = quiz.state;
  // The cell in question keeps its own mark, unless the page of the proof marks it.
  const marks = useMemo(() => {
    const proofMarks = page?.marks ?? [];
    if (!question || phase === 'thinking') return proofMarks;
    const isMarked = proofMarks.some(({ cells }) => cells.includes(question.cell));
    return isMarked ? proofMarks : [...proofMarks, letteredMark('group', [question.cell], '?')];
  }, [question, page, phase]);

  return (
    <BoardScreen
      name="quiz"
      title={t.coach.quiz.name}
      size={size}
      board={<StaticBoard board={size} looks={looks} marks={marks} />}
    >
      <div class="quiz-status">
        <Figures
          figures={[
            [t.coach.quiz.streak, String(streak)],
            [t.coach.quiz.best, String(quiz.best)],
            [t.fields.mines, String(question?.position.mines ?? '–')],
          ]}
        />
        <Segmented label={t.boardSide} options={QUIZ_SIDES} nameOf={sizeName} {...bindSignal(quizSide)} />
      </div>
      <div class="panel-body">
        <section class="explanation" aria-label={t.coach.quiz.name}>
          <p aria-live="polite">
            <Prompt quiz={quiz} />
          </p>
          {page && <PageButtons at={at} count={question?.proof.length ?? 1} onTurn={(by) => quiz.turn(by)} />}
        </section>
      </div>
      {/* Both branches have the same elements, so that the focus stays on the button that ended the round. */}
      {phase === 'over' || phase === 'failed' ? (
        <div class="large-actions">
          <Button class="primary" label={t.coach.quiz.again} {...press(() => quiz.restart())} />
          <Button label={t.exit} {...press(() => router.back())} />
        </div>
      ) : (
        <div class="large-actions">
          <Button label={t.coach.quiz.mine} shortcut="1" {...press(() => quiz.call('mine'))} />
          <Button label={t.coach.quiz.safe} shortcut="0" {...press(() => quiz.call('safe'))} />
        </div>
      )}
    </BoardScreen>
  );
}
