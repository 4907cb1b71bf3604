import { type Unzipped, unzipSync } from 'fflate';
import type { LoggedRequest, Message } from '../../../core/http/log.ts';
import { type Privacy, type Scrubbed, scrubTrace } from './scrub.ts';

const EVENTS = 'trace.trace';
const NETWORK = 'trace.network';
const PICTURE = 'screencast/last.jpeg';
const FORMAT_VERSION = 10;

interface Finish {
  /** Those of each step's group, in order. */
  failures: string[][];
  requests: LoggedRequest[];
  privacy: Privacy;
  /** The trial came to use a secret after the video had started. */
  hasSecret: boolean;
  /** Becomes its one frame, at the time of its last DOM snapshot. */
  picture: Uint8Array | undefined;
}

/** Returns the final zip, with secrets masked. */
export function finishTrace(
  zip: Uint8Array,
  { failures, requests, privacy, hasSecret, picture }: Finish,
): Scrubbed {
  // The call stacks are passk's own, and most of a short trace. A step's group has its line of the case.
  const entries = unzipSync(zip, { filter: ({ name }) => name !== 'trace.stacks' });
  markFailures(entries, failures);
  addRequests(entries, requests);
  const last = linesOf(entries[EVENTS]).findLast((line) => line.startsWith('{"type":"frame-snapshot"'));
  if (picture && last) {
    const { pageId, viewport, timestamp, wallTime } = JSON.parse(last).snapshot;
    const frame = { pageId, file: PICTURE, ...viewport, timestamp, frameSwapWallTime: wallTime };
    append(entries, EVENTS, [{ type: 'screencast-frame', ...frame }]);
    entries[PICTURE] = new Uint8Array(picture);
  }
  return scrubTrace(entries, privacy, hasSecret);
}

/** Playwright cannot end a group with an error, which is what the viewer shows in red. */
function markFailures(entries: Unzipped, failures: string[][]): void {
  const groups: string[] = [];
  const lines = linesOf(entries[EVENTS]).map((line) => {
    if (!/^\{"type":"(before|after)"/.test(line)) return line;
    const event = JSON.parse(line);
    if (event.method === 'tracingGroup') groups.push(event.callId);
    const message = event.type === 'after' && failures[groups.lastIndexOf(event.callId)]?.join('\n');
    return message ? JSON.stringify({ ...event, error: { name: 'Error', message } }) : line;
  });
  entries[EVENTS] = Buffer.from(lines.join('\n'));
}

/** The trace of a trial that had no browser, written without Playwright. */
export function requestTrace(
  title: string,
  wallTime: number,
  requests: LoggedRequest[],
  privacy: Privacy,
): Uint8Array {
  const entries: Unzipped = {};
  append(entries, EVENTS, [
    {
      version: FORMAT_VERSION,
      type: 'context-options',
      origin: 'library',
      browserName: '',
      options: {},
      platform: process.platform,
      wallTime,
      monotonicTime: 1,
      sdkLanguage: 'javascript',
      title,
    },
  ]);
  addRequests(entries, requests);
  return scrubTrace(entries, privacy).zip;
}

/** Each request is a line of the viewer's list, and a row of its Network tab. */
function addRequests(entries: Unzipped, requests: LoggedRequest[]): void {
  const { wallTime, monotonicTime } = JSON.parse(linesOf(entries[EVENTS])[0] ?? '{}');
  const clock = (time: number): number => time - wallTime + monotonicTime;
  const events = requests.flatMap((request, i) => {
    const { method, url, headers, body, position, startedAt, endedAt = startedAt, failures } = request;
    const callId = `request@${i}`;
    return [
      {
        type: 'before',
        callId,
        startTime: clock(startedAt),
        title: `API_REQUEST ${method} ${new URL(url).pathname}`,
        class: 'Tracing',
        method: 'tracingGroup',
        params: { method, url, headers, body },
        stack: [{ ...position, column: 0 }],
      },
      {
        type: 'after',
        callId,
        endTime: clock(endedAt),
        result: request.response,
        error: failures.length > 0 ? { name: 'Error', message: failures.join('\n') } : undefined,
      },
    ];
  });
  const rows = requests.map((request, i) => ({
    type: 'resource-snapshot',
    snapshot: { ...harEntry(entries, request, i), _monotonicTime: clock(request.startedAt) },
  }));
  append(entries, EVENTS, events);
  append(entries, NETWORK, rows);
}

function harEntry(entries: Unzipped, request: LoggedRequest, i: number): object {
  const { method, url, startedAt, endedAt = startedAt } = request;
  const { response = { status: -1, headers: {}, body: undefined } } = request;
  const pairs = (list: Iterable<[string, string]>): object[] =>
    [...list].map(([name, value]) => ({ name, value }));
  const head = ({ headers, body = '' }: Message): object => ({
    httpVersion: 'HTTP/1.1',
    cookies: [],
    headers: pairs(Object.entries(headers)),
    headersSize: -1,
    bodySize: Buffer.byteLength(body),
  });
  const content = ({ headers, body }: Message, side: string): object => {
    const file = `resources/api-${i}-${side}`;
    if (body) entries[file] = Buffer.from(body);
    const mimeType = headers['content-type'] ?? 'text/plain';
    return { mimeType, size: Buffer.byteLength(body ?? ''), _file: body && file };
  };
  return {
    startedDateTime: new Date(startedAt).toISOString(),
    time: endedAt - startedAt,
    request: {
      ...head(request),
      method,
      url,
      queryString: pairs(new URL(url).searchParams),
      postData: request.body && { ...content(request, 'request'), text: '', params: [] },
    },
    response: {
      ...head(response),
      status: response.status,
      statusText: '',
      redirectURL: '',
      content: content(response, 'response'),
    },
    cache: {},
    timings: { send: -1, wait: endedAt - startedAt, receive: -1 },
    _apiRequest: true,
  };
}

function linesOf(log: Uint8Array | undefined): string[] {
  return new TextDecoder().decode(log).split('\n').filter(Boolean);
}

function append(entries: Unzipped, name: string, events: object[]): void {
  const lines = [...linesOf(entries[name]), ...events.map((event) => JSON.stringify(event)), ''];
  entries[name] = Buffer.from(lines.join('\n'));
}
