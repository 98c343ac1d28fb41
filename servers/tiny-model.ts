// A model of one layer whose weights are set, not trained, so that real servers can be tested with no download. Each
// token of its reply leads to the next, and its one attention head notices whether a tool has answered. It reads a
// byte to a token.
import { toGguf, type Tensor } from './gguf.ts';

const END = '<|im_end|>';
const MARKS = ['<|im_start|>', END];
const RESULT = '<tool_response>';
const CALL = [
  '<tool_call>',
  '\n{"name": "get_order", "arguments":',
  ' {"order_id": "o_99812"}}\n',
  '</tool_call>',
  END,
];
const ANSWER = ['Your order is', ' on its way.', END];

/** What each model writes until a tool has answered. After that it writes `ANSWER`. */
export const OPENINGS = {
  plain: CALL,
  thinking: ['<think>', '\nThe order must be looked up.\n', '</think>', '\n\nOne moment.\n', ...CALL],
  endless: ['Again', ' and again', ', and so on', ' and again'],
};

const JINJA = `{%- if tools or messages[0].role == 'system' %}{{ '<|im_start|>system\\n' }}
{%- if messages[0].role == 'system' %}{{ messages[0].content }}{% endif %}
{%- for tool in tools or [] %}{{ '\\n' }}{{ tool | tojson }}{% endfor %}{{ '<|im_end|>\\n' }}{% endif %}
{%- for message in messages %}
{%- if message.role == 'user' %}{{ '<|im_start|>user\\n' + message.content + '<|im_end|>\\n' }}
{%- elif message.role == 'tool' %}{{ '<|im_start|>user\\n<tool_response>' + message.content + '<|im_end|>\\n' }}
{%- elif message.role == 'assistant' %}{{ '<|im_start|>assistant\\n' }}
{%- if message.reasoning_content %}{{ '<think>\\n' + message.reasoning_content + '\\n</think>\\n\\n' }}{% endif %}
{{- message.content or '' }}
{%- for call in message.tool_calls or [] %}{{ '<tool_call>\\n{"name": "' + call.function.name + '", "arguments": ' }}
{{- call.function.arguments | tojson }}{{ '}\\n</tool_call>' }}{% endfor %}{{ '<|im_end|>\\n' }}
{%- endif %}{% endfor %}
{%- if add_generation_prompt %}{{ '<|im_start|>assistant\\n' }}{% endif %}`;

/** The same conversation, in Ollama's template language. */
export const OLLAMA_TEMPLATE = `<|im_start|>system
{{ .System }}{{ range .Tools }}
{{ .Function }}{{ end }}<|im_end|>
{{ range .Messages }}{{ if eq .Role "user" }}<|im_start|>user
{{ .Content }}<|im_end|>
{{ else if eq .Role "tool" }}<|im_start|>user
<tool_response>{{ .Content }}<|im_end|>
{{ else if eq .Role "assistant" }}<|im_start|>assistant
{{ if .Thinking }}<think>{{ .Thinking }}</think>{{ end }}{{ .Content }}{{ if .ToolCalls }}<tool_call>
{{ range .ToolCalls }}{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}
{{ end }}</tool_call>{{ end }}<|im_end|>
{{ end }}{{ end }}<|im_start|>assistant
`;

const WIDTH = 64;
/** The dimensions that mean: any other token; this token is a result; a result has been seen. The rest are links. */
const [OTHER, IS_RESULT, SAW_RESULT, FIRST_LINK] = [0, 1, 2, 3];
const TOKEN_TYPES = { byte: 1, mark: 3, phrase: 4 };

/** Byte-level vocabularies spell a byte that does not print as a letter from U+0100 on. */
function byteTokens(): string[] {
  let unprintable = 0;
  return Array.from({ length: 256 }, (_, byte) =>
    String.fromCharCode((byte > 32 && byte < 127) || (byte > 160 && byte !== 173) ? byte : 256 + unprintable++),
  );
}

