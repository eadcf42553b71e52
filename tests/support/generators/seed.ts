import fc from 'fast-check';

// Every property test sees the same cases on every run, unless SEED asks for others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
