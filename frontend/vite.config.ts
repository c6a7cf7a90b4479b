import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { VitePWA } from 'vite-plugin-pwa';
import { codeSplitting, preloads } from './chunks.config.ts';
import { trimmedFonts } from './fonts.config.ts';
import { languages } from './languages.config.ts';
import serverPaths from './server-paths.json' with { type: 'json' };
import { serviceWorker } from './service-worker.config.ts';

const fileAt = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const api = `http://127.0.0.1:${process.env['SPRIGBOOK_API_PORT'] ?? 4000}`;

export default defineConfig({
  logLevel: process.argv.includes('build') ? 'warn' : 'info',
  plugins: [
    react(),
    languages,
    preloads,
    trimmedFonts,
    VitePWA(serviceWorker),
    compression({ algorithms: ['gzip', 'brotliCompress'], threshold: 1024 }),
  ],
  resolve: {
    alias: {
      '@contract': fileAt('../backend/src/contract'),
    },
  },
  server: { proxy: Object.fromEntries(serverPaths.map((path) => [path, api])) },
  // A font inlined as a data: address would break the Content-Security-Policy.
  build: {
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.md' },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      output: { codeSplitting },
      // Noise to someone who is only starting the server: React directives in GraphiQL's dependencies, and timings.
      onLog: (level, log, report) =>
        ['MODULE_LEVEL_DIRECTIVE', 'PLUGIN_TIMINGS'].includes(log.code ?? '') ? undefined : report(level, log),
    },
  },
});
