import { Agent, MCPServerStreamableHttp, RunContext } from '@openai/agents';

export default async function ({ mcpUrl }) {
  const server = new MCPServerStreamableHttp({ url: mcpUrl });
  await server.connect();
  const tools = await new Agent({ name: 'Support', mcpServers: [server] }).getAllTools(new RunContext());
  await server.close();
  return tools.map(({ name }) => name).join();
}
