/** Runs one copy of the program of `--exec`. Its games are played on this thread, which only has to wait for it. */
import { setImmediate } from 'node:timers/promises';
import { DemineError } from '../../../../engine/errors/error.js';
import { type BatchBot, type BenchJob, playBatch } from '../batch.js';
import { BotFault, type Question } from '../fault.js';
import type { BotRunner } from '../pool.js';
import { Program } from './program.js';

interface ProgramOptions {
  readonly command: string;
  readonly moveTimeout: number;
  /** Called if the program had to be killed after its last game. */
  onForcedExit(): void;
}

async function faultOf(program: Program, error: DemineError, question: Question | null): Promise<BotFault> {
  if (program.fault) {
    await program.kill();
    return new BotFault(program.fault, program.neverStarted ? null : question, program.errorTail);
  }
  // The answer was well formed but wrong. It may have been meant for an earlier position, and then ending the input
  // brings out an answer too many. Standard error is taken first, as that end may make the program complain.
  await setImmediate();
  const { errorTail } = program;
  await program.endInput();
  return new BotFault(program.fault ?? error.reason, question, errorTail);
}

export function createProgramRunner(
  job: BenchJob,
  { command, moveTimeout, onForcedExit }: ProgramOptions,
): BotRunner {
  const { width, height } = job.match.board;
  let started: Program | undefined;
  let question: Question | null = null;
  return {
    async play(batch) {
      started ??= new Program(command, { cells: width * height, moveTimeout });
      const program = started;
      const bot: BatchBot = {
        get isStarting() {
          return !program.hasAnswered;
        },
        startGame: async (game) => (position) => {
          question = { game, cells: position.cells };
          return program.ask(game, position);
        },
      };
      return playBatch(job, batch, bot).catch(async (error) => {
        throw error instanceof DemineError ? await faultOf(program, error, question) : error;
      });
    },
    async finish() {
      if (!started) return;
      const isInTime = await started.endInput();
      if (started.fault) throw new BotFault(started.fault, question, started.errorTail);
      if (!isInTime) onForcedExit();
    },
    stop: () => started?.kill(),
  };
}
