// Every way to make a tool.
import { RunnableLambda } from '@langchain/core/runnables';
import { DynamicStructuredTool, DynamicTool, StructuredTool, tool } from '@langchain/core/tools';
import { createReactAgent } from '@langchain/langgraph/prebuilt';
import { ChatOpenAI } from '@langchain/openai';
import * as passk from 'passk/client';
import { z } from 'zod';
import { mark } from './mark.mjs';

const schema = z.object({ input: z.string() });
const named = (name) => ({ name, description: 'A tool.', schema });

class Subclass extends StructuredTool {
  #name = 'subclass';
  name = this.#name;
  description = 'A tool.';
  schema = schema;
  async _call() {
    return mark(this.#name);
  }
}

async function* generator() {
  yield 'working';
  return mark('generator');
}

const inner = passk.tool('inner', () => mark('inner'));
const byHand = passk.tool('by_hand', () => mark('by_hand'));
const tools = [
  tool(() => mark('made'), named('made')),
  new DynamicStructuredTool({ ...named('structured'), func: async () => mark('structured') }),
  new DynamicTool({ name: 'text', description: 'A tool.', func: async () => mark('text') }),
  new Subclass(),
  tool(generator, named('generator')),
  tool(() => [mark('artifact'), {}], { ...named('artifact'), responseFormat: 'content_and_artifact' }),
  RunnableLambda.from(() => mark('lambda')).asTool(named('lambda')),
  tool(byHand, named('by_hand')),
  tool((args) => inner(args), named('inner')),
  tool(() => Promise.reject(new RangeError(mark('broken'))), named('broken')),
  RunnableLambda.from(String).pipe(String).asTool(named('chain')),
];

export async function ask(content) {
  const agent = createReactAgent({ llm: new ChatOpenAI({ model: 'support' }), tools });
  return (await agent.invoke({ messages: [{ role: 'user', content }] })).messages.at(-1).content;
}
