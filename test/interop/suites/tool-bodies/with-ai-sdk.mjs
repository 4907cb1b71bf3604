import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { stepCountIs, streamText, tool } from 'ai';
import { z } from 'zod';

const model = createOpenAICompatible({ name: 'test', baseURL: process.env.OPENAI_BASE_URL })('support');
const inputSchema = z.object({ order: z.string().toUpperCase() });
const tools = {
  refund: tool({ inputSchema, execute: () => 'real' }),
  close: tool({ inputSchema, execute: (args, options) => tools.refund.execute(args, options) }),
};

export default ({ message }) => streamText({ model, tools, prompt: message, stopWhen: stepCountIs(2) }).text;
