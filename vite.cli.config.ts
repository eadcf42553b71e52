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
      output: {
        chunkFileNames: '[name].js',
        // What the first frame shares with the parts that load later would otherwise be cut into many files.
        codeSplitting: {
          groups: [
            { name: 'solver', test: /src[\\/](engine|solver|coach[\\/]page)/ },
            { name: 'game', test: /src[\\/](play|i18n|terminal|formats|replay)/, tags: ['$initial'] },
          ],
        },
      },
    },
  },
});
