import type http from 'node:http';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import {
  CallToolRequestSchema,
  type CallToolResult,
  ListToolsRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import {
  childOf,
  type Json,
  type JsonObject,
  jsonText,
  mapLongIntegers,
  markIntegers,
  unmarkIntegers,
  valueAt,
} from '../../core/json.ts';
import { code } from '../../core/wording.ts';
import { resultOf } from './mcp-result.ts';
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
    // Clients cannot read a long integer in a schema, such as the bound of an int64.
    tools: toolbox.offered().map((tool) => mapLongIntegers({ ...tool } as JsonObject, Number)),
  }));
  const messages = Array.isArray(body) ? body : [body];
  const unserved = new Set(messages.filter((message) => childOf(message, 'method') === 'tools/call'));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { requestId }) => {
    const sent = [...unserved].find((message) => childOf(message, 'id') === requestId) ?? null;
    unserved.delete(sent);
    // As they were sent: the SDK has checked them, but its copy lacks one named `__proto__`.
    const args = valueAt(sent, ['params', 'arguments']) ?? {};
    const reply = await toolbox.call(params.name, args as JsonObject);
    const { outputSchema } = toolbox.offered().find(({ name }) => name === params.name) ?? {};
    const { result, mismatch } = await resultOf(reply, outputSchema);
    const { fault = 'SLOW' } = toolbox.calls.findLast((call) => call.reply === reply) ?? {};
    // A fault is meant to spoil the reply. Any other mismatch is the case's mistake.
    if (mismatch && fault === 'SLOW') {
      const text = `the reply of ${code(params.name)} does not fit its outputSchema: ${mismatch}`;
      toolbox.refuseReply(text, params.name);
      return { isError: true, content: [{ type: 'text', text }] };
    }
    // The SDK cannot write a long integer, so each is marked text until the response is sent.
    return JSON.parse(markIntegers(jsonText(result))) as CallToolResult;
  });
  const transport = new WebStandardStreamableHTTPServerTransport({
    sessionIdGenerator: undefined,
    enableJsonResponse: true,
  });
  response.once('close', () => void server.close());
  await server.connect(transport);
  const headers = request.headers as Record<string, string>;
  const answer = await transport.handleRequest(
    new Request('http://127.0.0.1/', { method: 'POST', headers }),
    { parsedBody: body },
  );
  // The SDK has refused these itself. Left out of the record, they would pass a check that forbids them.
  for (const message of unserved) {
    const name = valueAt(message, ['params', 'name']);
    const tool = name && typeof name === 'string' ? name : undefined;
    toolbox.refuseUnread(`the MCP request${tool ? ` for ${code(tool)}` : ''} was malformed`, tool);
  }
  const text = unmarkIntegers(await answer.text());
  response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(text);
}
