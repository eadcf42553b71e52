/** A steady rate with room for a burst, for each of many callers. */
export class RateLimiter {
  readonly #interval: number;
  readonly #burst: number;
  /** When each caller's spending will have been paid off. */
  readonly #settled = new Map<string, number>();
  #nextSweep = 0;

  constructor(perSecond: number, burst: number) {
    this.#interval = 1000 / perSecond;
    this.#burst = burst;
  }

  /** Milliseconds until the caller may go on, or 0. */
  wait(caller: string, now: number): number {
    const owed = (this.#settled.get(caller) ?? now) - now;
    return Math.max(0, Math.round(owed - (this.#burst - 1) * this.#interval));
  }

  spend(caller: string, cost: number, now: number): void {
    this.#settled.set(caller, Math.max(now, this.#settled.get(caller) ?? now) + cost * this.#interval);
    if (now < this.#nextSweep) return;
    this.#nextSweep = now + 10_000;
    for (const [other, settled] of this.#settled) if (settled < now) this.#settled.delete(other);
  }
}

/** A recording of this size, coming or going, counts as one more request. */
const BYTES_A_REQUEST = 16_384;

export interface Caller {
  readonly network: string;
  readonly secret?: string;
}

/**
 * An address has room for 60 players who each restart five times a second. A secret has much less, and what
 * is refused costs nothing, so one runaway device does not shut out its classroom.
 */
export class RequestLimits {
  readonly #networks = new RateLimiter(300, 3000);
  readonly #secrets = new RateLimiter(20, 200);
  readonly #namings = new RateLimiter(0.2, 300);

  /** Counts the request and gives 0, or gives the milliseconds to wait. */
  admit(caller: Caller, naming: boolean, now = performance.now()): number {
    const { network, secret } = caller;
    const wait = Math.max(
      this.#networks.wait(network, now),
      secret ? this.#secrets.wait(secret, now) : 0,
      naming ? this.#namings.wait(network, now) : 0,
    );
    if (wait > 0) return wait;
    if (naming) this.#namings.spend(network, 1, now);
    this.charge(caller, BYTES_A_REQUEST, now);
    return 0;
  }

  charge({ network, secret }: Caller, bytes: number, now = performance.now()): void {
    this.#networks.spend(network, bytes / BYTES_A_REQUEST, now);
    if (secret) this.#secrets.spend(secret, bytes / BYTES_A_REQUEST, now);
  }
}
