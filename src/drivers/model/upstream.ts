// Requests to a model provider. No redirect is followed, since it would carry the key to another host.
import type { Agent, IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import { transportOf } from '../../core/http/transport.ts';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
/** Under the time after which common servers drop an idle connection. */
const IDLE_MS = 4000;

export interface UpstreamRequest {
  method: string | undefined;
  /** With its query. */
  path: string;
  headers: OutgoingHttpHeaders;
  body: Buffer | string | undefined;
}

/** One provider's host, reached directly or through the environment's proxy. */
export class Upstream {
  private readonly origin: URL;
  private agent: Promise<Agent> | undefined;

  constructor(origin: string) {
    this.origin = new URL(origin);
  }

  async send(
    { method, path, headers, body }: UpstreamRequest,
    signal?: AbortSignal,
  ): Promise<IncomingMessage> {
    this.agent ??= agentFor(this.origin);
    const options = { method, path, headers, signal, agent: await this.agent };
    return new Promise((resolve, reject) => {
      transportOf(this.origin).request(this.origin, options, resolve).on('error', reject).end(body);
    });
  }
}

async function agentFor(origin: URL): Promise<Agent> {
  const proxy =
    !LOOPBACK.test(origin.hostname) && (await import('proxy-from-env')).getProxyForUrl(origin.href);
  if (!proxy) return new (transportOf(origin).Agent)({ keepAlive: true, timeout: IDLE_MS });
  return origin.protocol === 'https:'
    ? new (await import('https-proxy-agent')).HttpsProxyAgent(proxy, { keepAlive: true })
    : new (await import('http-proxy-agent')).HttpProxyAgent(proxy, { keepAlive: true });
}
