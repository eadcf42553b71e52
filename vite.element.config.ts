import { defineConfig } from 'vite';

/** `<demine-board>` is built beside the web game, as `element.js`, with its chunks in `element/`. */
export default defineConfig({
  publicDir: false,
  worker: { format: 'iife' },
  build: {
    lib: { entry: 'src/element/index.ts', formats: ['es'] },
    outDir: 'dist/web',
    emptyOutDir: false,
    license: { fileName: 'element/licences.txt' },
    rolldownOptions: {
      // The chunks take what they share from `element.js`, so that it is the only file that a board needs.
      preserveEntrySignatures: 'allow-extension',
      // A module whose exports go unused is left out, with the tables and schemas that it builds on loading.
      treeshake: { moduleSideEffects: false },
      // A page loads this library as it is, so it is minified in full.
      output: { entryFileNames: 'element.js', chunkFileNames: 'element/[name]-[hash].js', minify: true },
    },
  },
});
