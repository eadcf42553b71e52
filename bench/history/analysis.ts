/**
 * Measures how fast stored games are analysed for Progress, beside a plain proof for each move. The games are a sample
 * of the Expert replays in the folder that DEMINE_REPLAYS names and below it, or else made-up wins. Made-up losses
 * are measured in either case, as archives hold few.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyseGame } from '../../src/coach/progress/analyse-game.js';
import { describeMoves } from '../../src/coach/progress/moves/describe-moves.js';
import { LEVELS, levelOf } from '../../src/engine/board.js';
import {
  type PackedRecording,
  packRecording,
  unpackRecording,
} from '../../src/formats/native/packed-recording.js';
import { toStorable } from '../../src/formats/native/storable.js';
import { openInput } from '../../src/formats/open.js';
import type { DealtRecording } from '../../src/replay/recording.js';
import { type Style, styledGame } from '../../tests/support/generators/styled-games.js';
import { plainTechniques } from '../../tests/support/oracles/plain-techniques.js';
import { cpuMilliseconds, heading, median, report } from '../report.js';

const REPLAY_FILE = /\.(avf|evf|mvf|rawvf|rmv)$/;
/** The most files that are read, of every level. */
const MAX_FILES = 2000;
const MADE_UP_GAMES = 100;
const ROUNDS = 5;
/** The aim is 100 games a second. */
const LIMIT_MS = 10;

function expertReplays(folder: string): PackedRecording[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    REPLAY_FILE.test(path),
  );
  const stride = Math.ceil(paths.length / MAX_FILES);
  return paths
    .sort()
    .filter((_, at) => at % stride === 0)
    .flatMap((path) => {
      const opened = openInput(readFileSync(join(folder, path)), { name: path });
      const isExpert = opened.kind === 'replay' && levelOf(opened.recording.board) === 'expert';
      return isExpert ? [packRecording(toStorable(opened.recording))] : [];
    });
}

/** Every other game is played with flags. */
function madeUpGames(style: Style): PackedRecording[] {
  return Array.from({ length: MADE_UP_GAMES }, (_, seed) =>
    packRecording(styledGame(LEVELS.expert, { ...style, flags: seed % 2 === 0 }, seed)),
  );
}

const unpack = (game: PackedRecording): DealtRecording => unpackRecording(game).recording as DealtRecording;

function benchGames(what: string, games: readonly PackedRecording[]): void {
  const millisecondsEach = (work: (recording: DealtRecording) => unknown): number =>
    cpuMilliseconds(() => {
      for (const game of games) work(unpack(game));
    }) / games.length;
  const reportRate = (label: string, time: number, limit?: number): void =>
    report(`${label}: ${Math.round(1000 / time)} games a second`, time, 'ms', limit);

  const fast = median(Array.from({ length: ROUNDS }, () => millisecondsEach(analyseGame)));
  const expected: ReturnType<typeof plainTechniques>[] = [];
  const plain = millisecondsEach((recording) => expected.push(plainTechniques(recording)));
  const differences = games.flatMap((game, at) =>
    describeMoves(unpack(game)).moves.filter(
      ({ technique }, move) => technique !== expected[at][move].technique,
    ),
  );
  heading(`Analysing ${games.length} ${what}, from the stored form, CPU time`);
  reportRate('the whole analysis', fast, LIMIT_MS);
  reportRate('a plain proof for each move', plain);
  report('faster by', plain / fast, '×');
  report(`moves whose techniques differ, of ${expected.flat().length}`, differences.length, '', 1);
}

export async function benchAnalysis(): Promise<void> {
  const folder = process.env.DEMINE_REPLAYS;
  const replays = folder ? expertReplays(folder) : [];
  if (replays.length > 0) benchGames('Expert replays', replays);
  else benchGames('made-up Expert wins', madeUpGames({ lucky: true }));
  benchGames('made-up Expert games, nearly all lost', madeUpGames({ slipsOneIn: 100 }));
}
