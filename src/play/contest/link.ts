/** A contest's link, and its code, which is its id as people read and type it. */

const MAX_TEXT_LENGTH = 2000;

/** The address of the game's page, and the code. The lookahead passes over any words that run into the scheme. */
const LINK =
  /(https?:\/\/|(?!\S*:\/\/))([\w[][^\s"'<>#?]*?)(?:index\.html)?(?:\?[^\s#]*)?#\/compete\/([\w-]+)/i;

/** `address` is that of the game's page on the contest's server. */
export function makeContestLink(address: string, id: string): string {
  return `${address}#/compete/${id}`;
}

/** Undoes what typing and chat programs do to a link: full-width characters, invisible ones, and an escaped `#`. */
function tidied(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/%23/g, '#');
}

/** Whether a text is meant as a contest's link, even if it is a wrong one. */
export function namesContest(text: string): boolean {
  return /#\/compete\/./i.test(tidied(text));
}

/** Finds a link in a text, such as a chat message. Without a scheme, as a projector shows it, it is taken for HTTP. */
export function parseContestLink(text: string): { address: string; id: string } | null {
  const found = text.length <= MAX_TEXT_LENGTH && LINK.exec(tidied(text));
  if (!found) return null;
  const [, scheme, place, code] = found;
  const id = parseContestCode(code);
  return id ? { address: `${scheme || 'http://'}${place.replace(/\/?$/, '/')}`, id } : null;
}

/** Takes a code in any case and with any spaces or hyphens, or a whole link. Null if the text can be neither. */
export function parseContestCode(text: string): string | null {
  const plain = text.normalize('NFKC');
  if (/#|%23/.test(plain)) return parseContestLink(plain)?.id ?? null;
  const code = plain.replace(/[\s\p{P}\p{Cf}]/gu, '').toLowerCase();
  return /^[a-z\d]{1,64}$/.test(code) ? code : null;
}

/** The code in groups of four, which are easier to copy from across a room. */
export function makeContestCode(id: string): string {
  return id.toUpperCase().replace(/(.{4})(?=.)/g, '$1 ');
}
