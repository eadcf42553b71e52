/** Loaded by `node --import`, this makes the built server take TEST_DEAL_SEED where it would draw a random seed. */
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

crypto.randomUUID = () => process.env.TEST_DEAL_SEED;
syncBuiltinESMExports();
