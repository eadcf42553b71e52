import { isWithin } from './board.js';
import { DemineError, describeValue } from './error.js';

/** `classic`: the first click is safe. `modern`: it is an opening. `no-guess`: an opening, and logic suffices. */
export const MODES = ['no-guess', 'modern', 'classic'] as const;
export type Mode = (typeof MODES)[number];

/** The hardest reasoning that a no-guess layout needs: one clue, two together, or more or the mine count. */
export const GRADES = ['single', 'pair', 'deep'] as const;
export type Grade = (typeof GRADES)[number];

export const LOGICS = ['any', ...GRADES] as const;
export type Logic = (typeof LOGICS)[number];

/** Each is off when absent. */
export interface HouseRules {
  /** No 3x3 block holds more than this many mines, from 1 to 8. */
  readonly spread?: number;
  /** A clue whose flags are complete opens its other neighbours, rippling on. */
  readonly cascade?: boolean;
  /** Placing as many flags as there are mines opens everything else. */
  readonly lastFlag?: boolean;
  /** Flags on exactly the mines win. */
  readonly flagWin?: boolean;
  /** No more flags than mines. */
  readonly flagLimit?: boolean;
  /** A zero opens only itself. */
  readonly noFlood?: boolean;
}

export type HouseRule = keyof HouseRules;

export const HOUSE_RULES = ['spread', 'cascade', 'lastFlag', 'flagWin', 'flagLimit', 'noFlood'] as const;

export const DEFAULT_SPREAD = 5;
export const MAX_SPREAD = 8;

export const EXCLUDES: Partial<Record<HouseRule, HouseRule>> = {
  cascade: 'noFlood',
  noFlood: 'cascade',
  lastFlag: 'flagWin',
  flagWin: 'lastFlag',
};

export function rulesInForce(rules: HouseRules): HouseRule[] {
  return HOUSE_RULES.filter((rule) => rules[rule]);
}

/** Returns a copy that holds only the rules in force. */
export function checkRules(rules: HouseRules): HouseRules {
  const refuse = (message: string): never => {
    throw new DemineError('invalid-rules', message);
  };
  for (const [rule, value] of Object.entries(rules)) {
    if (!HOUSE_RULES.includes(rule as HouseRule)) {
      refuse(`There is no house rule "${describeValue(rule)}". The rules are ${HOUSE_RULES.join(', ')}.`);
    }
    if (value === undefined) continue;
    if (rule === 'spread' && !isWithin(value, 1, MAX_SPREAD)) {
      refuse(`The spread must be a whole number from 1 to ${MAX_SPREAD}, not ${describeValue(value)}.`);
    }
    if (rule !== 'spread' && typeof value !== 'boolean') refuse(`The rule ${rule} must be true or false.`);
    const excluded = EXCLUDES[rule as HouseRule];
    if (value && excluded && rules[excluded]) refuse(`The rules ${rule} and ${excluded} exclude each other.`);
  }
  return Object.fromEntries(rulesInForce(rules).map((rule) => [rule, rules[rule]]));
}

/** Switches a rule on, and the one that it excludes off; or switches it off. */
export function toggleRule(rules: HouseRules, rule: HouseRule): HouseRules {
  if (rules[rule]) return checkRules({ ...rules, [rule]: undefined });
  const excluded = EXCLUDES[rule];
  return checkRules({
    ...rules,
    ...(excluded && { [excluded]: false }),
    [rule]: rule === 'spread' ? DEFAULT_SPREAD : true,
  });
}

export function checkModeAllows(mode: Mode | undefined, rules: HouseRules | undefined): void {
  if (mode === 'no-guess' && rules?.spread)
    throw new DemineError('invalid-rules', 'The Spread rule excludes the no-guess mode.');
}
