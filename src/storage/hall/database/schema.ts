/** The row types of the hall of fame's tables. docs/data.md describes the tables, and migrations.ts creates them. */
import type { Level } from '../../../engine/board.js';
import type { Grade, Mode } from '../../../engine/rules.js';
import type { RefusalCode } from '../../../protocol/schemas.js';
import type { Skeletons } from '../names.js';

interface GameColumns {
  id: string;
  player: string;
  level: Level;
  mode: Mode;
  date: number;
}

export interface HallTables {
  demine_hall: { version: number };
  players: { id: string; secret_hash: string; name: string; name_key: string } & Skeletons;
  /** Games that await their recording, or whose recording was refused. `mines` is a JSON array of cells. */
  deals: GameColumns & { start: number; mines: string; grade: Grade | null; refusal: RefusalCode | null };
  /** Accepted wins. The ranks are those that the player was told at the time. */
  games: GameColumns & {
    time: number;
    rank_all: number;
    rank_week: number;
    recording: string;
    quota_bytes: number;
  };
  /** Each player's best game in each ranking. */
  bests: { player: string; ranking: string; time: number; date: number; game: string };
  /** Histograms of the best times: how many players of a ranking are in the `span` milliseconds from `start`. */
  tallies: { ranking: string; span: number; start: number; players: number };
}
