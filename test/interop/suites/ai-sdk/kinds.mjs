// Every way to make a tool.
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { dynamicTool, generateText, stepCountIs, tool } from 'ai';
import * as passk from 'passk/client';
import { z } from 'zod';
import { mark } from './mark.mjs';

const inputSchema = z.object({ input: z.string() });

class Stored {
  #name = 'instance';
  inputSchema = inputSchema;
  get description() {
    return this.#name;
  }
  execute() {
    return mark(this.#name);
  }
}

async function* pieces(name) {
  yield 'working';
  yield mark(name);
}

const inner = passk.tool('inner', () => mark('inner'));
const tools = Object.freeze({
  made: tool({ inputSchema, execute: () => mark('made') }),
  dynamic: dynamicTool({ inputSchema, execute: () => mark('dynamic') }),
  object: { inputSchema, execute: () => mark('object') },
  instance: new Stored(),
  generator: tool({
    inputSchema,
    async *execute() {
      yield* pieces('generator');
    },
  }),
  stream: tool({ inputSchema, execute: () => pieces('stream') }),
  by_hand: tool({ inputSchema, execute: passk.tool('by_hand', () => mark('by_hand')) }),
  inner: tool({ inputSchema, execute: (args) => inner(args) }),
  broken: tool({ inputSchema, execute: () => Promise.reject(new RangeError(mark('broken'))) }),
  in_browser: tool({ inputSchema }),
});

export async function ask(prompt) {
  const model = createOpenAICompatible({ name: 'shop', baseURL: process.env.OPENAI_BASE_URL })('support');
  return (await generateText({ model, tools, prompt, stopWhen: stepCountIs(3) })).text;
}
