/** The worker that searches for no-guess layouts. It loads with the first screen. */
import { attemptNoGuess } from '../../../generator/generate.js';
import { exposeSearch } from './expose-search.js';

exposeSearch(({ board, start, logic }, random) => attemptNoGuess(board, start, logic, random));
