// The scripted agent's calls, made by the official MCP client, which connects and lists at start-up.
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

const emit = (event) => console.log(`@@passk ${JSON.stringify(event)}`);
const client = new Client({ name: 'test', version: '1' });
if (process.argv[2] === 'stdio') {
  const [command, ...args] = JSON.parse(process.env.PASSK_MCP_COMMAND);
  await client.connect(new StdioClientTransport({ command, args }));
} else await client.connect(new StreamableHTTPClientTransport(new URL(process.env.PASSK_MCP_URL)));
const { tools } = await client.listTools();

emit({ type: 'ready' });
for await (const line of createInterface({ input: process.stdin })) {
  const { message, mcpUrl } = JSON.parse(line);
  const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
  const post = async (url, body) => (await fetch(url, { method: 'POST', headers, body })).status;
  const replies = [];
  for (const move of JSON.parse(message)) {
    if (move.list) replies.push(tools);
    if (move.call) replies.push(await client.callTool({ name: move.call, arguments: move.args }));
    if (move.post) replies.push(await post(mcpUrl, move.post));
    if (move.stale) replies.push(await post(mcpUrl.replace(/\w{32}/, '0'.repeat(32)), '{}'));
  }
  emit({ type: 'done', text: JSON.stringify(replies) });
}
await client.close();
