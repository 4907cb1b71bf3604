import { tool } from '@langchain/core/tools';
import { Command, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { ToolNode } from '@langchain/langgraph/prebuilt';
import { ChatOpenAI } from '@langchain/openai';
import { z } from 'zod';

const model = new ChatOpenAI({ model: 'support' });
const typed = model.withStructuredOutput(z.object({ status: z.string() }), { method: 'functionCalling' });
const handoff = tool(
  (_, { toolCall }) =>
    new Command({
      goto: 'billing',
      update: { messages: [{ role: 'tool', content: 'Transferred.', tool_call_id: toolCall.id }] },
    }),
  { name: 'transfer_to_billing', schema: z.object({}) },
);

const graph = new StateGraph(MessagesAnnotation)
  .addNode('triage', async ({ messages }) => ({
    messages: [await model.bindTools([handoff]).invoke(messages)],
  }))
  .addNode('tools', new ToolNode([handoff]), { ends: ['billing'] })
  .addNode('billing', async ({ messages }) => ({
    messages: [{ role: 'assistant', content: (await typed.invoke(messages)).status }],
  }))
  .addEdge(START, 'triage')
  .addEdge('triage', 'tools')
  .compile();

export default async ({ transcript }) => (await graph.invoke({ messages: transcript })).messages.at(-1).text;
