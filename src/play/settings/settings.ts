/** The settings: their stored form, their defaults, and the game that they describe. */
import * as v from 'valibot';
import { LEVELS, levelOf, makeBoard } from '../../engine/board.js';
import { mostMines, type Variant } from '../../engine/deal.js';
import {
  type Grade,
  HOUSE_RULES,
  type HouseRules,
  LOGICS,
  MODES,
  type Mode,
  toggleRule,
} from '../../engine/rules.js';
import {
  Count,
  checkedBy,
  checkVersion,
  Id,
  StoredBoard,
  StoredRules,
  StoredThreeBVRange,
} from '../../formats/native/schema.js';
import { CHORDINGS } from '../../replay/recording.js';
import { DEFAULT_KEYS, withDefaultKeys } from './keys.js';
import { parseName } from './name.js';

export const SETTINGS_VERSION = 1;

export const THEMES = ['system', 'light', 'dark', 'classic', 'contrast'] as const;
export const LANGUAGES = ['auto', 'en', 'zh'] as const;
export const COUNTERS = [
  'clicks',
  'clickRate',
  'threeBV',
  'speed',
  'efficiency',
  'stnb',
  'estimatedTime',
] as const;
export type CounterName = (typeof COUNTERS)[number];
export const HOLD_TIME = { least: 150, most: 800, step: 50 } as const;
/** The largest that a cell is drawn before zooming, in CSS pixels. */
export const CELL_SIZE = { least: 16, most: 80, step: 4 } as const;

const within = ({ least, most }: { least: number; most: number }): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));

const StoredKeys = v.pipe(v.record(v.string(), v.array(v.string())), v.transform(withDefaultKeys));

const Streak = v.fallback(Count, 0);

/** Each invalid setting falls back to its default by itself, so that one bad value never resets the others. */
const Stored = v.object({
  board: v.fallback(StoredBoard, LEVELS.beginner),
  /** Null until the player has chosen one. */
  mode: v.fallback(v.nullable(v.picklist(MODES)), null),
  logic: v.fallback(v.picklist(LOGICS), 'any'),
  rules: v.fallback(StoredRules, {}),
  /** The 3BV range that is chosen for each board, by the board's name such as `30x16/99`. */
  threeBVRanges: v.fallback(v.record(v.string(), v.fallback(v.optional(StoredThreeBVRange), undefined)), {}),
  /** Whether each new game is a training game. */
  training: v.fallback(v.boolean(), false),
  questionMarks: v.fallback(v.boolean(), false),
  chording: v.fallback(v.picklist(CHORDINGS), 'left'),
  hideMines: v.fallback(v.boolean(), false),
  dimFinished: v.fallback(v.boolean(), false),
  /** Whether the Open/Flag switch is shown with a mouse too. */
  mouseSwitch: v.fallback(v.boolean(), false),
  /** The ids of the latest games in which that switch was left on Flag. */
  flagModeGames: v.fallback(v.array(v.string()), []),
  /** Whether a result shows its 3BV and efficiency without being asked. */
  showFigures: v.fallback(v.boolean(), false),
  /** The counters beside the board, and whether those that depend on the 3BV show while the game runs. */
  counters: v.fallback(v.array(v.picklist(COUNTERS)), []),
  liveCounters: v.fallback(v.boolean(), false),
  theme: v.fallback(v.picklist(THEMES), 'system'),
  language: v.fallback(v.picklist(LANGUAGES), 'auto'),
  sound: v.fallback(v.boolean(), true),
  holdTime: v.fallback(within(HOLD_TIME), 300),
  cellSize: v.fallback(within(CELL_SIZE), 60),
  keys: v.fallback(StoredKeys, DEFAULT_KEYS),
  /** The best streak in the quiz, for each size of its board. */
  quiz3: Streak,
  quiz6: Streak,
  quiz9: Streak,
  /** The player's account in each shared hall of fame, by the server's address. */
  halls: v.fallback(v.record(v.string(), v.object({ name: v.string(), secret: v.string() })), {}),
  /** By id, the finished contest games that have yet to reach their server. */
  unsentGames: v.fallback(
    v.record(v.string(), v.object({ address: v.string(), recording: v.unknown() })),
    {},
  ),
  /** By id, the contest games whose replays stay closed while others race on their boards. */
  withheldReplays: v.fallback(
    v.record(v.string(), v.object({ address: v.string(), contest: Id, closes: v.number() })),
    {},
  ),
  /** Whether the player has turned down the offer to join a shared hall of fame. */
  declinedHall: v.fallback(v.boolean(), false),
  /** The player's one name. A member of a shared hall of fame has the same there. */
  name: v.fallback(v.pipe(v.string(), checkedBy(parseName)), ''),
});

export type Settings = Readonly<v.InferOutput<typeof Stored>>;

export function parseSettings(data: Record<string, unknown>): Settings {
  checkVersion('settings', data, SETTINGS_VERSION);
  const settings = v.parse(Stored, data);
  // One tab may have saved a dense board and another the Spread rule. If they do not fit together, the rule is dropped.
  const { spread: _, ...looser } = settings.rules;
  const fits = settings.board.mines <= mostMines(settings.board, settings.rules);
  return fits ? settings : { ...settings, rules: looser };
}

export const DEFAULT_SETTINGS = parseSettings({});

/** A three-way merge: applies the difference between `before` and `after` to `rules`. */
export function mergeRules(rules: HouseRules, before: HouseRules, after: HouseRules): HouseRules {
  let merged = rules;
  for (const rule of HOUSE_RULES) {
    if (before[rule] === after[rule]) continue;
    if (!merged[rule] !== !after[rule]) merged = toggleRule(merged, rule);
    if (after[rule]) merged = { ...merged, [rule]: after[rule] };
  }
  return merged;
}

/** The game that these settings deal. Levels are no-guess unless the player has chosen another mode, or Spread. */
export function variantOf(settings: Settings): Variant & { logic?: Grade } {
  const { board, mode: chosen, logic, rules } = settings;
  const threeBVRange = settings.threeBVRanges[makeBoard(board)];
  const wanted = chosen ?? (levelOf(board) ? 'no-guess' : 'modern');
  const mode = wanted === 'no-guess' && rules.spread ? 'modern' : wanted;
  return {
    board,
    mode,
    rules,
    ...(mode === 'no-guess' && logic !== 'any' && { logic }),
    ...(threeBVRange && { threeBVRange }),
  };
}

/** Whether the change from `previous` touches a setting by which games are dealt. */
export function changesDeal(settings: Settings, previous: Settings): boolean {
  const [range, before] = [variantOf(settings).threeBVRange, variantOf(previous).threeBVRange];
  const changesRange = range?.min !== before?.min || range?.max !== before?.max;
  return (
    changesRange ||
    (['board', 'mode', 'logic', 'rules', 'training'] as const).some(
      (name) => settings[name] !== previous[name],
    )
  );
}

/** The changes to make when the player chooses a mode. No-guess switches Spread off. */
export function changesForMode(mode: Mode, { rules: { spread, ...others } }: Settings): Partial<Settings> {
  return mode === 'no-guess' && spread ? { mode, rules: others } : { mode };
}
