import { levelOf } from '../engine/board.js';
import { rulesInForce } from '../engine/rules.js';
import { countThreeBV } from '../engine/three-bv.js';
import type { Playback } from '../replay/playback.js';
import { CELL_UNITS, type Recording } from '../replay/recording.js';
import { type StandardGame, standardGame } from '../replay/standard.js';
import { rowsOf } from './layout-text.js';
import type { OpenedReplay } from './opened.js';
import { storable } from './recording.js';

const LEVELS: Record<string, string | undefined> = {
  'beginner-8x8': 'Beginner',
  intermediate: 'Intermediate',
  expert: 'Expert',
};

const seconds = (milliseconds: number): string => (milliseconds / 1000).toFixed(3);

/** Nothing else in the file would tell a reader that the game had help, or a layout seen before. */
function modeOf({ mode, rules, origin, events }: Recording): string {
  const helped = events.some(({ kind }) => ['pause', 'hint', 'bot', 'undo', 'unflag-all'].includes(kind));
  if (helped || rulesInForce(rules).length > 0) return 'Cheat';
  if (origin === 'retried' || origin === 'shared') return 'UPK';
  return mode === 'no-guess' ? 'NG' : 'Classic';
}

function statusOf({ game }: Playback): string {
  if (game.status === 'lost') return game.exploded.length > 0 ? 'Lost' : 'Gave up';
  return game.status === 'won' ? 'Won' : 'Unfinished';
}

function headerOf({ player, recording }: OpenedReplay, playback: Playback): string[] {
  const { board, date, questionMarks } = recording;
  const { grid, solution } = playback.game;
  const header = {
    RawVF_Version: 'Rev6',
    Program: 'Demine',
    Player: player.replace(/[\p{Cc}\s]/gu, ' ').trim(),
    // biome-ignore lint/style/noRestrictedGlobals: this words a given moment, and reads no clock.
    Timestamp: date > 0 ? new Date(date).toISOString() : '',
    Level: LEVELS[levelOf(board) ?? ''] ?? 'Custom',
    Width: board.width,
    Height: board.height,
    Mines: board.mines,
    Marks: questionMarks ? 'On' : 'Off',
    Time: seconds(playback.duration),
    BBBV: solution.length > 0 ? countThreeBV(grid, solution).total : '',
    Status: statusOf(playback),
    Mode: modeOf(recording),
  };
  return Object.entries(header).flatMap(([key, value]) => (value === '' ? [] : [`${key}: ${value}`]));
}

function eventLines({ recording, playback }: StandardGame): string[] {
  const start = playback.startTime ?? Number.POSITIVE_INFINITY;
  const lineOf = (units: number): number => Math.max(0, Math.floor(units / CELL_UNITS) + 1);
  let pointer = { x: 0, y: 0 };
  const lines = recording.events.flatMap((event) => {
    if (event.kind === 'give-up') return [];
    if ('x' in event) pointer = event;
    const { x, y } = pointer;
    return `${seconds(Math.max(0, event.time - start))} ${event.kind} ${lineOf(x)} ${lineOf(y)} (${x} ${y})`;
  });
  const { status, exploded } = playback.game;
  const end = status === 'won' ? 'won' : exploded.length > 0 ? 'boom' : null;
  return end ? [...lines, `${seconds(playback.duration)} ${end}`] : lines;
}

/** `remade`: whether taps, keys or one-button chords became other clicks. */
export function makeRawvf(replay: OpenedReplay): { text: string; remade: boolean } {
  const { board, layout } = replay.recording;
  const standard = standardGame(storable(replay.recording));
  const lines = [
    ...headerOf(replay, standard.playback),
    'Board:',
    ...rowsOf(board, layout).map((row) => row.replaceAll('.', '0')),
    'Events:',
    ...eventLines(standard),
  ];
  return { text: `${lines.join('\n')}\n`, remade: standard.remade };
}
