import { Agent, Runner, setOpenAIAPI, tool } from '@openai/agents';

// Chat Completions, so that any compatible endpoint serves. Tracing would send each conversation to OpenAI.
setOpenAIAPI('chat_completions');
const runner = new Runner({ tracingDisabled: true });

/** An agent on the OpenAI Agents SDK, as a product would have it. */
export async function answer(instructions, tools, history, content) {
  const support = new Agent({ name: 'Support', model: process.env.MODEL ?? 'gpt-4o-mini', instructions, tools });
  const result = await runner.run(support, [...history, { role: 'user', content }]);
  history.splice(0, history.length, ...result.history);
  return result.finalOutput;
}

// The glue: it hands the agent the run's tools in place of its own.
export function agent({ message, memory, prompt, tools, call }) {
  const asTool = (t) => tool({ ...t, strict: false, execute: (args) => call(t.name, args) });
  return answer(prompt, tools.map(asTool), memory, message);
}
