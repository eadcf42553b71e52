/**
 * Finds today's drills: those that are due, and then new ones from the latest games. Only a drill's schedule is stored.
 * Its position is made again from the game's recording, so a deleted game takes its drills with it.
 */
import { DRILL_CAUSES, type DrillMoment } from '../../coach/drills/moments.js';
import { MAX_REVIEWED_MOVES } from '../../coach/limits.js';
import type { DealtRecording } from '../../replay/recording.js';
import type { History } from '../history/history.js';
import { latestGames } from '../history/queries.js';
import type { Summary } from '../history/summary.js';
import { succeeded, type WorkerReply } from '../worker-client.js';
import { afterDrill, drillDay } from './drill-schedule.js';
import type { PlanServices } from './plans.js';
import type { DrillOrigin, PuzzlePlan, PuzzleTask } from './puzzle-run.js';

/** New drills come from this many of the latest games. They are searched a batch at a time, for the most urgent. */
const GAMES = { searched: 1000, inBatch: 20 };

interface Candidate {
  readonly id: string;
  readonly gameId: string;
  readonly moment: DrillMoment;
}

type FoundDrill = Pick<PuzzleTask, 'puzzle'> & Omit<DrillOrigin, 'number' | 'total'>;

interface DrillServices extends PlanServices {
  readonly history: History;
  /** Whole days since 1970-01-01, on the player's own calendar. */
  today(): number;
}

/** Ends the search if the worker has failed, or has been closed along with its screen. */
function resultOf<Result>(reply: WorkerReply<Result>): Result {
  if (succeeded(reply)) return reply;
  throw new Error('The coach did not answer.', { cause: reply });
}

/** A contest's game is left out too, as a drill would show a part of its board, and a proof, while others race on it. */
const showsOwnPlay = ({ unranked, clicks }: Summary): boolean =>
  !unranked.includes('bot') && !unranked.includes('contest') && clicks <= MAX_REVIEWED_MOVES;

const urgencyOf = ({ moment }: Candidate): number => DRILL_CAUSES.indexOf(moment.cause);

/** For each history, the candidates in each game that has been searched, so that no game is reviewed twice. */
const searchedGames = new WeakMap<History, Map<string, Candidate[]>>();

export class Drills implements PuzzlePlan {
  readonly #services: DrillServices;
  readonly #candidates: Map<string, Candidate[]>;

  constructor(services: DrillServices) {
    this.#services = services;
    this.#candidates = searchedGames.get(services.history) ?? new Map();
    searchedGames.set(services.history, this.#candidates);
  }

  /** The drills that today has left, in order. The seed picks how they are turned. */
  async remaining(seed: string): Promise<PuzzleTask[] | Error> {
    const { learner, today } = this.#services;
    const { due, answered, room, roomForFresh } = drillDay(await learner.latest(), today());
    if (learner.state === 'unreadable') return new Error('The schedule could not be read.');
    try {
      const returning = await this.#take(this.#returning(due), room, seed);
      const fresh = await this.#take(this.#fresh(), Math.min(roomForFresh, room - returning.length), seed);
      const total = answered + returning.length + fresh.length;
      return [...returning, ...fresh].map(({ puzzle, ...origin }, at) => ({
        puzzle,
        help: 'none',
        drill: { ...origin, number: answered + at + 1, total },
      }));
    } catch (error) {
      return error as Error;
    }
  }

  async taskAt({ seed }: { seed: string }): Promise<WorkerReply<PuzzleTask | null>> {
    const tasks = await this.remaining(seed);
    return succeeded(tasks) ? (tasks[0] ?? null) : tasks;
  }

  onResult({ drill }: PuzzleTask, isClean: boolean): void {
    const { learner, today } = this.#services;
    const day = today();
    if (drill) learner.update((learning) => afterDrill(learning, drill.id, isClean, day));
  }

  async *#returning(ids: readonly string[]): AsyncGenerator<Candidate> {
    for (const id of ids)
      yield* (await this.#candidatesIn(id.split('/')[0])).filter((candidate) => candidate.id === id);
  }

  async *#fresh(): AsyncGenerator<Candidate> {
    const { history, learner } = this.#services;
    const { games, unreadable } = await latestGames(history, (_, found) => found.length === GAMES.searched);
    if (unreadable) throw new Error('The games could not be read.');
    const newestFirst = games.filter(showsOwnPlay).reverse();
    for (let at = 0; at < newestFirst.length; at += GAMES.inBatch) {
      const batch = await Promise.all(
        newestFirst.slice(at, at + GAMES.inBatch).map(({ id }) => this.#candidatesIn(id)),
      );
      const unseen = batch.flat().filter(({ id }) => !learner.value.drills[id]);
      yield* unseen.sort((a, b) => urgencyOf(a) - urgencyOf(b));
    }
  }

  /** Makes drills of the first candidates that give one. */
  async #take(candidates: AsyncIterable<Candidate>, count: number, seed: string): Promise<FoundDrill[]> {
    const found: FoundDrill[] = [];
    if (count <= 0) return found;
    for await (const { id, gameId, moment } of candidates) {
      const game = await this.#game(gameId);
      if (!game) continue;
      const { board, date, source } = game.summary;
      const puzzle = resultOf(
        await this.#services.client.call((coach) => coach.makeDrill(game.recording, moment, `${seed}/${id}`)),
      );
      if (puzzle && found.push({ puzzle, id, cause: moment.cause, game: { board, date, source } }) === count)
        break;
    }
    return found;
  }

  async #candidatesIn(gameId: string): Promise<Candidate[]> {
    let candidates = this.#candidates.get(gameId);
    if (candidates) return candidates;
    const game = await this.#game(gameId);
    const moments = game
      ? resultOf(await this.#services.client.call((coach) => coach.drillMoments(game.recording)))
      : [];
    candidates = moments.map((moment) => ({ id: `${gameId}/${moment.openCells}`, gameId, moment }));
    if (game) this.#candidates.set(gameId, candidates);
    return candidates;
  }

  /** Null for a game that has been deleted, or cannot be read. */
  async #game(id: string): Promise<{ summary: Summary; recording: DealtRecording } | null> {
    const game = await this.#services.history.game(id);
    const layout = game?.recording.layout;
    return layout ? { ...game, recording: { ...game.recording, layout } } : null;
  }
}
