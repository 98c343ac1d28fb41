import { asText, type JsonObject } from '../../../core/json.ts';
import { call, each, from, notUnderstood, STEP, text, type Dialect, type Part } from '../parts.ts';

const SILENT = ['system-prompt', 'thinking', 'file', 'compaction', 'instruction'];

function readPart(part: JsonObject): Part[] {
  const { content, tool_name: tool, tool_call_id: id, outcome = 'success' } = part;
  const kind = asText(part.part_kind).replace(/^builtin-/, '');
  const texts = [content].flat().filter((piece) => typeof piece === 'string');
  if (kind === 'user-prompt') return from('customer', texts.length > 0 ? [text(texts.join('\n'))] : []);
  if (kind === 'text') return [text(content)];
  if (kind === 'tool-call') return [call(tool, part.args, id)];
  if (kind === 'tool-return') return [{ kind: 'result', id, tool, value: content, failed: outcome !== 'success' }];
  // With no tool, it asks the model to write its reply again. The customer never sees it.
  if (kind === 'retry-prompt') return tool ? [{ kind: 'result', id, tool, value: content, failed: true }] : [];
  if (SILENT.includes(kind)) return [];
  throw notUnderstood(kind);
}

/** Pydantic AI's message history. */
export const pydanticAi: Dialect = {
  isMessage: ({ kind, parts }) => (kind === 'request' || kind === 'response') && Array.isArray(parts),
  message: (message) => [...(message.kind === 'response' ? [STEP] : []), ...each(message, 'parts', readPart)],
};
