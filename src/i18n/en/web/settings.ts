/** The Settings screen. The settings that the terminal also has are in ../game-menu.ts. */
import type { KeyAction } from '../../../play/settings/keys.js';
import type { Settings } from '../../../play/settings/settings.js';
import { play } from '../play.js';

export const settings = {
  lookAndSound: 'Look and sound',
  theme: 'Theme',
  themes: {
    system: 'Same as system',
    light: 'Light',
    dark: 'Dark',
    classic: 'Classic grey',
    contrast: 'High contrast',
  } satisfies Record<Settings['theme'], string>,
  browserLanguage: 'Same as browser',
  cellSize: 'Largest cell size',
  dimFinished: 'Dim finished numbers',
  controls: 'Controls',
  mouseSwitch: 'Open/Flag switch with a mouse too',
  holdTime: 'Touch and hold for',
  milliseconds: (number: number): string => `${number} ms`,
  keys: 'Keys',
  keyActions: {
    up: 'Up',
    down: 'Down',
    left: 'Left',
    right: 'Right',
    open: 'Open',
    mark: 'Flag',
    chord: 'Chord',
    restart: 'New game',
    pause: 'Pause',
    hint: 'Hint',
    odds: 'Odds',
    undo: 'Undo',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    ...play.levels,
  } satisfies Record<KeyAction, string>,
  pressKey: 'Press a key, or Esc',
  resetKeys: 'Reset the keys',
};
