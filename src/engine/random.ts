import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Draws a whole number from 0 to `count - 1`, each as likely as the others. */
export type Random = (count: number) => number;

export type Seed = string | number;

/** The 32-bit finaliser of MurmurHash3: every bit in changes every bit out half of the time. */
function mix(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** The generator does not mix its own seeds, so 1, 2 and 3 would start alike: hash into all 128 bits. */
export function createRandom(seed: Seed): Random {
  const text = String(seed);
  const state = [1, 2, 3, 4].map((lane) => {
    let word = mix(Math.imul(lane, 0x9e3779b9));
    for (let at = 0; at < text.length; at++) word = mix(word + text.charCodeAt(at) + lane);
    return word;
  });
  const generator = xoroshiro128plusFromState(state);
  return (count) => uniformInt(generator, 0, count - 1);
}

/** Moves a uniform choice of `count` items, in a uniform order, to the front. */
export function shuffleFront<Item>(
  items: { length: number; [at: number]: Item },
  count: number,
  random: Random,
): void {
  for (let at = 0; at < count; at++) {
    const other = at + random(items.length - at);
    const item = items[other];
    items[other] = items[at];
    items[at] = item;
  }
}
