/**
 * Token-bucket rate limiting for the API, by network address and by secret. A bucket is kept as one number, the
 * time at which it will be full again, as in the generic cell rate algorithm (GCRA).
 */

const SWEEP_INTERVAL_MS = 10_000;

/** Each this many bytes of a request or its answer count as one more request. */
const BYTES_PER_REQUEST = 16_384;

/** A token bucket for each key. Spending more than a bucket holds makes the next wait longer. */
class RateLimiter {
  readonly #msPerToken: number;
  readonly #burst: number;
  readonly #fullAt = new Map<string, number>();
  #nextSweep = 0;

  constructor({ perSecond, burst }: { perSecond: number; burst: number }) {
    this.#msPerToken = 1000 / perSecond;
    this.#burst = burst;
  }

  /** Milliseconds until the key's bucket holds a token, or 0 if it does now. */
  waitMs(key: string, now: number): number {
    const untilFull = (this.#fullAt.get(key) ?? now) - now;
    return Math.max(0, Math.round(untilFull - (this.#burst - 1) * this.#msPerToken));
  }

  spend(key: string, tokens: number, now: number): void {
    this.#fullAt.set(key, Math.max(now, this.#fullAt.get(key) ?? now) + tokens * this.#msPerToken);
    if (now < this.#nextSweep) return;
    // A full bucket is the same as none, so dropping those bounds the memory.
    this.#nextSweep = now + SWEEP_INTERVAL_MS;
    for (const [other, fullAt] of this.#fullAt) if (fullAt < now) this.#fullAt.delete(other);
  }
}

export interface Caller {
  /** An IPv4 address, or an IPv6 /64. */
  readonly network: string;
  readonly secret?: string;
  readonly traffic?: Traffic;
}

/** Choosing a name and making a contest have a low limit besides the ordinary one. `live` has a high one in its place. */
export type Traffic = 'naming' | 'organising' | 'live';

/**
 * A network's limit fits 60 players who each restart five times a second. A secret's is much lower, and a
 * refused request costs nothing, so one runaway device cannot shut out the rest of its classroom.
 */
export class RequestLimits {
  readonly #byNetwork = new RateLimiter({ perSecond: 300, burst: 3000 });
  readonly #bySecret = new RateLimiter({ perSecond: 20, burst: 200 });
  /** This fits a full contest at one address, with each player sending moves and watching all the standings. */
  readonly #liveByNetwork = new RateLimiter({ perSecond: 3000, burst: 15_000 });
  readonly #rareByNetwork: Partial<Record<Traffic, RateLimiter>> = {
    naming: new RateLimiter({ perSecond: 0.2, burst: 300 }),
    organising: new RateLimiter({ perSecond: 0.2, burst: 300 }),
  };
  readonly #clock: () => number;

  constructor(clock = () => performance.now()) {
    this.#clock = clock;
  }

  /** Counts the request and returns 0. Over a limit, it counts nothing and returns the milliseconds to wait. */
  admit(caller: Caller): number {
    const { network, secret, traffic } = caller;
    const rare = traffic && this.#rareByNetwork[traffic];
    const now = this.#clock();
    const waitMs = Math.max(
      this.#networkLimitOf(caller).waitMs(network, now),
      secret ? this.#bySecret.waitMs(secret, now) : 0,
      rare?.waitMs(network, now) ?? 0,
    );
    if (waitMs > 0) return waitMs;
    rare?.spend(network, 1, now);
    this.chargeBytes(caller, BYTES_PER_REQUEST);
    return 0;
  }

  chargeBytes(caller: Caller, bytes: number): void {
    const { network, secret } = caller;
    const now = this.#clock();
    this.#networkLimitOf(caller).spend(network, bytes / BYTES_PER_REQUEST, now);
    if (secret) this.#bySecret.spend(secret, bytes / BYTES_PER_REQUEST, now);
  }

  #networkLimitOf({ traffic }: Caller): RateLimiter {
    return traffic === 'live' ? this.#liveByNetwork : this.#byNetwork;
  }
}
