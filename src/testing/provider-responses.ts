// The test provider's Responses API. A request is read as a chat body, and a chat reply is sent as events, so that one
// test can run on both APIs.
import type { ChatBody, ChatMessage } from './provider-failures.ts';

export function asChatBody({ input, tools, text, reasoning, ...rest }): ChatBody {
  const messages: ChatMessage[] = [];
  for (const item of input) {
    if (item.type === 'function_call') {
      if (messages.at(-1)?.role !== 'assistant') messages.push({ role: 'assistant', content: null });
      (messages.at(-1).tool_calls ??= []).push({
        id: item.call_id,
        function: { name: item.name, arguments: item.arguments },
      });
    } else if (item.type === 'function_call_output') {
      messages.push({ role: 'tool', tool_call_id: item.call_id, content: item.output });
    } else if (item.role) {
      messages.push({ role: item.role, content: item.content[0]?.text ?? item.content });
    }
  }
  return {
    ...rest,
    messages,
    stream_options: { include_usage: true },
    ...(tools && { tools: tools.map(({ type, ...tool }) => ({ type, function: tool })) }),
    ...(text && { response_format: text.format }),
    ...(reasoning && { reasoning_effort: reasoning.effort }),
  };
}

const ENDINGS = {
  length: { status: 'incomplete', incomplete_details: { reason: 'max_output_tokens' } },
  content_filter: { status: 'incomplete', incomplete_details: { reason: 'content_filter' } },
  error: { status: 'failed' },
};

/** Gives a function that turns each chunk of one reply into its events. The last go out with the usage. */
export function eventWriter(): (chunk: unknown) => unknown[] {
  const calls = [];
  let [said, thought, finish] = ['', '', ''];
  return (chunk) => {
    if (typeof chunk === 'string') return [chunk];
    const [{ error, choices: [choice] = [], usage }] = [chunk].flat();
    if (error) return [{ type: 'error', ...error }];
    const { content, reasoning, tool_calls: parts = [] } = choice?.delta ?? {};
    finish ||= choice?.finish_reason;
    said += content ?? '';
    thought += reasoning ?? '';
    for (const { id, function: part } of parts) {
      if (id) calls.push({ type: 'function_call', id: `fc_${id}`, call_id: id, name: part.name, arguments: '' });
      calls.at(-1).arguments += part.arguments;
    }
    if (content) return [{ type: 'response.output_text.delta', delta: content }];
    if (reasoning) return [{ type: 'response.reasoning_summary_text.delta', delta: reasoning }];
    if (!usage)
      return parts.map((part) => ({ type: 'response.function_call_arguments.delta', delta: part.function.arguments }));

    const output = [
      thought && {
        type: 'reasoning',
        id: 'rs_1',
        encrypted_content: 'sealed',
        summary: [{ type: 'summary_text', text: thought }],
      },
      said && {
        type: 'message',
        id: 'msg_1',
        role: 'assistant',
        phase: 'commentary',
        content: [{ type: 'output_text', text: said }],
      },
      ...calls,
    ].filter(Boolean);
    const counts = { input_tokens: usage.prompt_tokens, output_tokens: usage.completion_tokens };
    const response = { status: 'completed', ...ENDINGS[finish], output, usage: counts };
    return [
      ...output.map((item) => ({ type: 'response.output_item.done', item })),
      { type: `response.${response.status}`, response },
    ];
  };
}
