import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf } from '../../core/errors.ts';
import { MEBIBYTE, readBody, TooLarge } from '../../core/http/body.ts';
import { http } from '../../core/http/transport.ts';
import { isObject, type Json, jsonText, parseJson, valueAt } from '../../core/json.ts';
import { TOO_DEEP, tooDeepAt } from '../../core/json-text.ts';
import { OpenTrials } from '../../core/open-trials.ts';
import { randomHex } from '../../core/random.ts';
import { code, typeName } from '../../core/wording.ts';
import { type Backends, TRIAL_HEADER } from './backends.ts';
import { isResult, OwnCalls } from './own-calls.ts';
import { type Toolbox, UNNAMED_TOOL } from './toolbox.ts';

const MAX_BODY_BYTES = 8 * MEBIBYTE;
const ENDED_KEPT = 10_000;
const ROUTE = /^\/trials\/([0-9a-f]{32})\/(tools|mcp)\/?(?:\?|$)/;

export interface GatewayDoor {
  toolUrl: string;
  mcpUrl: string;
  token: string;
  /** For a process that will go on to serve other trials. It leads here at first. */
  forProcess(): ProcessDoor;
  close(): void;
}

/** An address that a reused process can keep. */
interface ProcessDoor {
  mcpUrl: string;
  leadTo(trial: GatewayDoor): void;
}

/** One loopback server for the run, with an unguessable address for each trial's tools. */
export class Gateway {
  private readonly trials = new OpenTrials<Toolbox>();
  /** For the latest trials that have ended, what a call to each is reported as. */
  private ended = new Map<string, (tool: string) => void>();
  private endedBefore = this.ended;
  /** The token of each reused process's current trial, by the process's own. */
  private readonly processes = new Map<string, string>();
  private readonly backends = new Map<string, Backends>();
  private origin = '';
  private readonly ownCalls = new OwnCalls();
  private readonly server = http.createServer((request, response) => {
    this.serve(request, response).catch((error) => {
      if (response.headersSent) return void response.destroy();
      const send = (): void => refuse(response, error instanceof TooLarge ? 413 : 410, messageOf(error));
      // A client may not read until it has sent its request whole, and would see only a broken pipe.
      if (request.readableEnded) send();
      else request.once('end', send).resume();
    });
  });

  static async start(): Promise<Gateway> {
    const gateway = new Gateway();
    // Never the first to close an idle connection: a client could be reusing it at that moment.
    gateway.server.keepAliveTimeout = 0;
    await once(gateway.server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
    gateway.origin = `http://127.0.0.1:${(gateway.server.address() as AddressInfo).port}`;
    return gateway;
  }

  open(toolbox: Toolbox, onLateCall: (tool: string) => void): GatewayDoor {
    const { token, base } = this.newAddress();
    const remove = this.trials.add(token, toolbox);
    const close = (): void => {
      remove();
      if (this.ended.size >= ENDED_KEPT) [this.endedBefore, this.ended] = [this.ended, new Map()];
      this.ended.set(token, onLateCall);
    };
    const forProcess = (): ProcessDoor => {
      const own = this.newAddress();
      this.processes.set(own.token, token);
      return { mcpUrl: `${own.base}/mcp`, leadTo: (trial) => this.processes.set(own.token, trial.token) };
    };
    return { toolUrl: `${base}/tools`, mcpUrl: `${base}/mcp`, token, forProcess, close };
  }

  /** The tool address of the run's servers. */
  openForServers(backends: Backends): string {
    const { token, base } = this.newAddress();
    this.backends.set(token, backends);
    return `${base}/tools`;
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private newAddress(): { token: string; base: string } {
    const token = randomHex(16);
    return { token, base: `${this.origin}/trials/${token}` };
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, given, face] = ROUTE.exec(request.url ?? '') ?? [];
    if (!given) return refuse(response, 404, 'use the toolUrl or the mcpUrl of the turn');
    const backends = this.backends.get(given);
    const tokenOf = (what: string): string =>
      backends ? (backends.trialOf(request.headers[TRIAL_HEADER], what)?.token ?? '') : own;
    const own = this.processes.get(given) ?? given;
    const { text, body } = await readRequest(request).catch((error) => {
      if (error instanceof TooLarge) this.trials.get(tokenOf('a tool call'))?.refuseUnread(error.message);
      throw error;
    });
    const send = (reply: unknown): void => answer(response, 200, reply);
    if (face === 'tools' && isResult(body)) return this.ownCalls.finish(body, send);
    const tool = valueAt(body, face === 'mcp' ? ['params', 'name'] : ['name']);
    if (face === 'tools' && tool === undefined && valueAt(body, ['tools', 'wrapped'])) {
      (backends ?? this.trials.get(own))?.announced.add(valueAt(body, ['tools']));
      return send({});
    }
    const token = tokenOf(`a call of ${code(String(tool ?? UNNAMED_TOOL))}`);
    const toolbox = this.trials.get(token);
    if (!toolbox) {
      if (face === 'mcp' ? text.includes('tools/call') : request.method === 'POST')
        (this.ended.get(token) ?? this.endedBefore.get(token))?.(
          typeof tool === 'string' ? tool : UNNAMED_TOOL,
        );
      return refuse(
        response,
        410,
        backends ? 'it was called outside a trial, or with several open' : 'this trial has ended',
      );
    }
    if (request.method !== 'POST') return refuse(response.setHeader('allow', 'POST'), 405, 'use POST');
    const isFromClient = face === 'tools' && valueAt(body, ['canRun']) === true;
    toolbox.isCalledDirectly ||= !isFromClient;
    if (face === 'mcp' && body === undefined && text.includes('tools/call'))
      toolbox.refuseUnread('the MCP request was not JSON');
    // Null for a body that is not JSON, which the SDK then refuses in JSON-RPC's terms.
    if (face === 'mcp') return (await import('./mcp.ts')).serveMcp(toolbox, request, response, body ?? null);
    // `arguments` is how MCP spells it. Dropping it would record a call with no arguments.
    const { name, arguments: spelledOut = null, args = spelledOut } = isObject(body) ? body : {};
    if (typeof name !== 'string' || name === '' || !(args === null || isObject(args))) {
      const named = name && typeof name === 'string' ? name : undefined;
      const why = named
        ? `the arguments of ${code(named)} were ${typeName(args)}; a tool takes one object of named arguments`
        : 'send {"name":"…","args":{…}} as JSON';
      toolbox.refuseUnread(why, named);
      return refuse(response, 400, why);
    }
    const isNested = valueAt(body, ['nested']) === true;
    if (isFromClient)
      await this.ownCalls.serve((runOwn) => toolbox.call(name, args ?? {}, runOwn, isNested), send);
    else send(await toolbox.call(name, args ?? {}));
  }
}

/** `body` is undefined where the text is not JSON. */
async function readRequest(request: IncomingMessage): Promise<{ text: string; body: Json | undefined }> {
  const text = new TextDecoder().decode(await readBody(request, MAX_BODY_BYTES));
  const body = parseJson(text);
  if (body === undefined && tooDeepAt(text) !== undefined) throw new TooLarge(`the body ${TOO_DEEP}`);
  return { text, body };
}

function refuse(response: ServerResponse, status: number, message: string): void {
  answer(response, status, { kind: 'error', code: 'GATEWAY', status, message });
}

function answer(response: ServerResponse, status: number, body: unknown): void {
  response.statusCode = status;
  response.setHeader('content-type', 'application/json; charset=utf-8').end(jsonText(body));
}
