import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { generateText, Output } from 'ai';
import { z } from 'zod';

const provider = createOpenAICompatible({
  name: 'shop',
  baseURL: process.env.OPENAI_BASE_URL,
  supportsStructuredOutputs: true,
});
const output = Output.object({ schema: z.object({ status: z.string() }) });

export default async ({ message }) =>
  (await generateText({ model: provider('support'), prompt: message, output })).output.status;
