/** The worker that searches for no-guess layouts. It loads with the first screen. */
import { attemptNoGuess } from '../../generator/generate.js';
import { serveSearches } from './serve-searches.js';

serveSearches(({ board, start, logic }, random) => attemptNoGuess(board, start, logic, random));
