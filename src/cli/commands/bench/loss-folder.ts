/** The folder of `--save-losses`, which gets a replay of each lost game. No file in it is ever replaced. */
import { accessSync, constants, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeDemine, replayOf } from '../../../formats/native/replay-file.js';
import type { Match } from '../../../solver/match.js';
import { kebabCase } from '../../arguments.js';
import { refuseUnwritableFile } from '../../platform/files.js';
import { type Loss, recordingOf } from './losses.js';

function writeNewFile(stem: string, bytes: Uint8Array): void {
  for (let copy = 1; ; copy++) {
    const path = `${stem}${copy > 1 ? `-${copy}` : ''}.demine`;
    try {
      writeFileSync(path, bytes, { flag: 'wx' });
      return;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') refuseUnwritableFile(path, error);
    }
  }
}

/** Makes the folder at once, so that a wrong path shows before any game. Returns the function that saves a loss. */
export function openLossFolder(
  folder: string,
  { match, games }: { match: Match; games: number },
): (loss: Loss) => void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    refuseUnwritableFile(folder, error);
  }
  return ({ number, moves, kind }) => {
    const game = String(number + 1).padStart(String(games).length, '0');
    // A replay may be shared, so it does not name the bot, whose command can hold paths or secrets.
    const replay = replayOf(recordingOf(match, number, moves), '');
    writeNewFile(join(folder, `game-${game}-${kebabCase(kind)}`), makeDemine(replay));
  };
}
