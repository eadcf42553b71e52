import { defineConfig } from 'vite';

/** The library is one module, because Node takes longer to load sixty than to run them. Its dependencies stay outside. */
export default defineConfig({
  build: { ssr: 'src/index.ts', target: 'es2023', outDir: 'dist', emptyOutDir: false },
});
