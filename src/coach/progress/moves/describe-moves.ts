/** Plays a finished recording, and says what each effective move was and why the game was lost. */
import type { Size } from '../../../engine/board.js';
import { rulesInForce } from '../../../engine/rules.js';
import { boardFigures } from '../../../replay/board-figures.js';
import { MeasuredPlayback } from '../../../replay/measured-playback.js';
import type { EventEffect, Playback } from '../../../replay/playback.js';
import type { DealtRecording, Move } from '../../../replay/recording.js';
import { fatalMoveOf } from '../../game-situation.js';
import { Judge, type Judgement } from '../../review/judge.js';
import { FlagSavings } from './flag-savings.js';
import { MoveClassifier } from './move-classifier.js';
import type { ClickEconomy, GameLoss, LossCause, PlayedGame, PlayedMove } from './played-move.js';

const LOSS_CAUSES: Partial<Record<Judgement, LossCause>> = {
  blunder: 'provable-mine',
  needless: 'needless-guess',
  forced: 'forced-guess',
  first: 'first-click',
};

/** The Chebyshev distance, less one. */
function cellsBetween({ width }: Size, a: number, b: number): number {
  const across = Math.abs((a % width) - (b % width));
  const down = Math.abs(Math.floor(a / width) - Math.floor(b / width));
  return Math.max(across, down, 1) - 1;
}

/** As in the coach's verdict, a wrong flag that let a chord or a house rule open the mine comes before all else. */
function lossOf(playback: Playback, last: PlayedMove | undefined): GameLoss | null {
  if (!last || playback.game.exploded.length === 0) return null;
  const trustedWrongFlag = fatalMoveOf(playback).wrongFlags.length > 0;
  const cause = trustedWrongFlag ? 'wrong-flag' : (LOSS_CAUSES[last.judgement] ?? 'undecided');
  return { cause, index: playback.clickCount - 1 };
}

function economyOf(recording: DealtRecording, playback: Playback, savings: FlagSavings): ClickEconomy | null {
  const changesClicks = rulesInForce(recording.rules).some(
    (rule) => rule !== 'spread' && rule !== 'flagLimit',
  );
  if (playback.game.status !== 'won' || playback.wasUndone || changesClicks) return null;
  const { zini } = boardFigures(recording.board, recording.layout);
  return { zini, flags: savings.flags, uselessFlags: savings.uselessFlags };
}

/** The work is bounded for any recording. Past the budgets, moves are undecided or have no technique. */
export function describeMoves(recording: DealtRecording): PlayedGame {
  const playback = new MeasuredPlayback({ ...recording, events: [] });
  const { game } = playback;
  const judge = new Judge(playback);
  const classifier = new MoveClassifier(game, judge);
  const savings = new FlagSavings(playback);
  const moves: PlayedMove[] = [];

  function record(effect: EventEffect, { kind, cell }: Move): void {
    const judged = judge.judge(effect);
    if (judged.judgement === 'wasted') return;
    const [index, last] = [playback.clickCount - 1, moves.at(-1)];
    moves.push({
      index,
      time: Math.max(playback.duration, last?.time ?? 0),
      kind,
      cell,
      distance: last ? cellsBetween(game.board, last.cell, cell) : 0,
      wastedClicks: last ? index - last.index - 1 : 0,
      judgement: judged.judgement,
      technique: classifier.classify(effect, judged),
    });
  }

  const lastEvent = recording.events.at(-1);
  for (const event of recording.events) {
    // Most events are movements. They change nothing, but the last event sets the time of an unfinished game.
    if (event.kind === 'mv' && event !== lastEvent) continue;
    const effect = playback.apply(event);
    if (effect.move && game.status !== 'ready') record(effect, effect.move);
    judge.advance(effect);
    classifier.advance(effect);
    savings.advance(effect);
  }
  // The clock in another program's replay can step backwards.
  const duration = Math.max(0, playback.duration);
  return {
    moves: moves.map((move) => (move.time > duration ? { ...move, time: duration } : move)),
    won: game.status === 'won',
    duration,
    loss: lossOf(playback, moves.at(-1)),
    economy: economyOf(recording, playback, savings),
  };
}
