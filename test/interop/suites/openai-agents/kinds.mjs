// Every way to make a tool.
import { Agent, run, setOpenAIAPI, tool } from '@openai/agents';
import * as passk from 'passk/client';
import { z } from 'zod';
import { mark } from './mark.mjs';

setOpenAIAPI('chat_completions');
const common = { description: 'A tool.', parameters: z.object({ input: z.string() }) };
const make = (name, execute = () => mark(name)) => tool({ ...common, name, execute });
const [inner, logged] = [passk.tool('inner', () => mark('inner')), make('decorated')];
const helper = new Agent({ name: 'Helper', model: 'support' });
const server = {
  name: 'files',
  listTools: async () => [{ name: 'remote', inputSchema: { type: 'object', properties: {} } }],
  callTool: async () => [{ type: 'text', text: 'remote' }],
};

const agent = new Agent({
  name: 'Support',
  model: 'support',
  mcpServers: [server],
  handoffs: [helper],
  tools: [
    make('made'),
    tool({
      ...common,
      execute: function unnamed() {
        return mark('unnamed');
      },
    }),
    { ...make('object'), invoke: async () => mark('object') },
    { ...logged, invoke: (...parameters) => logged.invoke(...parameters) },
    make(
      'by_hand',
      passk.tool('by_hand', () => mark('by_hand')),
    ),
    make('inner', (args) => inner(args)),
    make('broken', () => Promise.reject(new RangeError(mark('broken')))),
    helper.asTool({ toolName: 'helper', toolDescription: 'An agent.' }),
  ],
});

export async function ask(prompt) {
  return (await run(agent, prompt)).finalOutput;
}
