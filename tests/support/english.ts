/** Finds English that is left in Chinese text. */

/** A command line, which ends at Chinese or at the gap before a comment, and the names of programs and formats. */
const NOT_PROSE = /^ {2}(?:echo|printf) .*|\bdemine(?: [!-~]+)*|npm start|--[\w-]+|Tatham ID/gm;

/** Returns each run of two or more Latin words. One word alone is a name or a value, such as `expert`. */
export function englishIn(text) {
  return text.replace(NOT_PROSE, '#').match(/[a-z]{2,}(?:,? [a-z]{2,})+/gi) ?? [];
}
