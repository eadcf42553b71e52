/** Describes the games that `GameController.start` can start, and makes the first recording of each. */
import { rulesForTraining } from '../../engine/rules.js';
import { Playback } from '../../replay/playback.js';
import { type GameEvent, type Origin, type Recording, survivesMines } from '../../replay/recording.js';
import type { Platform } from '../platform.js';
import type { Settings } from '../settings/settings.js';
import type { FinishedGame } from '../store/store.js';

export type DealtVariant = Pick<
  Recording,
  'board' | 'mode' | 'rules' | 'logic' | 'threeBVRange' | 'training'
>;

export type KnownBoard = DealtVariant & Pick<Recording, 'layout' | 'grade' | 'start' | 'day'>;

export type LayoutSource =
  /** The layout is dealt at the first click. Without a `seed` it is random. */
  | { readonly kind: 'deal'; readonly variant: DealtVariant; readonly origin: Origin; readonly seed?: string }
  | { readonly kind: 'known'; readonly known: KnownBoard; readonly origin: Origin }
  /** The game goes on from the last event of another game's recording. */
  | { readonly kind: 'continue'; readonly recording: Recording };

export interface GameSpec {
  readonly source: LayoutSource;
  /** Whether hints, odds, the bot and undo may be used. */
  readonly help: 'allowed' | 'none';
  /** Where the finished game goes. A game that goes to a function is never saved, and never enters the history. */
  readonly result: 'history' | ((game: FinishedGame) => void);
  /** What happens to the game that this one replaces, if that is still running. */
  readonly previous: 'give-up' | 'keep';
  /** Saves the game before its first move, so that a reload comes back to the same board. */
  readonly saveAtOnce?: boolean;
}

export function ordinaryGame(source: LayoutSource): GameSpec {
  return { source, help: 'allowed', result: 'history', previous: 'give-up' };
}

/** One game on a known layout, such as the daily board or a link's. A running game is kept for later. */
export function gameOnBoard(known: KnownBoard, origin: Origin): GameSpec {
  return { ...ordinaryGame({ kind: 'known', known, origin }), previous: 'keep', saveAtOnce: true };
}

/**
 * Goes on from the end of a recording, as a new game. A fatal move is taken back, and a game that was won or given
 * up starts over. The new game is in no contest, so one that survived mines there goes on as a training game.
 */
export function continuationOf(played: Recording): GameSpec {
  const { contest: _, ...setup } = played;
  const recording: Recording = survivesMines(played) ? { ...setup, training: true } : setup;
  const { game } = new Playback(recording);
  const restart = gameOnBoard(recording, 'retried');
  if (game.over && !game.canUndo) return restart;
  const last: GameEvent = { kind: game.over ? 'undo' : 'let-go', time: recording.events.at(-1)?.time ?? 0 };
  const continued = { ...recording, events: [...recording.events, last] };
  return { ...restart, source: { kind: 'continue', recording: continued } };
}

/** Makes the variant that of a training game, if the variant itself or the setting asks for one. */
export function withTraining<Variant extends DealtVariant>(variant: Variant, settings: Settings): Variant {
  if (!variant.training && !settings.training) return variant;
  return { ...variant, rules: rulesForTraining(variant.rules), training: true };
}

/** The recording with which a new game begins. */
export function newRecording(source: LayoutSource, settings: Settings, platform: Platform): Recording {
  const identity = { id: platform.entropy(), date: platform.date() };
  if (source.kind === 'continue') return { ...source.recording, ...identity, origin: 'retried' };
  const { questionMarks, chording } = settings;
  const blank = { ...identity, origin: source.origin, questionMarks, chording, events: [] };
  if (source.kind === 'deal')
    return { ...blank, ...withTraining(source.variant, settings), layout: null, start: null };
  // The fields are picked one by one, as a known board can be a whole recording, with its own id and events.
  const { board, mode, rules, logic, layout, grade, start, day, training } = withTraining(
    source.known,
    settings,
  );
  return { ...blank, board, mode, rules, logic, layout, grade, start, day, ...(training && { training }) };
}
