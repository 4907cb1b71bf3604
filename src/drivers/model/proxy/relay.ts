import type { IncomingHttpHeaders, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { createParser } from 'eventsource-parser';
import { MEBIBYTE, TooLarge } from '../../../core/http/body.ts';
import { type Json, parseJson, stringsIn } from '../../../core/json.ts';
import { outageInReply, outageOf, type RequestFailure } from '../failure.ts';
import { listAt, type Wire, type WireReply } from '../wire/wire.ts';

export const LARGEST_BODY = 64 * MEBIBYTE;
export const EVENT_STREAM = 'text/event-stream';
/** They describe one connection, or a body that may be sent in another form. */
const OWN_HEADERS =
  /^(host|connection|keep-alive|proxy-.*|te|upgrade|expect|transfer-encoding|content-length|accept-encoding|x-passk-trial)$/;
/** Where the formats put the pieces of what a model says. */
const PIECE = /^(delta|content|text|thinking|arguments|partial_json|reasoning(_content)?)$/;

/** A reply from the provider, from a recording or from a fault. */
export interface Source {
  status: number;
  headers: IncomingHttpHeaders;
  body: AsyncIterable<string> | Iterable<string>;
}

export function passedOn(headers: IncomingHttpHeaders): OutgoingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !OWN_HEADERS.test(name)));
}

export function eventText(data: string, name: string | undefined): string {
  return `${name ? `event: ${name}\n` : ''}data: ${data.replaceAll('\n', '\ndata: ')}\n\n`;
}

/** Reads one reply on its way to the agent. A stream flows until its first tool call; the rest waits for `release`. */
export class Relay {
  reply = emptyReply();
  head: Omit<Source, 'body'> = { status: 0, headers: {} };
  /** All that the agent gets. */
  body = '';
  /** A stream's pieces put together, since a secret may span two of them. */
  said = '';
  /** When its first text came. */
  textAt: number | undefined;
  private sent = 0;
  /** What may be sent, and waits only for the rest of its chunk: a write for each event is slow. */
  private ready = '';
  private readonly wire: Wire;
  private readonly response: ServerResponse | undefined;

  /** With no `response`, it only reads. */
  constructor(wire: Wire, response?: ServerResponse) {
    this.wire = wire;
    this.response = response;
  }

  /** Whether the agent has been sent something that a second try could not take back. */
  get hasBegun(): boolean {
    return this.sent > 0 && this.reply.hasBegun;
  }

  /** Gives the outage that the source reports, if any. It may then be called again, with a second try. */
  async take({ status, headers, body }: Source): Promise<RequestFailure | undefined> {
    const hasOpened = this.sent > 0;
    this.reply = emptyReply();
    this.body = this.body.slice(0, this.sent);
    if (!hasOpened) this.head = { status, headers };
    const isOk = status >= 200 && status < 300;
    const isStream = isOk && headers['content-type']?.startsWith(EVENT_STREAM);
    let whole = '';
    let size = 0;
    let hasEnded = false;
    const parser = createParser({
      onEvent: ({ data, event }) => {
        hasEnded ||= this.wire.ending?.test(data) ?? true;
        this.add(parseJson(data), eventText(data, event), hasOpened);
      },
      onComment: (comment) => this.add(undefined, `: ${comment}\n\n`, hasOpened),
      // Gemini ends a stream that fails with plain JSON, outside any event.
      onError: ({ line }) => {
        whole += line ?? '';
      },
    });
    const feed = (chunk: string): void => {
      parser.feed(chunk);
      if (this.ready) this.send(this.ready);
      this.ready = '';
    };
    for await (const chunk of body) {
      size += chunk.length;
      if (size > LARGEST_BODY)
        throw new TooLarge(`its reply is over the limit of ${LARGEST_BODY / MEBIBYTE} MiB`);
      if (isStream) feed(chunk);
      else whole += chunk;
    }
    // The last event may lack its blank line.
    if (isStream) feed('\n\n');
    // Without `alt=sse`, Gemini streams one JSON list.
    const events = isOk ? listAt(parseJson(whole)) : [];
    for (const event of events) this.wire.read(event, this.reply);
    const { error } = this.reply;
    const outage = isOk ? error && outageInReply(error) : outageOf(status, headers, whole);
    this.body += whole;
    if (!isOk || error || hasEnded || events.length > 0) return outage || undefined;
    return { why: isStream ? 'its stream broke off' : 'its reply was not JSON', canRetry: true };
  }

  release(): void {
    this.send();
    this.response?.end();
  }

  private add(event: Json | undefined, text: string, hasOpened: boolean): void {
    const { reply } = this;
    if (event !== undefined) this.wire.read(event, reply);
    for (const [piece, keys] of stringsIn(event)) if (PIECE.test(String(keys.at(-1)))) this.said += piece;
    if (reply.text !== '') this.textAt ??= performance.now();
    // The agent has had the opening events of an earlier try.
    if (hasOpened && !reply.hasBegun && !reply.error) return;
    this.body += text;
    if (reply.calls.size === 0 && !reply.error) this.ready += text;
  }

  private send(text = this.body.slice(this.sent)): void {
    const { response, head } = this;
    if (!response) return;
    if (!response.headersSent) response.writeHead(head.status, passedOn(head.headers));
    response.write(text);
    this.sent += text.length;
  }
}

function emptyReply(): WireReply {
  return { text: '', calls: new Map(), hasBegun: false };
}
