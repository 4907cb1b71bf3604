import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf, Unavailable } from '../../../core/errors.ts';
import { http } from '../../../core/http/transport.ts';
import { randomHex } from '../../../core/random.ts';
import { accept, readBatch, refuse, statusOf } from './exchange.ts';
import { SharedSource, type SpanSource } from './source.ts';

const ROUTE = /^(?:\/from\/(\w+))?\/+v1\/(traces|metrics|logs)\/?(?:\?|$)/;

export interface Endpoint {
  url: string;
  close(): void;
}

/** One OTLP/HTTP server for the run, on loopback, with an unguessable endpoint for each agent process. */
export class Receiver {
  private readonly tracePrefix = randomHex(4);
  readonly shared = new SharedSource(this.tracePrefix);
  private readonly sources = new Map<string, SpanSource>();
  private readonly server = http.createServer((request, response) => {
    this.serve(request, response).catch(() => response.destroy());
  });

  static async start(port = 0): Promise<Receiver> {
    const receiver = new Receiver();
    // Never the first to close an idle connection: an exporter could be reusing it at that moment.
    receiver.server.keepAliveTimeout = 0;
    try {
      await once(receiver.server.listen({ port, host: '127.0.0.1', backlog: 4096 }), 'listening');
    } catch (error) {
      const message = `spans cannot be received on port ${port} (telemetry.port): ${messageOf(error)}`;
      throw new Unavailable(message, { retry: false });
    }
    return receiver;
  }

  /** The endpoint of `shared`. */
  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  newTraceparent(): string {
    return `00-${this.tracePrefix}${randomHex(12)}-${randomHex(8)}-01`;
  }

  /** With no source, and after `close`, what comes to the endpoint is dropped unread. */
  open(source?: SpanSource): Endpoint {
    const token = source ? randomHex(16) : 'nobody';
    if (source) this.sources.set(token, source);
    return { url: `${this.url}/from/${token}`, close: () => this.sources.delete(token) };
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, token, signal] = ROUTE.exec(request.url ?? '') ?? [];
    if (!signal) return refuse(response, 404, 'send spans to OTEL_EXPORTER_OTLP_ENDPOINT, then /v1/traces');
    if (request.method !== 'POST') return refuse(response.setHeader('allow', 'POST'), 405, 'use POST');
    const source = token ? this.sources.get(token) : this.shared;
    const inboxes = source?.inboxes() ?? [];
    if (signal !== 'traces' || !source || inboxes.length === 0) return accept(response);
    for (const inbox of inboxes) inbox.arriving++;
    try {
      const { spans, mebibytes } = await readBatch(request);
      const share = mebibytes / spans.length;
      const rejected = spans.filter((span) => source.inboxOf(span)?.add(span, share) === false);
      await accept(response, rejected.length);
    } catch (error) {
      for (const inbox of inboxes) inbox.refuseBatch(messageOf(error));
      await refuse(response, statusOf(error), messageOf(error).slice(0, 200));
    } finally {
      for (const inbox of inboxes) inbox.arriving--;
    }
  }
}
