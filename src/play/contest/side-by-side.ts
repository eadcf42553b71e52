/** Two players' games on one board of a contest, turned the same way and played back on one clock. */
import { moveCell, movePoint, symmetriesKeeping } from '../../engine/symmetry.js';
import { tryParseDealtRecording } from '../../formats/native/recording.js';
import type { HallClient, Reply } from '../../protocol/client.js';
import type { Contest, Standing } from '../../protocol/contests.js';
import { MeasuredPlayback } from '../../replay/measured-playback.js';
import { CELL_UNITS, type DealtRecording, type GameEvent } from '../../replay/recording.js';

/** Whose game to show beside the player's own: the winner's, or else that of the next best who played this board. */
export function rivalOn({ standings, me }: Contest, board: number): Standing | undefined {
  return standings.find(({ player, games }) => player !== me?.player && games?.[board - 1]);
}

/** Turns or mirrors a game so that its mines lie as the other's do. It is unchanged if they cannot. */
function alignedWith(game: DealtRecording, other: DealtRecording): DealtRecording {
  const { board, layout } = game;
  const symmetries = Array.from({ length: symmetriesKeeping(board) }, (_, symmetry) => symmetry);
  const symmetry = symmetries.find((one) =>
    layout.every((mine, cell) => mine === other.layout[moveCell(board, one, cell)]),
  );
  if (!symmetry) return game;
  const inUnits = { width: board.width * CELL_UNITS, height: board.height * CELL_UNITS };
  const move = (event: GameEvent): GameEvent => {
    if ('x' in event) return { ...event, ...movePoint(inUnits, symmetry, event.x, event.y) };
    return 'cell' in event ? { ...event, cell: moveCell(board, symmetry, event.cell) } : event;
  };
  const start = game.start === null ? null : moveCell(board, symmetry, game.start);
  return { ...game, layout: other.layout, start, events: game.events.map(move) };
}

interface GameMoment {
  /** It is a new array only when a cell has changed. */
  readonly looks: Uint8Array;
  readonly playback: MeasuredPlayback;
  readonly eventsPlayed: number;
}

/** Plays one game forward to any time, and from its start again when the time goes back. */
export class GamePlayhead {
  readonly recording: DealtRecording;
  readonly whole: MeasuredPlayback;

  #moment: GameMoment;

  constructor(recording: DealtRecording) {
    this.recording = recording;
    this.whole = new MeasuredPlayback(recording);
    this.#moment = this.#beginning();
  }

  /** `time` counts from the first open. */
  at(time: number): GameMoment {
    const { events } = this.recording;
    const until = (this.whole.startTime ?? 0) + time;
    if (this.#moment.playback.time > until) this.#moment = this.#beginning();
    let { looks, playback, eventsPlayed } = this.#moment;
    let changed = false;
    for (; eventsPlayed < events.length && events[eventsPlayed].time <= until; eventsPlayed++)
      changed = playback.apply(events[eventsPlayed]).changed.length > 0 || changed;
    if (changed) looks = playback.game.looks.slice();
    this.#moment = { looks, playback, eventsPlayed };
    return this.#moment;
  }

  #beginning(): GameMoment {
    const playback = new MeasuredPlayback({ ...this.recording, events: [] });
    return { looks: playback.game.looks.slice(), playback, eventsPlayed: 0 };
  }
}

/** The player's own game comes first. */
export type SideBySide = readonly { readonly name: string; readonly game: GamePlayhead }[];

/** The value is null unless the contest is closed, and both the player and a rival have a game on the board. */
export async function loadSideBySide(
  client: HallClient,
  contest: Contest,
  board: number,
): Promise<Reply<SideBySide | null>> {
  const sides: SideBySide[number][] = [];
  for (const line of [contest.me, rivalOn(contest, board)]) {
    const id = contest.state === 'closed' && line?.games?.[board - 1]?.id;
    if (!id) return { value: null };
    const { value, error = 'malformed' } = await client.replay(id);
    const recording = value && tryParseDealtRecording(value.recording);
    if (!value || !recording) return { error };
    const aligned = sides.length > 0 ? alignedWith(recording, sides[0].game.recording) : recording;
    sides.push({ name: value.name, game: new GamePlayhead(aligned) });
  }
  return { value: sides };
}
