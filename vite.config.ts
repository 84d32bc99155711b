import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

/** The server sends a file's `.gz` twin when there is one. Gzip, since browsers take Brotli only over HTTPS. */
const precompress: Plugin = {
  name: 'precompress',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((name) => /\.(js|css|json)$/.test(name))) {
      writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name)), { level: 9 }));
    }
  },
};

export default defineConfig({
  root: 'src/web',
  plugins: [react(), precompress],
  build: {
    // The first of each with `popover`. index.html names them to anything older.
    target: ['chrome114', 'edge114', 'firefox125', 'safari17', 'ios17'],
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content policy allows no data: fonts, so nothing is inlined.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
  server: { proxy: { '/api': { target: 'http://127.0.0.1:4680', ws: true } } },
});
