import { isObject } from '../../../core/json.ts';
import { call, each, objectAt, text, type Dialect } from '../parts.ts';

const SILENT = ['reasoningContent', 'image', 'document', 'video', 'audio', 'cachePoint'];

/** Bedrock Converse's blocks, which have one key and no type. Its `text` is read as Gemini's. */
export const bedrock: Dialect = {
  block(block) {
    const { toolUse, toolResult, citationsContent, guardContent } = block;
    if (isObject(toolUse)) return [call(toolUse.name, toolUse.input, toolUse.toolUseId)];
    if (isObject(toolResult)) {
      const { toolUseId: id, content: value, status } = toolResult;
      return [{ kind: 'result', id, value, failed: status === 'error' }];
    }
    if (isObject(citationsContent)) return each(citationsContent, 'content', (cited) => [text(cited.text)]);
    if (isObject(guardContent)) return [text(objectAt(guardContent.text).text)];
    const keys = Object.keys(block);
    return keys.length === 1 && SILENT.includes(keys[0]!) ? [] : undefined;
  },
};
