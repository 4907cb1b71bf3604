// Passes messages on as text, so that long integers stay exact and the gateway sees every call, malformed ones too.
import { type IncomingMessage, request } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

const INVALID_INPUT = 2;
const PARSE_ERROR = -32700;
const INTERNAL_ERROR = -32603;
const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };

/** Serves a trial's tools over stdio, until the input ends and every request has its answer. */
export function serveStdio(url = process.env.PASSK_MCP_URL ?? ''): void {
  if (!url.startsWith('http://') || !URL.canParse(url)) {
    console.error("passk mcp needs a trial's `mcpUrl`, as its argument or in PASSK_MCP_URL.");
    process.exitCode = INVALID_INPUT;
    return;
  }
  // The client has gone.
  process.stdout.on('error', () => process.exit());
  createInterface(process.stdin).on('line', async (line) => {
    if (line.trim() === '') return;
    const answer = await forward(url, line).catch((error: Error) => errorsFor(line, error.message));
    if (answer) process.stdout.write(`${answer}\n`);
  });
}

/** Empty for a notification. */
async function forward(url: string, message: string): Promise<string> {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, { method: 'POST', headers }, resolve)
      .on('error', (error) => reject(new Error(`cannot reach passk: ${error.message}`)))
      .end(message);
  });
  const body = await text(response);
  if (response.statusCode === 200 || response.statusCode === 202) return body;
  const refusal = parse(body) as { message?: string; error?: { message?: string } } | undefined;
  throw new Error(refusal?.message ?? refusal?.error?.message ?? `HTTP ${response.statusCode}`);
}

/** A request that gets no answer would leave its client waiting. */
function errorsFor(line: string, message: string): string {
  const sent = parse(line);
  if (sent === undefined)
    return JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: PARSE_ERROR, message } });
  const errors = ([sent].flat() as ({ id?: unknown } | null)[])
    .filter((item) => item?.id !== undefined)
    .map((item) => ({ jsonrpc: '2.0', id: item?.id, error: { code: INTERNAL_ERROR, message } }));
  return errors.length === 0 ? '' : JSON.stringify(Array.isArray(sent) ? errors : errors[0]);
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
