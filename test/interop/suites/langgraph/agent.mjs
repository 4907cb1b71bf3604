import { tool } from '@langchain/core/tools';
import { MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { ToolNode, toolsCondition } from '@langchain/langgraph/prebuilt';
import { ChatOpenAI } from '@langchain/openai';
import { z } from 'zod';
import { issueRefund, lookupOrder } from './shop.mjs';

const schema = z.object({ orderId: z.string() });
const tools = [
  tool(lookupOrder, { name: 'lookup_order', schema }),
  tool(issueRefund, { name: 'issue_refund', schema }),
];
const model = new ChatOpenAI({ model: 'support', maxRetries: 2 }).bindTools(tools);

export const graph = new StateGraph(MessagesAnnotation)
  .addNode('model', async ({ messages }) => ({ messages: [await model.invoke(messages)] }))
  .addNode('tools', new ToolNode(tools))
  .addEdge(START, 'model')
  .addConditionalEdges('model', toolsCondition)
  .addEdge('tools', 'model')
  .compile();
