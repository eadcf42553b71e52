import type { HallClient } from '../../protocol/client.js';

/** The part of `HallAccount` that games and contests need. */
export interface Account {
  readonly client: HallClient;
  readonly name: string | null;
  readonly secret: string | undefined;
}
