/** The public interface. Whatever is exported here keeps working in every later release. */

export type { PageMark } from './coach/explanation/page.js';
export { type ExplainOptions, type Explanation, explain } from './coach/proof/explain.js';
export type { Step } from './coach/proof/step.js';
export { type Board, LEVELS, type Level, parseBoard } from './engine/board.js';
export type { Position } from './engine/cell.js';
export { DemineError, type ErrorCode } from './engine/errors/error.js';
export type { Status } from './engine/game.js';
export type { HouseRules, Logic, Mode } from './engine/rules.js';
export type { Loss } from './formats/losses.js';
export type { Target } from './formats/opened.js';
export type { Written } from './formats/write.js';
export { type ConvertOptions, convert, type InspectOptions, inspect, review } from './library/files.js';
export {
  type CellState,
  createGame,
  type DealOptions,
  deal,
  type Game,
  type GameOptions,
} from './library/game.js';
export { type HintOptions, type HintPage, hint } from './library/hint.js';
export type { Facts } from './library/inspection.js';
export type { MoveFacts, ReviewFacts } from './library/review-facts.js';
export { type Bot, type BotOptions, createBot } from './solver/bot.js';
export type { Effort } from './solver/effort.js';
export { type BestMove, bestMove } from './solver/guessing/best-move.js';
export { type Analysis, analyse } from './solver/solver.js';
