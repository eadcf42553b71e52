import { common } from '../common.js';
import { review } from '../review.js';
import { coachTab } from './coach.js';
import { help } from './help.js';
import { menu } from './menu.js';
import { panel } from './panel.js';
import { playScreen } from './play-screen.js';
import { recordsTab } from './records.js';
import { replay } from './replay.js';
import { settings } from './settings.js';

export const web = {
  ...common,
  ...playScreen,
  ...panel,
  ...menu,
  ...settings,
  ...help,
  ...coachTab,
  ...recordsTab,
  replay,
  review,
};
