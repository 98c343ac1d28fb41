import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import type { BuildEnvironmentOptions } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type Plugin, type ViteUserConfig } from 'vitest/config';
import { firstChunks, firstLoad, firstScenario } from './scripts/first-load.ts';
import { licenses } from './scripts/licenses.ts';
import { builtInsOnDemand, emptyButPage, wasmBeside, withoutAjv } from './scripts/published.ts';
import { entryNeverImported, workerChunks } from './scripts/workers.ts';

// Every file is cached, the editor's too. The worker never skips its wait: see src/app/screens/offline.ts.
const offline = VitePWA({
  injectRegister: false,
  manifest: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,wasm,ttf,svg,webmanifest}'],
    maximumFileSizeToCacheInBytes: 10_000_000,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    navigateFallback: null,
    ignoreURLParametersMatching: [/.*/],
  },
});

/** `rehearsal` serves these to browsers that take them, which matters on a classroom's Wi-Fi. */
const gzipped: Plugin = {
  name: 'gzipped',
  writeBundle({ dir }, bundle) {
    for (const file of Object.keys(bundle).filter((name) => /\.(js|css|wasm)$/.test(name))) {
      writeFileSync(join(dir!, `${file}.gz`), gzipSync(readFileSync(join(dir!, file))));
    }
  },
};

/** It finds its WebAssembly beside its own file, so the development server must load it from there. */
const QUICKJS = '@jitl/quickjs-wasmfile-release-sync';

/** The service worker is built apart, from these. */
const pageLicenses = licenses(['workbox-core', 'workbox-precaching', 'workbox-routing', 'workbox-strategies']);

const page: ViteUserConfig = {
  base: './',
  plugins: [react(), firstScenario, firstLoad, offline, gzipped, pageLicenses.note, pageLicenses.write],
  worker: { format: 'es', plugins: () => [pageLicenses.note, entryNeverImported], rolldownOptions: workerChunks },
  optimizeDeps: { exclude: [QUICKJS] },
  build: {
    outDir: 'dist/web',
    target: ['safari16.4', 'ios16.4', 'chrome111', 'firefox121'],
    chunkSizeWarningLimit: 5000,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: firstChunks } } },
  },
  test: { include: ['src/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
};

const WORKER = 'src/library/worker.ts';

const forNode = (outDir: string, input: Record<string, string>, chunk = 'chunk'): BuildEnvironmentOptions => ({
  ssr: true,
  target: 'node20',
  outDir,
  emptyOutDir: false,
  rolldownOptions: { input, output: { entryFileNames: '[name].js', chunkFileNames: `[name].${chunk}.js` } },
});

/** Each is built apart. Sharing would cut them into a hundred files, which Node is slow to load. */
const ENTRIES = { index: 'src/index.ts', cli: 'src/cli/main.ts', worker: WORKER };

/** Only what is used of each package is bundled: their other files would double the install, and slow every command's start. */
const published: ViteUserConfig = {
  publicDir: false,
  plugins: [withoutAjv, builtInsOnDemand, wasmBeside, Object.values(licenses())],
  environments: Object.fromEntries(
    Object.entries(ENTRIES).map(([name, file]) => [
      name,
      // The library stays readable, since it shows in a program's stack traces.
      { consumer: 'server', build: { ...forNode('dist', { [name]: file }, name), minify: name !== 'index' } },
    ]),
  ),
  builder: {
    sharedConfigBuild: true,
    async buildApp(builder) {
      emptyButPage('dist');
      for (const name of Object.keys(ENTRIES)) await builder.build(builder.environments[name]!);
    },
  },
  resolve: {
    noExternal: true,
    alias: {
      // Its main file is a UMD module, whose imports cannot be followed.
      'jsonc-parser': 'jsonc-parser/lib/esm/main.js',
      'hash-wasm': 'hash-wasm/dist/index.esm.js',
      // Its build for Node imports threads, which are not used.
      fflate: 'fflate/browser',
    },
  },
  build: { reportCompressedSize: false, rolldownOptions: { output: { polyfillRequire: false } } },
};

export default defineConfig(({ mode }) => {
  if (mode === 'node') return published;
  if (mode === 'bench')
    return { publicDir: false, build: forNode('.bench', { main: 'bench/main.ts', worker: WORKER }) };
  return page;
});
