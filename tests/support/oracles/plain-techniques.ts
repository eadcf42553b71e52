/** The technique of each effective move, found the plain way: by a new analysis and proof for every move. */
import { situationOf } from '../../../src/coach/game-situation.js';
import { proofForPlayer } from '../../../src/coach/proof/simplest-proof.js';
import { review } from '../../../src/coach/review/review.js';
import { type Technique, techniqueOfCell, techniqueOfProof } from '../../../src/coach/technique.js';
import { Playback } from '../../../src/replay/playback.js';
import type { DealtRecording } from '../../../src/replay/recording.js';
import { analyse } from '../../../src/solver/solver.js';

/** Each entry has the move's index in the review, and the review's judgement. */
export function plainTechniques(
  recording: DealtRecording,
): { index: number; judgement: string; technique: Technique | null }[] {
  const playback = new Playback({ ...recording, events: [] });
  const { game } = playback;
  const isMistakenFlag = new Map<number, boolean>();
  const described = [];
  const hitsMine = (event: number): boolean =>
    new Playback({ ...recording, events: recording.events.slice(0, event + 1) }).game.exploded.length > 0;
  let played = 0;
  for (const [index, { event, move, judgement, cell }] of review(recording).moves.entries()) {
    while (played < event) playback.apply(recording.events[played++]);
    if (!move || judgement === 'wasted' || (game.status === 'ready' && judgement !== 'first')) continue;
    const { position, flags } = situationOf(playback);
    const trusted = move.kind === 'chord' ? game.grid.neighbours(move.cell) : [];
    let technique: Technique | null = null;
    if (trusted.some((near) => flags.includes(near) && isMistakenFlag.get(near))) technique = null;
    else if (judgement === 'proven' && game.quickFlagsAt(move.cell).length > 0) technique = 'single';
    else if (['proven', 'blunder', 'wrong-flag'].includes(judgement))
      technique = techniqueOfCell({ position, flags }, cell);
    else if (judgement === 'needless' && hitsMine(event)) {
      const analysis = analyse(position);
      const proof = proofForPlayer({ position, flags, near: cell }, analysis, analysis.safe);
      technique = proof && techniqueOfProof(proof);
    }
    if (judgement === 'wrong-flag') isMistakenFlag.set(cell, technique !== null);
    described.push({ index, judgement, technique });
  }
  return described;
}
