/** Plays a finished recording, and says what each effective move was and why the game was lost. */
import type { Size } from '../../../engine/board.js';
import { flagsOf, positionOf } from '../../../engine/cell.js';
import { rulesInForce } from '../../../engine/rules.js';
import { boardFigures } from '../../../replay/board-figures.js';
import { MeasuredPlayback } from '../../../replay/measured-playback.js';
import type { Playback } from '../../../replay/playback.js';
import type { DealtRecording } from '../../../replay/recording.js';
import { analyse } from '../../../solver/solver.js';
import { fatalMoveOf } from '../../game-situation.js';
import { proofForPlayer } from '../../proof/simplest-proof.js';
import { Judge, type Judgement } from '../../review/judge.js';
import { type Technique, techniqueOfCell, techniqueOfProof } from '../../technique.js';
import { FlagSavings } from './flag-savings.js';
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

function lossOf(playback: Playback, last: PlayedMove | undefined): GameLoss | null {
  if (!last || playback.game.exploded.length === 0) return null;
  const trustedWrongFlag = fatalMoveOf(playback).wrongFlags.length > 0;
  const cause = trustedWrongFlag ? 'wrong-flag' : (LOSS_CAUSES[last.judgement] ?? 'undecided');
  return { cause, index: last.index };
}

function economyOf(recording: DealtRecording, playback: Playback, savings: FlagSavings): ClickEconomy | null {
  const changesClicks = rulesInForce(recording.rules).some(
    (rule) => rule !== 'spread' && rule !== 'flagLimit',
  );
  if (playback.game.status !== 'won' || playback.wasUndone || changesClicks) return null;
  const { zini } = boardFigures(recording.board, recording.layout);
  return { zini, flags: savings.flags, uselessFlags: savings.uselessFlags };
}

export function describeMoves(recording: DealtRecording): PlayedGame {
  const playback = new MeasuredPlayback({ ...recording, events: [] });
  const { game } = playback;
  const judge = new Judge(playback);
  const savings = new FlagSavings(playback);
  const looks = game.looks.slice();
  const moves: PlayedMove[] = [];

  function techniqueOf(judgement: Judgement, cell: number): Technique | null {
    if (!['proven', 'blunder', 'wrong-flag', 'needless'].includes(judgement)) return null;
    const situation = { position: positionOf(game.board, looks, [...game.minesSeen]), flags: flagsOf(looks) };
    if (judgement !== 'needless') return techniqueOfCell(situation, cell);
    const analysis = analyse(situation.position);
    const proof = proofForPlayer({ ...situation, near: cell }, analysis, analysis.safe);
    return proof && techniqueOfProof(proof);
  }

  for (const event of recording.events) {
    if (event.kind === 'mv') continue;
    const effect = playback.apply(event);
    const { move, changed } = effect;
    if (move && game.status !== 'ready') {
      const { judgement, cell } = judge.judge(effect);
      const [index, last] = [playback.clickCount - 1, moves.at(-1)];
      if (judgement !== 'wasted')
        moves.push({
          index,
          time: Math.max(playback.duration, last?.time ?? 0),
          kind: move.kind,
          cell: move.cell,
          distance: last ? cellsBetween(game.board, last.cell, move.cell) : 0,
          wastedClicks: last ? index - last.index - 1 : 0,
          judgement,
          technique: effect.quickFlags ? 'single' : techniqueOf(judgement, cell),
        });
    }
    judge.advance(effect);
    savings.advance(effect);
    for (const cell of changed) looks[cell] = game.looks[cell];
  }
  return {
    moves,
    won: game.status === 'won',
    duration: Math.max(0, playback.duration),
    loss: lossOf(playback, moves.at(-1)),
    economy: economyOf(recording, playback, savings),
  };
}
