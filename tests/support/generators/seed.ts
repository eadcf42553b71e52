/** Seeds fast-check, so that every property test sees the same cases on every run. Set SEED to try other cases. */
import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
