import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { replayOf } from '../../formats/native/replay-file.js';
import { AnalysisRoom } from '../screens/analysis/analysis.js';
import { OfferRoom } from '../screens/board-offer/board-offer.js';
import { QuizRoom } from '../screens/quiz/quiz.js';
import { ReplayRoom } from '../screens/replay/replay.js';
import { type App, type Room, useApp } from './context.js';
import { playBoard } from './open-file.js';

let entered = 0;

/** Each entry has a key of its own, so that nothing is left of a room of the same kind. */
function enter(app: App, room: Room | null): JSX.Element | null {
  const key = entered++;
  const { session, outcome } = app.controller;
  if (room?.kind === 'review')
    return (
      <ReplayRoom key={key} replay={replayOf(session.recording, outcome?.summary.name ?? '')} reviewing />
    );
  if (room?.kind !== 'opened')
    return room && (room.kind === 'quiz' ? <QuizRoom key={key} /> : <AnalysisRoom key={key} />);
  const { opened } = room;
  if (opened.kind === 'position') return <AnalysisRoom key={key} given={opened} />;
  if (opened.kind === 'board')
    return <OfferRoom key={key} opened={opened} play={() => playBoard(app, opened)} />;
  return <ReplayRoom key={key} replay={opened} reviewing={false} />;
}

export function Rooms(): JSX.Element | null {
  const app = useApp();
  const room = app.room.value;
  return useMemo(() => enter(app, room), [room]);
}
