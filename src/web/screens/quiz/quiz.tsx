/** The quiz screen. The player says whether a marked cell is a mine or safe, and a wrong answer gets the proof. */
import { useSignal } from '@preact/signals';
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
  const side = useSignal<QuizSide>(6);
  const client = useCoachClient();
  const quiz = useMemo(
    () => new Quiz(settings, client, { side: side.value, seed: platform.entropy() }),
    [side.value],
  );
  const answerByKey = ({ key, repeat, ctrlKey, metaKey }: KeyboardEvent): void => {
    const answer = ANSWER_KEYS[key.normalize('NFKC')];
    if (answer && !repeat && !ctrlKey && !metaKey) quiz.call(answer);
  };
  useAbortableEffect((signal) => addEventListener('keydown', answerByKey, { signal }), [quiz]);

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
      tools={<Segmented label={t.boardSide} options={QUIZ_SIDES} nameOf={sizeName} {...bindSignal(side)} />}
      board={<StaticBoard board={{ width: quiz.side, height: quiz.side }} looks={looks} marks={marks} />}
    >
      <Figures
        figures={[
          [t.coach.quiz.streak, String(streak)],
          [t.coach.quiz.best, String(quiz.best)],
          [t.fields.mines, String(question?.position.mines ?? '–')],
        ]}
      />
      <section class="explanation" aria-label={t.coach.quiz.name}>
        <p aria-live="polite">
          <Prompt quiz={quiz} />
        </p>
        {page && <PageButtons at={at} count={question?.proof.length ?? 1} onTurn={(by) => quiz.turn(by)} />}
      </section>
      {/* Both branches have the same elements, so that the focus stays on the button that ended the round. */}
      {phase === 'over' || phase === 'failed' ? (
        <div class="large-actions">
          <Button class="primary" label={t.coach.quiz.again} onClick={() => quiz.restart()} />
          <Button label={t.exit} onClick={() => router.back()} />
        </div>
      ) : (
        <div class="large-actions">
          <Button label={t.coach.quiz.mine} shortcut="1" onClick={() => quiz.call('mine')} />
          <Button label={t.coach.quiz.safe} shortcut="0" onClick={() => quiz.call('safe')} />
        </div>
      )}
    </BoardScreen>
  );
}
