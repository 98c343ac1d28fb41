import type { QuickJSHandle } from 'quickjs-emscripten-core';
import { withUtcClock } from '../../database/determinism.ts';
import { isObject, type Json, type JsonObject } from '../../json.ts';
import { LIMITS } from '../../limits.ts';
import { RehearsalError } from '../../problem.ts';
import { ScriptStopped } from '../domain.ts';
import { startMachine } from './machine.ts';
import { PRELUDE } from './prelude.ts';

/** QuickJS asks whether to go on once in so many jumps and calls. */
const STEPS_PER_POLL = 10_000;
const STEPS_PER_REQUEST = 500;
/** Small enough that QuickJS's stack ends before a browser worker's does. */
const STACK_BYTES = 48 * 1024;
const FILE = 'script';

/** Answers what a script asks of the world. If it throws, the call ends so, whatever the script catches. */
export type Answer = (request: Json[]) => Json | undefined;

export interface Sandbox {
  /** Throws unless the text is a function that does not wait. */
  check(script: string, now: string): void;
  /** What the agent is told. */
  call(script: string, now: string, args: JsonObject, answer: Answer): string;
}

function scriptError(thrown: unknown): RehearsalError {
  const { name, message, stack } = isObject(thrown) ? thrown : ({} as JsonObject);
  if (name === 'InternalError' && message === 'stack overflow') return new ScriptStopped({ code: 'script_memory' });
  const line = new RegExp(`\\b${FILE}:(\\d+)`).exec(String(stack))?.[1];
  const detail = typeof message === 'string' ? `${name ?? 'Error'}: ${message}` : String(JSON.stringify(thrown));
  return new RehearsalError({
    code: 'script_error',
    detail: detail.slice(0, LIMITS.noteLength),
    ...(line && { line: Number(line) }),
  });
}

const noWorldYet: Answer = () => {
  throw new RehearsalError({ code: 'not_a_script' });
};

export async function createSandbox(): Promise<Sandbox> {
  let current: { answer: Answer; steps: number; deadline: number; failure?: unknown };
  const stop = (code: 'script_steps' | 'script_memory' | 'call_timeout'): void => {
    current.failure ??= new ScriptStopped({ code });
  };
  const hasFailedAfter = (steps: number): boolean => {
    if ((current.steps += steps) > LIMITS.scriptSteps) stop('script_steps');
    if (performance.now() > current.deadline) stop('call_timeout');
    return current.failure !== undefined;
  };

  const { context, freeze } = await startMachine(() => stop('script_memory'));
  const host = context.newFunction('host', (request) => {
    try {
      if (!hasFailedAfter(STEPS_PER_REQUEST)) {
        const value = current.answer(JSON.parse(context.getString(request)));
        const text = JSON.stringify(value === undefined ? [] : [value]);
        if (text.length < LIMITS.scriptBytes / 8) return context.newString(text);
        stop('script_memory');
      }
    } catch (error) {
      // The caller's own stack can end here, under a deep script.
      if (error instanceof RangeError) stop('script_memory');
      current.failure ??= error;
    }
    return { error: context.newError('The call has ended.') };
  });
  const prelude = context.evalCode(PRELUDE, 'prelude', { type: 'global', strict: true }).unwrap();
  const invoke = context.callFunction(prelude, context.undefined, host).unwrap();
  context.runtime.setMaxStackSize(STACK_BYTES);
  context.runtime.setInterruptHandler(() => hasFailedAfter(STEPS_PER_POLL));
  const afresh = freeze();

  const valueOf = (result: ReturnType<typeof context.evalCode>): QuickJSHandle => {
    if (result.error) throw current.failure ?? scriptError(context.dump(result.error));
    return result.value;
  };
  // No handle is disposed of: the next call starts from the frozen memory.
  const withScript = <Result>(
    script: string,
    now: string,
    answer: Answer,
    use: (tool: QuickJSHandle) => Result,
  ): Result => {
    // The deadline is for an engine with no thread to end. Any other is stopped sooner, from outside.
    current = { answer, steps: 0, deadline: performance.now() + LIMITS.seedMs };
    const expression = `(${script.trimEnd().replace(/;$/, '')}\n)`;
    try {
      const result = withUtcClock(Date.parse(now), () =>
        afresh(() => use(valueOf(context.evalCode(expression, FILE, { type: 'global', strict: true })))),
      );
      if (current.failure === undefined) return result;
    } catch (error) {
      // Anything else is WebAssembly itself giving way, for want of stack.
      current.failure ??= error instanceof RehearsalError ? error : new ScriptStopped({ code: 'script_memory' });
    }
    throw current.failure;
  };

  return {
    check: (script, now) =>
      withScript(script, now, noWorldYet, (tool) => {
        const isFunction = context.typeof(tool) === 'function';
        const kind = isFunction && context.getString(context.getProp(context.getProp(tool, 'constructor'), 'name'));
        if (kind !== 'Function') throw new RehearsalError({ code: 'not_a_script' });
      }),
    call: (script, now, args, answer) =>
      withScript(script, now, answer, (tool) => {
        const given = [JSON.stringify(args), now].map((text) => context.newString(text));
        // As JSON, a NUL or half a character crosses unchanged.
        const text = context.getString(valueOf(context.callFunction(invoke, context.undefined, tool, ...given)));
        if (text.length <= LIMITS.scriptResult) return String(JSON.parse(text));
        const detail = `RangeError: the result is longer than ${LIMITS.scriptResult} characters`;
        throw new RehearsalError({ code: 'script_error', detail });
      }),
  };
}
