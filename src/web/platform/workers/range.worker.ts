/** The worker that searches for layouts in a 3BV range. It loads only for a player who has chosen one. */
import { hasCode } from '../../../engine/errors/error.js';
import { searchLayout } from '../../../generator/search.js';
import { exposeSearch } from './expose-search.js';

exposeSearch(function* (order, random) {
  try {
    return yield* searchLayout(order, random);
  } catch (error) {
    if (hasCode(error, 'cannot-deal')) return null;
    throw error;
  }
});
