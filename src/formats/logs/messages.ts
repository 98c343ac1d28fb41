import { asText, isObject, type Json, type JsonObject } from '../../core/json.ts';
import { aiSdk } from './dialects/ai-sdk.ts';
import { anthropic } from './dialects/anthropic.ts';
import { bedrock } from './dialects/bedrock.ts';
import { chat, readChat } from './dialects/chat.ts';
import { gemini } from './dialects/gemini.ts';
import { genAi } from './dialects/gen-ai.ts';
import { langChain } from './dialects/langchain.ts';
import { pydanticAi } from './dialects/pydantic-ai.ts';
import { responses } from './dialects/responses.ts';
import { shareGpt } from './dialects/sharegpt.ts';
import { each, notUnderstood, text, typeOf, type Dialect, type Part, type Reader } from './parts.ts';

/** Each message and each block goes to the first that knows it, since libraries nest one another's. */
const DIALECTS: readonly Dialect[] = [
  chat,
  responses,
  langChain,
  pydanticAi,
  shareGpt,
  anthropic,
  bedrock,
  gemini,
  genAi,
  aiSdk,
];

/** The types of block that are neither said nor called. Any other that no dialect knows may be a call. */
const SILENT =
  /^(redacted[_-])?(reasoning|thinking|thought)|^((in|out)put_)?(image|audio|video|file)(_url|_file)?$|^(source|data)(-|$)|^(document|blob|uri|media|citation|compaction|summary_text|search_result|container_upload|cache_point|text-plain)$/;

function readBlock(block: JsonObject): Part[] {
  if (SILENT.test(typeOf(block))) return [];
  for (const dialect of DIALECTS) {
    const parts = dialect.block?.(block);
    if (parts) return parts;
  }
  throw notUnderstood(nameOf(block));
}

const nameOf = (value: JsonObject): string => typeOf(value) || Object.keys(value).slice(0, 4).join(', ');

const asBlock = (value: Json): Json => (typeof value === 'string' ? { type: 'text', text: value } : value);

const reader: Reader = {
  content(holder, key) {
    const content = holder[key] ?? [];
    if (typeof content !== 'object') return [text(content)];
    return each({ [key]: [content].flat().map(asBlock) }, key, readBlock);
  },
  chat: (message) => readChat(message, reader),
};

const dialectOf = (value: JsonObject): Dialect | undefined => DIALECTS.find(({ isMessage }) => isMessage?.(value));

export const isLogMessage = (value: Json | undefined): boolean => isObject(value) && dialectOf(value) !== undefined;

export function readMessage(message: JsonObject): Part[] {
  const dialect = dialectOf(message);
  if (!dialect) throw notUnderstood(nameOf(message));
  return dialect.message!(message, reader);
}

/** The list of messages under a key, in any dialects. Text stands for one message of the customer's. */
export function readMessages(holder: JsonObject, key: string): Part[] {
  const list = holder[key];
  return typeof list === 'string' && key !== 'messages'
    ? [{ kind: 'customer', text: asText(list) }]
    : each(holder, key, readMessage);
}
