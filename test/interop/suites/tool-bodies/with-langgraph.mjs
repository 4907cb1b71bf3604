import { ToolMessage } from '@langchain/core/messages';
import { tool } from '@langchain/core/tools';
import { Command, interrupt, MemorySaver } from '@langchain/langgraph';
import { createReactAgent } from '@langchain/langgraph/prebuilt';
import { ChatOpenAI } from '@langchain/openai';
import { z } from 'zod';

const schema = z.object({ order: z.string().toUpperCase() });
const make = (name, run, more) => tool(run, { name, description: 'A tool.', schema, ...more });
const refund = make('refund', () => 'real');
const tools = [
  refund,
  make('close', (args) => refund.func(args)),
  make('confirm', () => interrupt('Sure?')),
  make('artifact', () => ['done', { rows: [1, 2] }], { responseFormat: 'content_and_artifact' }),
  make('command', (_, { toolCall }) => {
    const messages = [new ToolMessage({ content: 'done', tool_call_id: toolCall.id })];
    return new Command({ update: { messages } });
  }),
];
const graph = createReactAgent({
  llm: new ChatOpenAI({ model: 'support' }),
  tools,
  checkpointer: new MemorySaver(),
});

export default async function ({ message, sessionId }) {
  const config = { configurable: { thread_id: sessionId } };
  let state = await graph.invoke({ messages: [{ role: 'user', content: message }] }, config);
  if (state.__interrupt__) state = await graph.invoke(new Command({ resume: 'done' }), config);
  return state.messages.at(-1).content;
}
