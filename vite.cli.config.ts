/** Bundles the `demine` command into dist/cli, and with `--mode workers`, its worker threads. */
import { defineConfig } from 'vite';

/** Node takes about half a millisecond to load each module, so all that the first frame needs is one file. */
const COMMAND = {
  input: { main: 'src/cli/main.ts' },
  output: {
    chunkFileNames: '[name].js',
    // Doc comments are a fifth of the bundle, and Node would have to read them at every start.
    comments: { jsdoc: false },
    // Without this group, the code shared with lazy chunks would be cut into many files. It cannot stay in
    // `main`, as a lazy chunk cannot import a module that is still awaiting it.
    codeSplitting: {
      groups: [{ name: 'first', test: /^(?!.*cli[\\/]main\.ts)/, tags: ['$initial' as const] }],
    },
  },
};

/** The workers are built separately, or the group above would take in their code too. */
const WORKERS = {
  input: {
    'bench-worker': 'src/cli/commands/bench/bots/worker.ts',
    'coach-worker': 'src/cli/platform/coach-worker.ts',
  },
  output: { chunkFileNames: 'workers.js' },
};

export default defineConfig(({ mode }) => ({
  // The packages that the first frame and the file readers need are bundled, as finding and loading each one is slow.
  ssr: {
    noExternal: [
      '@exodus/bytes',
      '@noble/hashes',
      '@preact/signals-core',
      'comlink',
      'commander',
      'env-paths',
      'fflate',
      'image-dimensions',
      'jpeg-js',
      'papaparse',
      'pngjs',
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
