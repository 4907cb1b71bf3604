import { Agent, setOpenAIAPI, tool } from '@openai/agents';
import { z } from 'zod';
import { issueRefund, lookupOrder } from './shop.mjs';

setOpenAIAPI('chat_completions');
const parameters = z.object({ orderId: z.string() });

export const agent = new Agent({
  name: 'Support',
  model: 'support',
  tools: [
    tool({
      name: 'lookup_order',
      description: 'Finds an order.',
      parameters,
      execute: lookupOrder,
    }),
    tool({
      name: 'issue_refund',
      description: 'Refunds an order.',
      parameters,
      execute: issueRefund,
    }),
  ],
});
