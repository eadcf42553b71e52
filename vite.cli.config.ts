import { defineConfig } from 'vite';

// Node takes about half a millisecond to load each module, which the game's first frame cannot spare.
export default defineConfig({
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: {
      input: {
        main: 'src/cli/main.ts',
        'bench-worker': 'src/cli/bench-worker.ts',
        'coach-worker': 'src/cli/coach-worker.ts',
      },
      output: { chunkFileNames: '[name].js' },
    },
  },
});
