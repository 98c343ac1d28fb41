import variant from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSContext } from 'quickjs-emscripten-core';
import { LIMITS } from '../../limits.ts';

const WASM_PAGE_BYTES = 65_536;
/** What QuickJS is built to start with. Its data, its stack and a new context all lie inside. */
const STARTING_BYTES = 16 * 1024 * 1024;
/** Room for the variables after QuickJS's data that are still zero. */
const ZEROED_BYTES = 32 * 1024;

interface Emscripten {
  _attempt?(): void;
  cwrap(name: string, result: null, parameters: ['string']): (text: string) => void;
}

/** One QuickJS context, in a memory of its own that cannot grow. */
export interface Machine {
  context: QuickJSContext;
  /** Remembers the memory as it is. The function returned puts it back so, and then does some work. */
  freeze(): <Result>(work: () => Result) => Result;
}

/** The parts of a memory that are in use: all up to its last word, but for the longest gap, which is unused stack. */
function usedRanges(buffer: ArrayBuffer): [start: number, end: number][] {
  const words = new Int32Array(buffer, 0, STARTING_BYTES / 4);
  let [end, gapStart, gapEnd] = [0, 0, 0];
  for (let index = 0; index < words.length; index++) {
    if (words[index] === 0) continue;
    if (index - end > gapEnd - gapStart) [gapStart, gapEnd] = [end, index];
    end = index + 1;
  }
  return [
    [0, gapStart * 4 + ZEROED_BYTES],
    [gapEnd * 4, end * 4],
  ];
}

/** Copying the memory back is cheaper than making a context, and undoes even a crash. */
export async function startMachine(onMemoryFull: () => void): Promise<Machine> {
  const pages = LIMITS.scriptBytes / WASM_PAGE_BYTES;
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  // QuickJS's own limit miscounts in WebAssembly, and a script can catch the error that it throws.
  memory.grow = () => {
    onMemoryFull();
    throw new RangeError('The memory is full.');
  };
  const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory: memory }));
  const emscripten = (quickJs as unknown as { module: Emscripten }).module;
  // The stack pointer is not in the memory. Emscripten puts it back after a call that is passed a string.
  const attempt = emscripten.cwrap('attempt', null, ['string']);
  const bytes = new Uint8Array(memory.buffer);
  return {
    context: quickJs.newContext(),
    freeze() {
      const parts = usedRanges(memory.buffer).map(([start, end]) => ({ start, content: bytes.slice(start, end) }));
      return <Result>(work: () => Result): Result => {
        for (const { start, content } of parts) bytes.set(content, start);
        let outcome!: { value: Result } | { error: unknown };
        emscripten._attempt = () => {
          try {
            outcome = { value: work() };
          } catch (error) {
            outcome = { error };
          }
        };
        attempt('');
        if ('error' in outcome) throw outcome.error;
        return outcome.value;
      };
    },
  };
}
