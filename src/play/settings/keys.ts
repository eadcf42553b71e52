/** The web game's key bindings. Keys have their names in `KeyboardEvent.key`, with letters in lower case. */
export const DEFAULT_KEYS = {
  up: ['ArrowUp', 'w'],
  down: ['ArrowDown', 's'],
  left: ['ArrowLeft', 'a'],
  right: ['ArrowRight', 'd'],
  open: [' ', 'Enter'],
  mark: ['f'],
  chord: ['c'],
  restart: ['F2', 'n'],
  pause: ['p'],
  hint: ['h'],
  odds: ['o'],
  undo: ['u'],
  zoomIn: ['+', '='],
  zoomOut: ['-'],
  beginner: ['1'],
  intermediate: ['2'],
  expert: ['3'],
  master: ['4'],
  'beginner-8x8': ['8'],
};

export type KeyAction = keyof typeof DEFAULT_KEYS;
export type Keys = Record<KeyAction, string[]>;

export const KEY_ACTIONS = Object.keys(DEFAULT_KEYS) as readonly KeyAction[];

/** Gives each action that has no binding those of its default keys that the player has not put to another use. */
export function withDefaultKeys(bound: Partial<Keys>): Keys {
  const taken = Object.values(bound).flat();
  const keysOf = (action: KeyAction): string[] =>
    bound[action] ?? DEFAULT_KEYS[action].filter((key) => !taken.includes(key));
  return Object.fromEntries(KEY_ACTIONS.map((action) => [action, keysOf(action)])) as Keys;
}

/** Makes `key` the action's only key. If that was another action's only key, the two actions swap keys. */
export function rebind(keys: Keys, action: KeyAction, key: string): Keys {
  const without = (bound: string[]): string[] => bound.filter((other) => other !== key);
  const rebound = { ...keys, [action]: [key] };
  for (const other of KEY_ACTIONS) {
    if (other === action) continue;
    const left = without(keys[other]);
    rebound[other] = left.length > 0 ? left : without(keys[action]);
  }
  return rebound;
}
