/** The review of the game that has just ended, as the full screen and the typed game both step through it. */
import { MAX_REVIEWED_MOVES } from '../../coach/limits.js';
import type { TimeSplit } from '../../coach/progress/time/causes.js';
import { type Finding, findingsOf, nextFinding, notableMoves } from '../../coach/review/findings.js';
import { REVIEW_MESSAGES } from '../../i18n/catalogues/review.js';
import { matchLanguage } from '../../i18n/language.js';
import { keepsMinesHidden, ReplayViewer } from '../../play/coaching/replay-viewer.js';
import type { DealtRecording } from '../../replay/recording.js';
import { type MarkedBoard, markedBoard } from '../board/marks.js';
import { formatReview } from '../reports/review.js';
import type { TerminalContext } from './context.js';
import { describeCell, describeOutcome, gameTitle } from './phrases.js';

export class GameReview {
  readonly viewer: ReplayViewer;
  readonly #context: TerminalContext;

  /** The current game must be over. The coach starts on it at once, in a worker. */
  constructor(context: TerminalContext) {
    this.#context = context;
    const recording = context.controller.session.recording as DealtRecording;
    const hideMines = keepsMinesHidden(context, recording);
    this.viewer = new ReplayViewer(recording, context.reviewClient, { hideMines });
  }

  /** The terminal's messages, and the review's, which load only with this file. */
  get t() {
    const { t } = this.#context;
    return { ...t, review: REVIEW_MESSAGES[matchLanguage([t.locale])] };
  }

  get findings(): Finding[] {
    const { review } = this.viewer;
    return typeof review === 'string' ? [] : findingsOf(review);
  }

  get title(): string {
    return `${this.t.review.name} · ${gameTitle(this.#context.controller.session, this.t)}`;
  }

  /** The board just before the selected move, with the coach's marks. */
  get board(): MarkedBoard {
    const { recording, frame, page } = this.viewer;
    // The first page is about the move. Later ones are about their marks, which the cursor would get in the way of.
    const cursor = frame.selected?.at === 0 ? frame.selected.move.move?.cell : undefined;
    return { ...markedBoard(recording.board, frame.looks, page?.marks), cursor };
  }

  /** Selects the next finding or the previous one. Past either end nothing is selected, and the summary shows. */
  async stepFinding(by: 1 | -1): Promise<void> {
    const finding = nextFinding(this.findings, this.viewer.frame.selected, by);
    if (finding) await this.viewer.select(finding.index, finding.hesitation);
    else this.viewer.rewind();
  }

  /** The result and the coach's overview. The guesses and mistakes, and the time split, are left out to fit `room` lines. */
  summary(room: number): string[] {
    const { t } = this;
    const { review, recording, timeSplit } = this.viewer;
    const { outcome } = this.#context.controller;
    const { result = '', figures = [] } = outcome ? describeOutcome(outcome, t) : {};
    const top = [[result, ...figures].join('  '), ''];
    if (review === 'pending') return [...top, t.coach.thinking];
    if (review === 'failed') return [...top, t.coach.remarks.failed];
    if (review === 'too-long') return [...top, t.review.tooLong(MAX_REVIEWED_MOVES)];
    const listing = (listed: number[], split: TimeSplit | null): string[] => [
      ...top,
      ...formatReview(review, { listed, split }, recording.board, { ...this.#context, t }),
      '',
      t.review.findings(this.findings.length),
    ];
    const notable = notableMoves(review);
    const longer = [listing(notable, timeSplit), listing(notable, null), listing([], timeSplit)];
    return longer.find((lines) => lines.length <= room) ?? listing([], null);
  }

  /** Where the selected move stands in the game, and among the findings if it is one. */
  get place(): string {
    const { t, findings } = this;
    const { selected } = this.viewer.frame;
    if (!selected) return '';
    const at = findings.findIndex(
      ({ index, hesitation }) => index === selected.index && hesitation === selected.hesitation,
    );
    const finding = at < 0 ? [] : [t.review.findingOf(at + 1, findings.length)];
    return [...finding, t.review.move(selected.index + 1), t.review.seconds(selected.move.time)].join(' · ');
  }

  /** What the coach makes of the selected move, and what the move was. */
  get heading(): [judgement: string, details: string] {
    const { t } = this;
    const { selected } = this.viewer.frame;
    if (!selected) return ['', ''];
    const { move, judgement, risk } = selected.move;
    const { board } = this.viewer.recording;
    const played = move ? [t.review.played[move.kind](describeCell(board, move.cell, t))] : [];
    const { hesitation } = selected;
    const details = risk > 0 && !hesitation ? [...played, t.review.risk(risk)] : played;
    const name = hesitation ? t.review.hesitated(hesitation.duration) : t.review.judgements[judgement].name;
    return [name, details.join(' · ')];
  }

  /** What stands in place of the coach's pages, while they are awaited or if there are none. */
  get remark(): string {
    const { selected } = this.viewer.frame;
    return selected?.answered
      ? this.t.review.judgements[selected.move.judgement].about
      : this.t.coach.thinking;
  }

  /** Stops the coach, which may still be at work. */
  close(): void {
    this.#context.reviewClient.cancel();
  }
}
