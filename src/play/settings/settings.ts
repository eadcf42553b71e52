import * as v from 'valibot';
import { LEVELS, levelOf } from '../../engine/board.js';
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
import { Count, checkedBy, checkVersion, StoredBoard, StoredRules } from '../../formats/native/schema.js';
import { CHORDINGS } from '../../replay/recording.js';
import { DEFAULT_KEYS, KEY_ACTIONS, type Keys } from './keys.js';
import { checkName } from './name.js';

export const SETTINGS_VERSION = 1;

export const THEMES = ['system', 'light', 'dark', 'classic', 'contrast'] as const;
export const LANGUAGES = ['auto', 'en', 'zh'] as const;
export const HOLD_TIME = { least: 150, most: 800, step: 50 } as const;
/** The largest that a cell is drawn before zooming, in CSS pixels. */
export const CELL_SIZE = { least: 16, most: 80, step: 4 } as const;

const within = ({ least, most }: { least: number; most: number }): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));

const StoredKeys = v.pipe(
  v.record(v.string(), v.array(v.string())),
  v.transform(
    (keys) => Object.fromEntries(KEY_ACTIONS.map((to) => [to, keys[to] ?? DEFAULT_KEYS[to]])) as Keys,
  ),
);

const Streak = v.fallback(Count, 0);

/** Each setting falls back alone, so that one odd value never costs the others. */
const Stored = v.object({
  board: v.fallback(StoredBoard, LEVELS.beginner),
  /** Null until the player has chosen one. */
  mode: v.fallback(v.nullable(v.picklist(MODES)), null),
  logic: v.fallback(v.picklist(LOGICS), 'any'),
  rules: v.fallback(StoredRules, {}),
  questionMarks: v.fallback(v.boolean(), false),
  chording: v.fallback(v.picklist(CHORDINGS), 'left'),
  hideMines: v.fallback(v.boolean(), false),
  dimFinished: v.fallback(v.boolean(), false),
  theme: v.fallback(v.picklist(THEMES), 'system'),
  language: v.fallback(v.picklist(LANGUAGES), 'auto'),
  sound: v.fallback(v.boolean(), true),
  holdTime: v.fallback(within(HOLD_TIME), 300),
  cellSize: v.fallback(within(CELL_SIZE), 60),
  keys: v.fallback(StoredKeys, DEFAULT_KEYS),
  /** The longest run of right calls in the quiz, by the side of its board. */
  quiz3: Streak,
  quiz6: Streak,
  quiz9: Streak,
  /** By a server's address, the secret that is kept for it, and the name that is bound to that, if one is. */
  halls: v.fallback(v.record(v.string(), v.object({ name: v.string(), secret: v.string() })), {}),
  name: v.fallback(v.pipe(v.string(), checkedBy(checkName)), ''),
});

export type Settings = Readonly<v.InferOutput<typeof Stored>>;

export function parseSettings(data: Record<string, unknown>): Settings {
  checkVersion('settings', data, SETTINGS_VERSION);
  const settings = v.parse(Stored, data);
  // Two tabs can each save one half of a pair that cannot be dealt together.
  const { spread: _, ...looser } = settings.rules;
  const fits = settings.board.mines <= mostMines(settings.board, settings.rules);
  return fits ? settings : { ...settings, rules: looser };
}

export const DEFAULT_SETTINGS = parseSettings({});

/** Makes the change from `before` to `after` in a third set of rules, and leaves its other rules as they are. */
export function mergeRules(rules: HouseRules, before: HouseRules, after: HouseRules): HouseRules {
  let merged = rules;
  for (const rule of HOUSE_RULES) {
    if (before[rule] === after[rule]) continue;
    if (!merged[rule] !== !after[rule]) merged = toggleRule(merged, rule);
    if (after[rule]) merged = { ...merged, [rule]: after[rule] };
  }
  return merged;
}

/** What the next game is dealt by. The levels are no-guess unless the player says otherwise, or plays with Spread. */
export function termsOf({ board, mode: chosen, logic, rules }: Settings): Variant & { logic?: Grade } {
  const wanted = chosen ?? (levelOf(board) ? 'no-guess' : 'modern');
  const mode = wanted === 'no-guess' && rules.spread ? 'modern' : wanted;
  return { board, mode, rules, ...(mode === 'no-guess' && logic !== 'any' && { logic }) };
}

/** The changes that choose a mode. No-guess switches Spread off. */
export function choosing(mode: Mode, { rules: { spread, ...others } }: Settings): Partial<Settings> {
  return mode === 'no-guess' && spread ? { mode, rules: others } : { mode };
}
