import { defineConfig } from 'vite';

/**
 * Each part is a file of its own, with all that it imports and that no earlier part has. So a user's bundler can leave out
 * whole parts, whose tables it could not otherwise tell to be unused.
 */
const PARTS = {
  analysis: /solver[\\/]solver\.ts/,
  engine: /engine[\\/]|solver[\\/](cut-edges|fragment)\.ts/,
  guessing: /solver[\\/](bot|guessing[\\/]best-move)\.ts/,
  proofs: /coach[\\/]proof[\\/]explain\.ts/,
  game: /library[\\/]game\.ts/,
  hints: /library[\\/]hint\.ts/,
  files: /library[\\/]files\.ts/,
};

const groups = Object.entries(PARTS).map(([name, test]) => ({ name, test }));

/** The library is bundled, because Node takes longer to load two hundred modules than to run them. Its dependencies stay outside. */
export default defineConfig({
  ssr: { noExternal: ['image-dimensions'] },
  build: {
    ssr: true,
    license: { fileName: 'licences.txt' },
    target: 'es2023',
    outDir: 'dist',
    emptyOutDir: false,
    rolldownOptions: {
      input: { index: 'src/index.ts', screenshot: 'src/library/screenshot.ts' },
      output: { chunkFileNames: 'parts/[name].js', codeSplitting: { groups } },
    },
  },
});
