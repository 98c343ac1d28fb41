import { call, typeOf, type Dialect } from '../parts.ts';

/** Anthropic's content blocks, those of tools that it runs itself included. */
export const anthropic: Dialect = {
  block(block) {
    const type = typeOf(block);
    if (/^((server|mcp)_)?tool_use$/.test(type)) return [call(block.name, block.input, block.id)];
    if (/^(\w+_)?tool_result$/.test(type))
      return [{ kind: 'result', id: block.tool_use_id, value: block.content, failed: block.is_error === true }];
    return undefined;
  },
};
