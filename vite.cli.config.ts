import { defineConfig } from 'vite';

/** Node takes about half a millisecond to load each module, which the game's first frame cannot spare. */
const COMMAND = {
  input: { main: 'src/cli/main.ts' },
  output: {
    chunkFileNames: '[name].js',
    // What it shares with the parts that load later would otherwise be cut into many files. They cannot
    // import it from `main`, which is still awaiting them.
    codeSplitting: {
      groups: [{ name: 'first', test: /^(?!.*cli[\\/]main\.ts)/, tags: ['$initial' as const] }],
    },
  },
};

/** Built apart, so that their code does not count as needed at the start. */
const WORKERS = {
  input: {
    'bench-worker': 'src/cli/commands/bench/worker.ts',
    'coach-worker': 'src/cli/platform/coach-worker.ts',
  },
  output: { chunkFileNames: 'workers.js' },
};

export default defineConfig(({ mode }) => ({
  // Those that the first frame and the file readers need. Finding and loading each costs more than its code does.
  ssr: {
    noExternal: [
      '@exodus/bytes',
      '@noble/hashes',
      '@preact/signals-core',
      'comlink',
      'commander',
      'env-paths',
      'fflate',
      'pure-rand',
      'valibot',
    ],
  },
  build: {
    ssr: true,
    license: mode !== 'workers' && { fileName: 'licences.txt' },
    target: 'node20',
    outDir: 'dist/cli',
    emptyOutDir: mode !== 'workers',
    rolldownOptions: mode === 'workers' ? WORKERS : COMMAND,
  },
}));
