/** What each trait is worth, as the logarithm of a factor on the score. `npm run tune -- fit` prints this file. */
export const WEIGHTS: readonly number[] = [
  -0.13677, // log of the safety
  -0.01891, // no lead
  0.27631, // no lead: the lowest risk
  -0.13591, // no lead: the second lowest risk
  -0.0016, // one lead
  -0.07524, // one lead: the lowest risk
  -0.00481, // one lead: its unknown neighbours
  -0.00241, // two leads
  -0.08751, // two leads: the lowest risk
  -0.00428, // two leads: the fewer unknown neighbours
  -0.00843, // three or four leads
  0.00281, // three or four leads: the lowest risk
  0.00412, // shows no new mine
  0.00098, // mines proven
  -0.00435, // risk in dead cells
  -0.01769, // doubt beside clues
  -0.00089, // small components
  0.00107, // surprise
  -0.22007, // log of the credit for unavoidable risk
  -0.00185, // touches no clue
  -0.00023, // on an edge
  0.00124, // in a corner
  0.00096, // beside an edge
  0.00343, // sea around
];
