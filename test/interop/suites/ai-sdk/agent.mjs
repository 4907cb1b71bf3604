import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { issueRefund, lookupOrder } from './shop.mjs';

const baseURL = process.env.OPENAI_BASE_URL;
const provider = createOpenAICompatible({ name: 'shop', baseURL, includeUsage: true });
const inputSchema = z.object({ orderId: z.string() });

export const agent = new ToolLoopAgent({
  model: provider('support'),
  tools: {
    lookup_order: tool({ inputSchema, execute: lookupOrder }),
    issue_refund: tool({ inputSchema, execute: issueRefund }),
  },
});
