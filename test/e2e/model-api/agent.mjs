// A tool loop on the AI SDK, whose provider, prompt and tools the environment chooses.
import { appendFileSync } from 'node:fs';
import { createAnthropic } from '@ai-sdk/anthropic';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createOpenAI } from '@ai-sdk/openai';
import { generateText, jsonSchema, stepCountIs, streamText } from 'ai';
import { tool } from 'passk/client';

const { env } = process;
globalThis.AI_SDK_LOG_WARNINGS = false;
const MODELS = {
  chat: () => createOpenAI().chat('m'),
  responses: () => createOpenAI().responses('m'),
  anthropic: () => createAnthropic()('m'),
  gemini: () => createGoogleGenerativeAI({ baseURL: `${env.GOOGLE_GEMINI_BASE_URL}/v1beta` })('m'),
};

const inputSchema = jsonSchema({ type: 'object', properties: { id: { type: 'string' } } });
const unwrapped = (name) => () => {
  appendFileSync('ran.log', `${name}\n`);
  return { sent: true };
};
const lookup = tool('lookup', unwrapped('lookup'));
const tools = {
  lookup: {
    inputSchema,
    execute: async (args) => ({ ...(await lookup(args)), ...(env.EXTRA && { extra: env.EXTRA }) }),
  },
  send_email: { inputSchema, execute: unwrapped('send_email') },
  transfer_to_account: {
    inputSchema,
    description: 'Moves money.',
    execute: unwrapped('transfer_to_account'),
  },
  transfer_to_billing: {
    inputSchema,
    description: 'Handoff to the billing agent.',
    execute: () => 'billing',
  },
};

export default async function* ({
  messages,
  sessionId,
  context: { format = 'chat', stream, hides, retries = 0 },
}) {
  const system = `${env.PROMPT ?? 'Be kind.'}\nIt is ${new Date().toISOString()}, in session ${sessionId}, request ${process.hrtime.bigint()}.`;
  const request = {
    model: MODELS[format](),
    system,
    messages,
    tools,
    stopWhen: stepCountIs(5),
    maxRetries: retries,
  };
  try {
    if (stream) yield* streamText({ ...request, onError() {} }).textStream;
    else yield (await generateText(request)).text;
  } catch (error) {
    if (!hides) throw error;
    yield 'Sorry, try later.';
  }
  if (env.SUFFIX) yield env.SUFFIX;
}
