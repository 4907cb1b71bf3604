import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { http } from '../../../core/http/transport.ts';
import { PUBLIC_APIS } from '../config.ts';
import type { Pacer, Pacers } from '../pacer.ts';
import { Upstream } from '../upstream.ts';
import type { ModelApi } from './config.ts';

const ROUTE = /^\/([0-9a-f]{32})\/(\d+)((?:[/?].*)?)$/s;
const STRAY_AZURE_CALL =
  "an Azure client called passk's address for OpenAI, so its key was not forwarded; use `modelApi: azure`, and give any `openai` entry an `env` of its own";

/** One request of an agent to its model API. */
export interface ModelCall {
  api: ModelApi;
  upstream: Upstream;
  pacer: Pacer;
  /** On the provider's host, with its query. */
  path: string;
  /** Why it must not be forwarded. */
  refusal: string | undefined;
  request: IncomingMessage;
  response: ServerResponse;
}

/** The addresses that one process has in place of its providers'. */
export interface ModelDoor {
  env: Record<string, string>;
  close(): void;
}

type Serve = (call: ModelCall) => void;

/** One loopback server for the run, between the agents and their model APIs. */
export class ModelProxy {
  private readonly doors = new Map<string, { apis: ModelApi[]; serve: Serve }>();
  private readonly upstreams = new Map<string, Upstream>();
  private readonly pacers: Pacers;
  private readonly server = http.createServer((request, response) => this.route(request, response));

  private constructor(pacers: Pacers) {
    this.pacers = pacers;
  }

  static async start(pacers: Pacers): Promise<ModelProxy> {
    const proxy = new ModelProxy(pacers);
    // Never the first to close an idle connection: a client could be reusing it at that moment.
    proxy.server.keepAliveTimeout = 0;
    // A socket of another protocol could not be watched for tool calls.
    proxy.server.on('upgrade', (_, socket) => socket.end('HTTP/1.1 501 Not Implemented\r\n\r\n'));
    await once(proxy.server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
    return proxy;
  }

  open(apis: ModelApi[], serve: Serve): ModelDoor {
    const token = randomBytes(16).toString('hex');
    const base = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/${token}`;
    this.doors.set(token, { apis, serve });
    // The address keeps the provider's path, since an SDK may look at how it ends.
    const env = apis.flatMap(({ baseUrl, variables }, i) =>
      variables.map((name) => [name, `${base}/${i}${new URL(baseUrl).pathname.replace(/\/$/, '')}`]),
    );
    return {
      env: { ...Object.fromEntries(env), PASSK_MODEL_API: '1' },
      close: () => this.doors.delete(token),
    };
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private route(request: IncomingMessage, response: ServerResponse): void {
    const [, token = '', index, rest = ''] = ROUTE.exec(request.url ?? '') ?? [];
    const door = this.doors.get(token);
    const api = door?.apis[Number(index)];
    if (!door || !api) {
      refuseCall(response, 'this address belongs to no open trial');
      return;
    }
    const { origin } = new URL(api.baseUrl);
    const upstream = this.upstreams.get(origin) ?? new Upstream(origin);
    this.upstreams.set(origin, upstream);
    // Anthropic's own SDKs add /v1 to the variable, and the AI SDK expects it there.
    const path = api.provider === 'anthropic' ? rest.replace(/^\/messages\b/, '/v1$&') : rest;
    door.serve({
      api,
      upstream,
      pacer: this.pacers.of(origin),
      path: path.replace(/^(?!\/)/, '/'),
      refusal: isStrayAzureCall(api, door.apis, request) ? STRAY_AZURE_CALL : undefined,
      request,
      response,
    });
  }
}

/** Azure's client for JavaScript prefers OPENAI_BASE_URL to its own variable, so passk's would send its key astray. */
function isStrayAzureCall(api: ModelApi, apis: ModelApi[], { headers }: IncomingMessage): boolean {
  return (
    api.provider === 'openai' &&
    'api-key' in headers &&
    (api.baseUrl === PUBLIC_APIS.openai || apis.some(({ provider }) => provider === 'azure'))
  );
}

/** With a status that no SDK tries again. */
export function refuseCall(response: ServerResponse, why: string): void {
  if (response.headersSent) return void response.destroy();
  const error = { code: 400, type: 'invalid_request_error', message: `passk: ${why}` };
  response.writeHead(400, { 'content-type': 'application/json' }).end(JSON.stringify({ error }));
}
