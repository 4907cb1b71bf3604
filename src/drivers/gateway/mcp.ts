import type http from 'node:http';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import {
  CallToolRequestSchema,
  type CallToolResult,
  ListToolsRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import { asText, childOf, type Json, type JsonObject, mapLongIntegers, valueAt } from '../../core/json.ts';
import { code } from '../../core/wording.ts';
import type { ToolReply } from '../../transcript/events.ts';
import type { Toolbox } from './toolbox.ts';

// Shared, since each server would otherwise build an Ajv of its own.
const jsonSchemaValidator = new AjvJsonSchemaValidator();

/** Answers one POST. The URL names the trial, so there is no MCP session to keep. */
export async function serveMcp(
  toolbox: Toolbox,
  request: http.IncomingMessage,
  response: http.ServerResponse,
  body: Json,
): Promise<void> {
  const server = new Server(
    { name: 'passk', version: '1' },
    { capabilities: { tools: {} }, jsonSchemaValidator },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    // The SDK cannot write a long integer, such as the bound of an int64.
    tools: toolbox
      .offered()
      .map((tool) => ({ ...tool, inputSchema: mapLongIntegers(tool.inputSchema, Number) })),
  }));
  const messages = Array.isArray(body) ? body : [body];
  const unserved = new Set(messages.filter((message) => childOf(message, 'method') === 'tools/call'));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { requestId }) => {
    const sent = [...unserved].find((message) => childOf(message, 'id') === requestId) ?? null;
    unserved.delete(sent);
    // As they were sent: the SDK has checked them, but its copy lacks one named `__proto__`.
    const args = valueAt(sent, ['params', 'arguments']) ?? {};
    return resultOf(await toolbox.call(params.name, args as JsonObject));
  });
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: undefined,
    enableJsonResponse: true,
  });
  response.once('close', () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response, body);
  // The SDK has refused these itself. Left out of the record, they would pass a check that forbids them.
  for (const message of unserved) {
    const name = valueAt(message, ['params', 'name']);
    const tool = name && typeof name === 'string' ? name : undefined;
    toolbox.refuseUnread(`the MCP request${tool ? ` for ${code(tool)}` : ''} was malformed`, tool);
  }
}

/** A fault is a tool error, which a model gets to see, and never a protocol error. */
function resultOf(reply: ToolReply): CallToolResult {
  if (reply.kind === 'error') return { isError: true, content: [{ type: 'text', text: reply.message }] };
  return { content: [{ type: 'text', text: reply.kind === 'raw' ? reply.text : asText(reply.value) }] };
}
