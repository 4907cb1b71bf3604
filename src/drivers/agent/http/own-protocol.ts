import type http from 'node:http';
import { AgentFailure } from '../../../core/errors.ts';
import { isObject, parseJson } from '../../../core/json.ts';
import { keepingSecrets } from '../../../core/secrets/secrets.ts';
import {
  MAX_REPLY_CHARACTERS,
  type Reply,
  type ReplyCollector,
  replyTooLong,
  TURN_EVENTS,
} from '../protocol.ts';
import { quoted } from './evidence.ts';

/** Takes events a line at a time, or else the whole body as one `{"text": …}`, however it is laid out. */
export function readOwnProtocol(response: http.IncomingMessage, collector: ReplyCollector): Promise<Reply> {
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
      reject(new AgentFailure(expected, { evidence: quoted(body) }));
    };
    response.setEncoding('utf8');
    response.on('data', (chunk: string) => guarded(() => onData(chunk)));
    response.on('end', () => guarded(onEnd)).on('error', reject);
  });
}
