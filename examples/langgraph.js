import { tool } from '@langchain/core/tools';
import { MemorySaver } from '@langchain/langgraph';
import { createReactAgent } from '@langchain/langgraph/prebuilt';
import { ChatOpenAI } from '@langchain/openai';

const checkpointer = new MemorySaver();

/** An agent on LangGraph, as a product would have it. */
export async function answer(prompt, tools, threadId, content) {
  const llm = new ChatOpenAI({ model: process.env.MODEL ?? 'gpt-4o-mini' });
  const graph = createReactAgent({ llm, tools, prompt, checkpointer });
  const state = await graph.invoke(
    { messages: [{ role: 'user', content }] },
    { configurable: { thread_id: threadId } },
  );
  return state.messages.at(-1).text;
}

// The glue: it hands the agent the run's tools in place of its own.
export function agent({ runId, message, prompt, tools, call }) {
  const asTool = (t) => tool(async (args) => JSON.stringify(await call(t.name, args)), { ...t, schema: t.parameters });
  return answer(prompt, tools.map(asTool), runId, message);
}