const zeros = (...shape: number[]): Tensor => ({ shape, data: new Float32Array(shape.reduce((a, b) => a * b)) });
const ones = (): Tensor => ({ shape: [WIDTH], data: new Float32Array(WIDTH).fill(1) });

export function tinyModel(opening: string[]): Buffer {
  // A vocabulary needs one merge.
  const bytes = [...byteTokens(), 'zq'];
  const phrases = [...new Set([RESULT, ...opening, ...ANSWER])].filter((phrase) => phrase !== END);
  const tokens = [...bytes, ...MARKS, ...phrases];
  const newline = bytes[10]!;
  const [embedding, output] = [zeros(WIDTH, tokens.length), zeros(WIDTH, tokens.length)];
  const [values, mixed] = [zeros(WIDTH, WIDTH), zeros(WIDTH, WIDTH)];
  const set = ({ data }: Tensor, row: number | string, column: number, weight: number): void => {
    data[(typeof row === 'string' ? tokens.indexOf(row) : row) * WIDTH + column] = weight;
  };

  const links = new Map(
    [[newline, ...opening], ANSWER].flatMap((chain) => chain.slice(1).map((next, index) => [chain[index]!, next])),
  );
  for (const token of tokens) if (!links.has(token)) set(embedding, token, token === RESULT ? IS_RESULT : OTHER, 1);
  set(output, END, OTHER, 5);
  for (const [index, [token, next]] of [...links].entries()) {
    // Once the reply has begun, its own tokens outweigh what attention adds.
    set(embedding, token, FIRST_LINK + index, token === newline ? 1 : 10_000);
    set(output, next, FIRST_LINK + index, 5);
  }
  set(values, IS_RESULT, IS_RESULT, 1);
  set(mixed, SAW_RESULT, IS_RESULT, 4000);
  set(output, ANSWER[0]!, SAW_RESULT, 20);

  const each = (names: string[], make: () => Tensor) => Object.fromEntries(names.map((name) => [name, make()]));
  return toGguf(
    {
      'general.architecture': 'qwen2',
      'general.file_type': 0,
      'qwen2.context_length': 32_768,
      'qwen2.embedding_length': WIDTH,
      'qwen2.feed_forward_length': WIDTH,
      'qwen2.block_count': 1,
      'qwen2.attention.head_count': 1,
      'qwen2.attention.head_count_kv': 1,
      'qwen2.attention.layer_norm_rms_epsilon': { float: 1e-6 },
      'qwen2.rope.freq_base': { float: 1e6 },
      'tokenizer.ggml.model': 'gpt2',
      'tokenizer.ggml.pre': 'qwen2',
      'tokenizer.ggml.tokens': tokens,
      'tokenizer.ggml.token_type': [
        ...bytes.map(() => TOKEN_TYPES.byte),
        ...MARKS.map(() => TOKEN_TYPES.mark),
        ...phrases.map(() => TOKEN_TYPES.phrase),
      ],
      'tokenizer.ggml.merges': ['z q'],
      'tokenizer.ggml.bos_token_id': tokens.indexOf(MARKS[0]!),
      'tokenizer.ggml.eos_token_id': tokens.indexOf(END),
      'tokenizer.ggml.add_bos_token': false,
      'tokenizer.chat_template': JINJA,
    },
    {
      'token_embd.weight': embedding,
      'output.weight': output,
      'blk.0.attn_v.weight': values,
      'blk.0.attn_output.weight': mixed,
      ...each(['output_norm.weight', 'blk.0.attn_norm.weight', 'blk.0.ffn_norm.weight'], ones),
      ...each(
        ['attn_q', 'attn_k', 'ffn_gate', 'ffn_up', 'ffn_down'].map((name) => `blk.0.${name}.weight`),
        () => zeros(WIDTH, WIDTH),
      ),
      ...each(
        ['q', 'k', 'v'].map((name) => `blk.0.attn_${name}.bias`),
        () => zeros(WIDTH),
      ),
    },
  );
}
