import type { BrowserContext, Request, Response, WebSocket } from 'playwright';
import { AgentFailure, Unavailable } from '../../../core/errors.ts';
import { Ending } from '../../agent/http/ending.ts';
import { eventsOf } from '../../agent/http/events.ts';
import { NOT_REACHED } from '../../agent/url.ts';
import { jsonOf, packetsIn } from '../packets.ts';
import type { Activity, Signs } from './activity.ts';

const STREAM = /event-stream|ndjson/;

interface Outcome {
  status?: number;
  isBroken?: boolean;
  /** Once it has ended. */
  response?: Response | null;
}

/** What becomes of the requests and sockets that carry a message. A page may show a failed one as half a reply, or an apology. */
export class Delivery {
  private readonly sent = new Map<Request, Outcome>();
  /** What each socket has brought since it took the message. */
  private readonly received = new Map<WebSocket, string[]>();
  readonly stop: () => void;

  constructor(context: BrowserContext, activity: Activity, message: string) {
    activity.onSocketMessage = (socket, text, isSent) => {
      if (!isSent) this.received.get(socket)?.push(text);
      else if (text === message || text.includes(JSON.stringify(message))) this.received.set(socket, []);
    };
    const onRequest = (request: Request): void => {
      if (carries(request, message)) this.sent.set(request, {});
    };
    const note = (request: Request, outcome: Outcome): unknown =>
      Object.assign(this.sent.get(request) ?? {}, outcome);
    const onResponse = (response: Response): unknown =>
      note(response.request(), { status: response.status() });
    // A page may itself abort a stream that it has read.
    const onEnd = (request: Request): unknown =>
      note(request, {
        isBroken: request.failure()?.errorText.includes('ABORTED') === false,
        response: request.existingResponse(),
      });
    context.on('request', onRequest).on('response', onResponse);
    context.on('requestfailed', onEnd).on('requestfinished', onEnd);
    this.stop = () => {
      activity.onSocketMessage = undefined;
      context.off('request', onRequest).off('response', onResponse);
      context.off('requestfailed', onEnd).off('requestfinished', onEnd);
    };
  }

  /** Only the last try at each address counts. One that reached nobody may be a tracker's, so it counts only alone. */
  async confirm({ lostSocket }: Signs): Promise<void> {
    for (const texts of this.received.values()) confirmMessages(texts);
    if (lostSocket && this.received.size > 0)
      throw new AgentFailure("the page's WebSocket with the message broke off");
    const outcomes = [
      ...new Map([...this.sent].map(([request, outcome]) => [request.url(), outcome])).values(),
    ];
    const answered = outcomes.filter(({ status }) => status !== undefined);
    const failed = (answered.length > 0 ? answered : outcomes).find(
      ({ status = 0, isBroken }) => status >= 400 || isBroken,
    );
    if (failed) throw failureOf(failed);
    for (const { response } of answered) if (response) await confirmStream(response);
  }
}

function failureOf({ status = 0 }: Outcome): Error {
  const what = "the page's request with the message";
  if (status < 400) return new AgentFailure(`${what} ${status ? 'broke off' : 'got no response'}`);
  return new (NOT_REACHED.has(status) ? Unavailable : AgentFailure)(`${what} got HTTP ${status}`);
}

/** A stream has its 200 before anything can go wrong, so it reports an error in an event. */
async function confirmStream(response: Response): Promise<void> {
  const type = response.headers()['content-type'] ?? '';
  if (!STREAM.test(type)) return;
  // The browser keeps no body of a stream that the page has aborted.
  const body = await response.text().catch(() => '');
  const ending = new Ending();
  for await (const event of eventsOf([body], type)) ending.read(event);
}

function confirmMessages(texts: string[]): void {
  const ending = new Ending();
  for (const packet of texts.flatMap(packetsIn)) {
    const event = jsonOf(packet) ?? null;
    // Socket.IO puts an event's name before its data.
    ending.read(Array.isArray(event) ? { event: event[0] ?? null, data: event[1] ?? null } : event);
  }
}

/** As a whole value, in JSON, a form or a query. */
function carries(request: Request, message: string): boolean {
  const body = request.postData() ?? '';
  const fields = [new URL(request.url()).search, body].flatMap((text) => [
    ...new URLSearchParams(text).values(),
  ]);
  return (
    [body, ...fields].includes(message) ||
    body.includes(JSON.stringify(message)) ||
    body.includes(`\r\n\r\n${message}\r\n`)
  );
}
