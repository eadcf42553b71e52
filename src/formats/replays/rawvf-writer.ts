/** Writes a replay as RAWVF. The format knows only a mouse and the standard rules, so the game is first replayed as such. */
import { levelOf } from '../../engine/board.js';
import { hasCode } from '../../engine/errors/error.js';
import { rulesInForce } from '../../engine/rules.js';
import { countThreeBV } from '../../engine/three-bv.js';
import type { Playback } from '../../replay/playback.js';
import { CELL_UNITS, MAX_EXCHANGED_EVENTS, survivesMines } from '../../replay/recording.js';
import { type StandardGame, standardGame } from '../../replay/standard-game.js';
import { rowsOf } from '../boards/layout-text.js';
import { joinAll } from '../encoding/join.js';
import { FILE_ERRORS } from '../error-messages.js';
import { toStorable } from '../native/storable.js';
import type { OpenedReplay } from '../opened.js';
import { refuse } from '../refusal.js';
import { makeTimestamp } from './dates.js';

const LEVEL_NAMES: Record<string, string | undefined> = {
  'beginner-8x8': 'Beginner',
  intermediate: 'Intermediate',
  expert: 'Expert',
};

/** Other programs read lines of up to 1,000 bytes, and a character takes up to three. */
const MAX_PLAYER_LENGTH = 300;

const seconds = (milliseconds: number): string => (milliseconds / 1000).toFixed(3);

/**
 * UPK, for unfair prior knowledge, is what the clones call a game whose player may have known more than the board
 * showed. It covers help and pauses too, as Flop Player refuses a file that says `Cheat`.
 */
function modeOf({ recording, dealtElsewhere }: OpenedReplay, original: Playback): string {
  const { mode, rules, origin, logic, threeBVRange } = recording;
  const fresh = (dealtElsewhere || origin === 'dealt' || origin === 'server') && !logic && !threeBVRange;
  const wasHelped = survivesMines(recording) || original.wasAssisted || original.wasAutomatic;
  if (!fresh || original.wasPaused || wasHelped) return 'UPK';
  if (rulesInForce(rules).length > 0) return 'House rules';
  return mode === 'no-guess' ? 'NG' : 'Classic';
}

function statusOf({ game }: Playback): string {
  if (game.status === 'lost') return game.gaveUp ? 'Gave up' : 'Lost';
  return game.status === 'won' ? 'Won' : 'Unfinished';
}

function headerOf(replay: OpenedReplay, { recording, playback, original }: StandardGame): string[] {
  const { player, dateIsLocal } = replay;
  const { board, date, questionMarks, events } = recording;
  const { grid, solution } = playback.game;
  const name = player.slice(0, MAX_PLAYER_LENGTH).replace(/[\p{Cc}\s]/gu, ' ');
  const header = {
    RawVF_Version: 'Rev6',
    Program: 'Demine',
    Player: name.trim(),
    Timestamp: date > 0 ? makeTimestamp({ date, dateIsLocal }) : '',
    Level: LEVEL_NAMES[levelOf(board) ?? ''] ?? 'Custom',
    Width: board.width,
    Height: board.height,
    Mines: board.mines,
    Marks: questionMarks ? 'On' : 'Off',
    Time: seconds(playback.duration),
    BBBV: solution.length > 0 ? countThreeBV(grid, solution) : '',
    Status: statusOf(playback),
    Mode: modeOf(replay, original),
    // These two keys are Demine's own. By the second, a reader can tell that the file was cut.
    FirstClick: replay.recording.mode === 'modern' ? 'Opening' : '',
    MouseEvents: events.at(-1)?.kind === 'give-up' ? events.length - 1 : events.length,
  };
  return Object.entries(header).flatMap(([key, value]) => (value === '' ? [] : [`${key}: ${value}`]));
}

/** The RAWVF analyser rounds towards zero, and so would take a click just off the board for one on it. */
function clearOfEdge(units: number): number {
  return units < 0 ? Math.min(units, -CELL_UNITS) : units;
}

function eventLines({ recording, playback }: StandardGame): string {
  const start = playback.startTime ?? Number.POSITIVE_INFINITY;
  const rowOrColumnOf = (units: number): number => Math.max(0, Math.floor(units / CELL_UNITS) + 1);
  const lines = joinAll(recording.events, (event) => {
    if (!('x' in event)) return '';
    const { time, kind } = event;
    const x = kind === 'mv' ? event.x : clearOfEdge(event.x);
    const y = kind === 'mv' ? event.y : clearOfEdge(event.y);
    return `${seconds(Math.max(0, time - start))} ${kind} ${rowOrColumnOf(x)} ${rowOrColumnOf(y)} (${x} ${y})\n`;
  });
  // The last line has no time, because the RAWVF analyser crashes on a `won` that has one.
  const { status, exploded } = playback.game;
  if (status === 'won') return `${lines}won\n`;
  return exploded.length > 0 ? `${lines}boom\n` : lines;
}

function standardGameOf({ recording }: OpenedReplay): StandardGame {
  try {
    return standardGame(toStorable(recording));
  } catch (error) {
    if (hasCode(error, 'too-large')) refuse('too-large', FILE_ERRORS.tooLongForRawvf(MAX_EXCHANGED_EVENTS));
    throw error;
  }
}

/** Also returns the standard game that the text holds, from which the losses are worked out. */
export function makeRawvf(replay: OpenedReplay): { text: string; standard: StandardGame } {
  const { board, layout } = replay.recording;
  const standard = standardGameOf(replay);
  const head = [
    ...headerOf(replay, standard),
    'Board:',
    ...rowsOf(board, layout).map((row) => row.replaceAll('.', '0')),
    'Events:',
  ];
  return { text: `${head.join('\n')}\n${eventLines(standard)}`, standard };
}
