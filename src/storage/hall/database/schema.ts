/** The hall of fame's tables. docs/data.md describes them. */
import type { Level } from '../../../engine/board.js';
import type { Grade, Mode } from '../../../engine/rules.js';
import type { RefusalCode } from '../../../protocol/schemas.js';
import type { Skeletons } from '../names.js';

interface Played {
  id: string;
  player: string;
  level: Level;
  mode: Mode;
  date: number;
}

export interface HallTables {
  demine_hall: { version: number };
  players: { id: string; secret_hash: string; name: string; name_key: string } & Skeletons;
  deals: Played & { start: number; mines: string; grade: Grade | null; refusal: RefusalCode | null };
  games: Played & {
    time: number;
    rank_all: number;
    rank_week: number;
    recording: string;
    quota_bytes: number;
  };
  bests: { player: string; ranking: string; time: number; date: number; game: string };
  tallies: { ranking: string; span: number; start: number; players: number };
}
