/** The row types of the hall of fame's tables. docs/data.md describes the tables, and migrations.ts creates them. */
import type { Level } from '../../../engine/board.js';
import type { Grade, Mode } from '../../../engine/rules.js';
import type { AttemptScore } from '../../../protocol/contests.js';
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
  /** `layouts` is a JSON array of `ContestBoard`. `locked` is 1 while the lobby is closed to newcomers. */
  contests: {
    id: string;
    organiser: string;
    name: string;
    level: Level;
    opens: number;
    closes: number;
    penalty: number | null;
    locked: 0 | 1;
    boards: number;
    layouts: string;
  };
  /**
   * A player in a contest. `symmetries` has a digit for each board, which says how it is turned for that player.
   * While the lobby is closed, `locked_name` is the name that they had when it was.
   */
  entries: {
    contest: string;
    player: string;
    date: number;
    removed: 0 | 1;
    symmetries: string;
    locked_name: string | null;
  };
  /** A player's one game on a board. `moves` and `moves_hash` are the count and the hash of its events so far. */
  attempts: AttemptScore & {
    contest: string;
    player: string;
    board: number;
    date: number;
    refusal: RefusalCode | null;
    moves: number;
    moves_hash: string;
    /** A JSON array of cells. It also has those of any recording that was refused for not continuing the moves. */
    mines_hit: string;
    recording: string | null;
  };
}
