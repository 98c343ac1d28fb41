import { openai } from '@ai-sdk/openai';
import { generateText, jsonSchema, stepCountIs } from 'ai';

/** An agent on the AI SDK, as a product would have it. */
export async function answer(system, tools, messages, content) {
  messages.push({ role: 'user', content });
  const model = openai.chat(process.env.MODEL ?? 'gpt-4o-mini');
  const { text, response } = await generateText({ model, system, tools, messages, stopWhen: stepCountIs(15) });
  messages.push(...response.messages);
  return text;
}

// The glue: it hands the agent the run's tools in place of its own.
export function agent({ message, memory, prompt, tools, call }) {
  const asTool = (t) => ({ ...t, inputSchema: jsonSchema(t.parameters), execute: (args) => call(t.name, args) });
  return answer(prompt, Object.fromEntries(tools.map((t) => [t.name, asTool(t)])), memory, message);
}
