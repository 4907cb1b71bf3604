import { Agent, RunContext, run, setOpenAIAPI, tool } from '@openai/agents';
import { z } from 'zod';

setOpenAIAPI('chat_completions');
const parameters = z.object({ order: z.string().toUpperCase() });
const make = (name, execute = () => 'real') => tool({ name, description: '', parameters, execute });
const refund = { ...make('refund'), invoke: async () => 'real' };
const close = make('close', (args) => refund.invoke(new RunContext(), JSON.stringify(args)));
// No agent gets this one, and the server has a tool of its name.
make('twin');
const server = {
  name: 'files',
  listTools: async () => [{ name: 'twin', inputSchema: { type: 'object', properties: {} } }],
};
const tools = [refund, close, make('send-mail'), { ...make('original'), name: 'copy' }];
const agent = new Agent({ name: 'Support', model: 'support', tools, mcpServers: [server] });

// This mention of `mcpUrl` makes passk trust the agent with unknown tools, which must not excuse `send-mail`.
export default async ({ message }) => (await run(agent, message)).finalOutput;
