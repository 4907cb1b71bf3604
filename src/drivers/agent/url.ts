import type http from 'node:http';
import { AgentFailure, errorCode, messageOf, StepFailure, Unavailable } from '../../core/errors.ts';
import { readBody } from '../../core/http/body.ts';
import { transportOf } from '../../core/http/transport.ts';
import { isObject, jsonText, parseJson } from '../../core/json.ts';
import { keepingSecrets } from '../../core/secrets/secrets.ts';
import { clip, code } from '../../core/wording.ts';
import { Backoff } from './backoff.ts';
import {
  type Agent,
  type AgentSession,
  MAX_REPLY_CHARACTERS,
  Outage,
  type Reply,
  ReplyCollector,
  replyTooLong,
  TURN_EVENTS,
} from './protocol.ts';

/** These come from the wiring or a proxy, and say nothing of the agent's behaviour. */
const NOT_REACHED = new Set([401, 403, 404, 405, 407, 429, 502, 503, 504]);
/** Under the 2 s after which gunicorn drops an idle connection, so that no turn is sent down a closing one. */
const IDLE_MS = 1000;

/** An agent behind HTTP: each turn is one POST. */
export function urlAgent(address: string, ownHeaders: Record<string, string> = {}): Agent {
  const url = new URL(address);
  const transport = transportOf(url);
  const pool = new transport.Agent({ keepAlive: true, timeout: IDLE_MS });
  const backoff = new Backoff();

  const send: AgentSession['send'] = async (turn, signal, listener) => {
    const collector = new ReplyCollector(listener);
    const headers = {
      'content-type': 'application/json',
      accept: 'application/x-ndjson, application/json',
      ...ownHeaders,
      traceparent: turn.traceparent,
    };
    try {
      const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
        const request = transport.request(url, { method: 'POST', agent: pool, headers, signal }, resolve);
        request.on('error', reject).end(jsonText(turn));
      });
      const status = response.statusCode ?? 0;
      if (status >= 300) throw await refusal(status, response);
      return await readReply(response, collector);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof StepFailure || error instanceof Unavailable) throw error;
      if (['ECONNRESET', 'EPIPE'].includes(errorCode(error) ?? ''))
        throw new AgentFailure('the agent closed the connection before it answered');
      throw new Unavailable(`the agent at ${code(url.origin)} could not be reached: ${messageOf(error)}`);
    }
  };
  return {
    connect: async (link) => ({ send: backoff.paced(send, link), log: () => '', release: async () => {} }),
    close: async () => pool.destroy(),
  };
}

async function refusal(status: number, response: http.IncomingMessage): Promise<Error> {
  const evidence = clip(String(await readBody(response, 65_536).catch(() => '')), 2000);
  response.destroy();
  const message = `the agent's URL answered HTTP ${status}`;
  return status < 400 || NOT_REACHED.has(status)
    ? new Outage(message, { status, retryAfter: response.headers['retry-after'], evidence })
    : new AgentFailure(message, { evidence });
}

/** Takes events a line at a time, or else the whole body as one `{"text": …}`, however it is laid out. */
function readReply(response: http.IncomingMessage, collector: ReplyCollector): Promise<Reply> {
  return new Promise((resolve, reject) => {
    let [line, unread] = ['', ''];
    let reply: Reply | undefined;
    const take = (text: string, isWholeBody = false): void => {
      const event = parseJson(text);
      if (!isObject(event) || !(isWholeBody || 'type' in event)) {
        unread += `${text}\n`;
        return;
      }
      const isAnswer = isWholeBody && typeof event.text === 'string' && !TURN_EVENTS.has(event.type);
      reply = collector.accept(isAnswer ? { ...event, type: 'done' } : event);
      if (reply) resolve(reply);
    };
    // An earlier trial may have opened the connection.
    const guarded = keepingSecrets((work: () => void): void => {
      try {
        work();
      } catch (error) {
        reject(error);
        response.destroy();
      }
    });
    const onData = (chunk: string): void => {
      const [first = '', ...more] = chunk.split('\n');
      line += first;
      for (const next of more) {
        take(line);
        line = next;
      }
      if (line.length + unread.length > MAX_REPLY_CHARACTERS) throw replyTooLong();
    };
    const onEnd = (): void => {
      const body = (unread + line).trim();
      take(line);
      take(body, true);
      if (reply) return;
      const expected = 'the agent\'s reply had no `done` event and was not `{"text":"…"}`';
      reject(new AgentFailure(expected, { evidence: clip(body, 2000) }));
    };
    response.setEncoding('utf8');
    response.on('data', (chunk: string) => guarded(() => onData(chunk)));
    response.on('end', () => guarded(onEnd)).on('error', reject);
  });
}
