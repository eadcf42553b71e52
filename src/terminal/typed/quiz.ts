import { letteredMark } from '../../coach/explanation/page.js';
import { QUIZ_SIDES, type QuizQuestion, type QuizSide } from '../../coach/quiz.js';
import { Quiz } from '../../play/coaching/quiz.js';
import type { Warning } from '../../play/warnings.js';
import { marksInWords, type Scene } from '../board/marks.js';
import type { TerminalContext } from '../game/context.js';
import { scoreOf } from '../game/phrases.js';
import type { Display } from '../output/display.js';
import { onEndingSignal } from '../process-signals.js';
import { parseCall, parseWord, tidy } from './commands.js';
import { Dialogue } from './dialogue.js';

/** `6x6` or just `6`, however the sign is typed. */
export function parseSide(text: string): QuizSide | null {
  const [, side] = /^(\d)(?: ?[x×*] ?\1)?$/.exec(tidy(text)) ?? [];
  return QUIZ_SIDES.find((one) => String(one) === side) ?? null;
}

function sceneOf({ side, state: { looks } }: Quiz, marks: Scene['marks']): Scene {
  return { board: { width: side, height: side }, look: (cell) => looks[cell], marks };
}

export class TypedQuiz {
  readonly #context: TerminalContext;
  readonly #dialogue: Dialogue;

  constructor(context: TerminalContext, display: Display, warned: Warning[]) {
    this.#context = context;
    this.#dialogue = new Dialogue(context, display, warned);
  }

  run(side?: QuizSide): Promise<void> {
    const { settings, quizzing } = this.#context;
    const dialogue = this.#dialogue;
    onEndingSignal((status) => {
      process.exitCode = status;
      dialogue.console.endInput();
    });
    return dialogue.hold(async () => {
      await dialogue.tell(dialogue.t.coach.quiz.about);
      const quiz = new Quiz(settings, quizzing.client, {
        side: side ?? (await this.#chooseSide()),
        seed: quizzing.seed(),
      });
      for (await this.#round(quiz); await this.#goesOn(); await this.#round(quiz)) quiz.restart();
    });
  }

  /** Asks until `read` makes something of the answer. */
  async #ask<Answer>(question: string, help: string, read: (line: string) => Answer | null): Promise<Answer> {
    for (;;) {
      const answer = read(await this.#dialogue.askCommand(question, [help]));
      if (answer !== null) return answer;
      await this.#dialogue.say(help);
    }
  }

  #chooseSide(): Promise<QuizSide> {
    const { quiz: t } = this.#dialogue.t;
    return this.#ask(t.size, t.sizeHelp, (line) => (tidy(line) ? parseSide(line) : 6));
  }

  #goesOn(): Promise<boolean> {
    const { quiz: t } = this.#dialogue.t;
    return this.#ask(t.again, t.againHelp, (line) => {
      const word = tidy(line) ? parseWord(line) : 'yes';
      return word === 'yes' || word === 'continue' ? true : word === 'no' ? false : null;
    });
  }

  async #round(quiz: Quiz): Promise<void> {
    const dialogue = this.#dialogue;
    const { t, display } = dialogue;
    const words = t.coach.quiz;
    for (let revealed: Scene | null = null; ; revealed = sceneOf(quiz, [])) {
      await Promise.all([quiz.settled(), this.#context.settled()]);
      const { question } = quiz.state;
      if (!question) return dialogue.say(t.coach.remarks.failed);
      if (revealed && question.fresh) {
        await dialogue.drawGrid(revealed);
        await dialogue.say(words.newBoard);
      }
      const scene = sceneOf(quiz, [letteredMark('group', [question.cell])]);
      await dialogue.say('', scoreOf(quiz, t));
      await dialogue.drawGrid(scene);
      await dialogue.say(words.total(question.position.mines), ...marksInWords(scene, display, t));
      const mine = await this.#ask(
        `${words.ask}${t.coach.sentenceGap}${t.quiz.answers}`,
        t.quiz.answerHelp,
        parseCall,
      );
      await dialogue.say(mine === question.mine ? words.right : words.wrong(question.mine));
      quiz.call(mine ? 'mine' : 'safe');
      if (quiz.state.phase === 'over') return this.#prove(quiz, question);
    }
  }

  async #prove(quiz: Quiz, { proof }: QuizQuestion): Promise<void> {
    const dialogue = this.#dialogue;
    const { t } = dialogue;
    for (const [at, page] of proof.entries()) {
      const scene = sceneOf(quiz, page.marks);
      await dialogue.say('', ...(proof.length > 1 ? [t.coach.pageOf(at + 1, proof.length)] : []));
      await dialogue.drawGrid(scene);
      await dialogue.tellPage(page, scene);
    }
    await dialogue.say('', scoreOf(quiz, t), ...(quiz.isRecord ? [t.coach.quiz.record] : []));
  }
}
