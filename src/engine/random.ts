/** Seeded random numbers from xoroshiro128+. The daily boards depend on the sequence, so it must not change. */
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Draws a whole number from 0 to `count - 1`, each as likely as the others. */
export type Random = (count: number) => number;

/** The 32-bit finaliser of MurmurHash3. Flipping any input bit flips each output bit half of the time. */
export function mix(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** The seed is hashed into all 128 bits of the state. Without that, the seeds 1, 2 and 3 would start alike. */
export function createRandom(seed: string | number): Random {
  const text = String(seed);
  const state = [1, 2, 3, 4].map((lane) => {
    let word = mix(Math.imul(lane, 0x9e3779b9));
    for (let at = 0; at < text.length; at++) word = mix(word + text.charCodeAt(at) + lane);
    return word;
  });
  const generator = xoroshiro128plusFromState(state);
  return (count) => uniformInt(generator, 0, count - 1);
}

export function swap(items: number[] | Int32Array, a: number, b: number): void {
  const item = items[a];
  items[a] = items[b];
  items[b] = item;
}

/** A partial Fisher-Yates shuffle: moves `count` items, chosen and ordered uniformly at random, to the front. */
export function shuffleFront(items: number[] | Int32Array, count: number, random: Random): void {
  for (let at = 0; at < count; at++) swap(items, at, at + random(items.length - at));
}
