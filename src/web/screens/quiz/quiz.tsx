import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { letteredMark } from '../../../coach/explanation/page.js';
import { QUIZ_SIDES, type QuizSide } from '../../../coach/quiz.js';
import type { QuizCall } from '../../../play/coaching/quiz.js';
import { Quiz } from '../../../play/coaching/quiz.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { StaticBoard } from '../../components/board/static-board.js';
import { ScreenFrame } from '../../components/dialogs/full-screen.js';
import { Sentence, Turner } from '../../components/explanation.js';
import { Figures } from '../../components/figures.js';
import { Segmented } from '../../components/form-controls.js';
import { entropy } from '../../platform/entropy.js';
import { createCoachClient } from '../../platform/workers.js';

const CALLS: Record<string, QuizCall> = { 1: 'mine', 0: 'safe' };

export function QuizRoom(): JSX.Element {
  const { settings, room } = useApp();
  const words = useMessages();
  const t = words.coach.quiz;
  const side = useSignal<QuizSide>(6);
  const coachClient = useMemo(createCoachClient, []);
  const quiz = useMemo(
    () => new Quiz(settings, coachClient, { side: side.value, seed: entropy() }),
    [side.value],
  );
  useEffect(() => () => coachClient.close(), []);
  useEffect(() => {
    const call = ({ key, repeat, ctrlKey, metaKey }: KeyboardEvent): void => {
      const answer = CALLS[key.normalize('NFKC')];
      if (answer && !repeat && !ctrlKey && !metaKey) quiz.call(answer);
    };
    addEventListener('keydown', call);
    return () => removeEventListener('keydown', call);
  }, [quiz]);

  const { page } = quiz;
  const { question, phase, streak, looks, at } = quiz.state;
  const board = { width: quiz.side, height: quiz.side };
  // The cell in question stays marked until the proof comes to it.
  const marks = useMemo(() => {
    const told = page?.marks ?? [];
    const unmarked =
      question && phase !== 'thinking' && !told.some(({ cells }) => cells.includes(question.cell));
    return unmarked ? [...told, letteredMark('group', [question.cell], '?')] : told;
  }, [question, page, phase]);
  const leave = (): void => {
    room.value = null;
  };
  const over = phase === 'over' || phase === 'failed';
  const [row, column] = [
    Math.floor((question?.cell ?? 0) / quiz.side) + 1,
    ((question?.cell ?? 0) % quiz.side) + 1,
  ];

  return (
    <ScreenFrame
      kind="quiz"
      title={t.name}
      tools={
        <Segmented
          label={words.boardSide}
          value={side.value}
          options={QUIZ_SIDES}
          nameOf={(one) => `${one}×${one}`}
          onChange={(one) => (side.value = one)}
        />
      }
      board={<StaticBoard board={board} looks={looks} marks={marks} />}
    >
      <Figures
        figures={[
          [t.streak, String(streak)],
          [t.best, String(quiz.best)],
          [words.fields.mines, String(question?.position.mines ?? '–')],
        ]}
      />
      <section class="explanation" aria-label={t.name}>
        <p aria-live="polite">
          {phase === 'failed' && words.coach.remarks.failed}
          {page && question && (
            <>
              <strong class="wrong">{t.wrong(question.mine)}</strong>
              {quiz.isRecord && <strong class="right"> {t.record}</strong>}
              <br />
              <Sentence page={page} board={board} />
            </>
          )}
          {!over && streak > 0 && <strong class="right">{t.right} </strong>}
          {phase === 'asking' && (
            <>
              {question?.fresh && streak > 0 && `${t.newBoard} `}
              {words.quizQuestion}
              <span class="visually-hidden">{words.cellList('?', [[row, column]])}</span>
            </>
          )}
        </p>
        {page && <Turner at={at} pages={question?.proof.length ?? 1} turn={(pages) => quiz.turn(pages)} />}
      </section>
      <div class="large-actions">
        <button
          type="button"
          class={over ? 'primary' : undefined}
          onClick={() => (over ? quiz.restart() : quiz.call('mine'))}
        >
          {over ? t.again : t.mine} {!over && <kbd>1</kbd>}
        </button>
        <button type="button" onClick={() => (over ? leave() : quiz.call('safe'))}>
          {over ? t.exit : t.safe} {!over && <kbd>0</kbd>}
        </button>
      </div>
    </ScreenFrame>
  );
}
