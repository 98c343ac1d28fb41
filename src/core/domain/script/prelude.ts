/**
 * The JavaScript that runs inside the sandbox before any script. It is given the one way out, which takes and gives
 * JSON text, and returns the function that calls a script.
 */
export const PRELUDE = `(host) => {
  const { parse, stringify } = JSON;
  const ask = (...request) => parse(host(stringify(request)))[0];
  globalThis.ToolRefusal = class ToolRefusal extends Error {
    constructor(code, message) {
      super();
      Object.assign(this, { code, message });
    }
  };
  Math.random = () => ask('random');
  const context = {
    sql: {
      rows: (statement, params, limit) => ask('rows', statement, params, limit),
      run: (statement, params) => void ask('run', statement, params),
    },
    state: {
      row: (table, key) => ask('stateRow', table, key),
      rows: (table) => ask('stateRows', table),
    },
    refuse: (code, message) => ask('refuse', code, message),
  };
  return (script, args, now) => {
    try {
      context.now = now;
      const result = script(parse(args), context);
      if (result instanceof Promise) throw new TypeError('a script cannot wait, so it must not return a promise');
      return typeof result === 'string' ? stringify(result) : stringify(stringify(result) ?? '{"ok":true}');
    } catch (error) {
      if (error instanceof ToolRefusal) context.refuse(error.code, error.message);
      throw error;
    }
  };
}`;
