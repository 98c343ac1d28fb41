import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';

/** The MCP SDK's server imports Ajv unasked. It has an adapter for the validator that the engine uses anyway. */
export const withoutAjv: Plugin = {
  name: 'without-ajv',
  load: (id) =>
    /modelcontextprotocol.*ajv-provider\.js$/.test(id)
      ? "export { CfWorkerJsonSchemaValidator as AjvJsonSchemaValidator } from './cfworker-provider.js';"
      : undefined,
};

/** Bundled packages ask for Node's modules only as they use them, so that the library also loads where there is no Node. */
export const builtInsOnDemand: Plugin = {
  name: 'built-ins-on-demand',
  transform: {
    filter: { id: /node_modules/, code: /(require|import)\(['"](node:|stream)/ },
    handler: (code) =>
      code.replace(
        /\b(?:require|import)(?=\(['"](?:node:[\w/]+|stream)['"]\))/g,
        'globalThis.process.getBuiltinModule',
      ),
  },
};

const WASM_FILES = ['sql.js/dist/sql-wasm.wasm', '@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm'];

/** SQLite and QuickJS each look for their WebAssembly beside the chunk that holds them. */
export const wasmBeside: Plugin = {
  name: 'wasm-beside',
  transform: {
    filter: { id: /sql-wasm\.js$/ },
    handler: (code) => code.replace('__dirname+"/"', 'import.meta.url.replace(/[^/]*$/, "")'),
  },
  generateBundle() {
    for (const file of WASM_FILES)
      this.emitFile({ type: 'asset', fileName: basename(file), source: readFileSync(join('node_modules', file)) });
  },
};

/** Empties a folder, but for the page, whose own build empties its part. */
export function emptyButPage(folder: string): void {
  for (const name of existsSync(folder) ? readdirSync(folder) : [])
    if (name !== 'web') rmSync(join(folder, name), { recursive: true });
}
