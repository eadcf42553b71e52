/**
 * Kills the servers in mid-race, and looks for everything that they acknowledged. It looks after each kill, before the
 * players can reach the new servers, because a player's next report would make up for any moves that were lost.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { StoredRecording } from '../../src/formats/native/recording.js';
import type { AttemptDeal, Contest } from '../../src/protocol/contests.js';
import { connect } from '../../src/storage/hall/database/connect.js';
import { hashSecret } from '../../src/storage/hall/players.js';
import { callOrThrow, secretOf } from '../hall/caller.js';
import { report } from '../report.js';
import { Racer } from './racer.js';
import { PLAYERS, Room } from './room.js';

const KILLS = 10;
const BOARDS = 5;
/** Players go on arriving for this long, so that the kills fall among entries too. */
const ARRIVALS_MS = 15_000;

/** The attempts of each player whose entry was acknowledged. */
type AttemptsByPlayer = Map<number, Racer[]>;

const LOSSES = {
  entry: 'acknowledged entries lost',
  attempt: 'attempts that got another id or layout',
  moves: 'attempts that lost acknowledged moves',
  result: 'acknowledged results lost or changed',
} as const;

type Loss = keyof typeof LOSSES;

const gameOf = ({ id, mines, start }: AttemptDeal): unknown => ({ id, mines, start });

async function lossesOf(address: string, path: string, player: number, racers: Racer[]): Promise<Loss[]> {
  const { me } = await callOrThrow<Contest>(address, player, 'GET', `${path}?top=0`);
  if (!me) return ['entry'];
  const losses: Loss[] = [];
  for (const { board, deal, acknowledged } of racers) {
    const again = await callOrThrow<AttemptDeal>(
      address,
      player,
      'POST',
      `${path}/games`,
      JSON.stringify({ board }),
    );
    const { events = '' } = (again.recording ?? {}) as Partial<StoredRecording>;
    if (!isDeepStrictEqual(gameOf(again), gameOf(deal))) losses.push('attempt');
    if (!events.replace(/\d+ mv [^;]*;/g, '').startsWith(acknowledged.moves)) losses.push('moves');
    if (acknowledged.result && !isDeepStrictEqual(me.games?.[board - 1], acknowledged.result))
      losses.push('result');
  }
  return losses;
}

async function findLosses(address: string, { path }: Room, attemptsOf: AttemptsByPlayer): Promise<Loss[]> {
  const searches = [...attemptsOf].map(([player, racers]) => lossesOf(address, path, player, racers));
  return (await Promise.all(searches)).flat();
}

/** Loses one thing of each kind on purpose, and throws unless the search finds exactly those. */
async function checkTheSearch(database: string, room: Room, attemptsOf: AttemptsByPlayer): Promise<void> {
  const [entry, attempt, moves, result] = [...attemptsOf.values()].map(([first]) => first);
  const { queries } = await connect(database);
  const player = queries
    .selectFrom('players')
    .select('id')
    .where('secret_hash', '=', hashSecret(secretOf(entry.player)));
  const attempts = queries.updateTable('attempts');
  await queries.deleteFrom('entries').where('player', 'in', player).execute();
  await attempts.set({ id: 'other' }).where('id', '=', attempt.deal.id).execute();
  await attempts.set({ recording: null }).where('id', '=', moves.deal.id).execute();
  await attempts.set({ result: 'unfinished' }).where('id', '=', result.deal.id).execute();
  await queries.destroy();
  const found = await room.killAndRestart((address) => findLosses(address, room, attemptsOf));
  // A result holds its game's id, so the attempt with another id has lost that too.
  if (found.join() !== 'entry,attempt,result,moves,result')
    throw new Error(`The search for losses is faulty. Of those made on purpose, it found: ${found.join()}.`);
}

export function benchKills(database: string): Promise<void> {
  return Room.with(database, { level: 'beginner', boards: BOARDS }, async (room) => {
    console.log(`  ${KILLS} kill -9s of every server in mid-race`);
    const attemptsOf: AttemptsByPlayer = new Map();
    let isRacing = true;
    const race = async (player: number): Promise<void> => {
      await sleep(Math.random() * ARRIVALS_MS);
      await room.askUntilAnswered(player, 'PUT', `${room.path}/entry`);
      const racers: Racer[] = [];
      attemptsOf.set(player, racers);
      do {
        const racer = await Racer.begin(room, player, 'beginner', racers.length + 1);
        racers.push(racer);
        await racer.play(() => isRacing);
      } while (isRacing && racers.length < BOARDS);
    };
    const losses: Loss[] = [];
    const killRepeatedly = async (): Promise<void> => {
      for (let kill = 0; kill < KILLS; kill++) {
        await sleep(1000 + Math.random() * 1000);
        losses.push(...(await room.killAndRestart((address) => findLosses(address, room, attemptsOf))));
      }
      isRacing = false;
    };
    room.watch();
    await Promise.all([killRepeatedly(), ...PLAYERS.map(race)]);

    report('  attempts, each with its moves and its result', [...attemptsOf.values()].flat().length, '');
    report('  requests cut off before an answer', room.failures.unanswered, '');
    report('  requests over a rate limit', room.failures.limited, '', 1);
    for (const [kind, what] of Object.entries(LOSSES))
      report(`  ${what}`, losses.filter((loss) => loss === kind).length, '', 1);
    await checkTheSearch(database, room, attemptsOf);
  });
}
