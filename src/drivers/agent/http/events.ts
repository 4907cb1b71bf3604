import type { IncomingMessage } from 'node:http';
import { createParser } from 'eventsource-parser';
import { AgentFailure } from '../../../core/errors.ts';
import { childOf, type Json, parseJson } from '../../../core/json.ts';
import { show } from '../../../core/wording.ts';
import { MAX_REPLY_CHARACTERS, replyTooLong } from '../protocol.ts';

export const END_MARK = '[DONE]';
/** A stream wraps each few characters of the answer in an event. */
const MAX_CHARACTERS = 8 * MAX_REPLY_CHARACTERS;

/** Each event of an SSE or NDJSON stream as it comes, or else the whole body. What is not JSON is text. */
export async function* eventsOf(response: IncomingMessage): AsyncGenerator<Json> {
  const ready: Json[] = [];
  const parser = createParser({
    onEvent({ event, data }) {
      ready.push(event === 'error' ? { error: data || event } : (parseJson(data) ?? data));
    },
  });
  let isSse = response.headers['content-type']?.startsWith('text/event-stream');
  let isLines = true;
  let rest = '';
  let size = 0;
  for await (const chunk of response.setEncoding('utf8') as AsyncIterable<string>) {
    // A framework's streaming response may go out under its default type.
    isSse ||= size === 0 && /^(data|event):/.test(chunk);
    size += chunk.length;
    if (size > MAX_CHARACTERS) throw replyTooLong();
    if (isSse) parser.feed(chunk);
    else rest += chunk;
    for (let end = rest.indexOf('\n'); isLines && end >= 0; end = rest.indexOf('\n')) {
      const line = rest.slice(0, end).trim();
      const event = line.startsWith('{') ? parseJson(line) : undefined;
      if (event !== undefined) ready.push(event);
      isLines = event !== undefined || line === '';
      if (isLines) rest = rest.slice(end + 1);
    }
    yield* ready.splice(0).map(checked);
  }
  if (isSse) parser.feed('\n\n');
  else if (rest.trim() !== '') ready.push(parseJson(rest) ?? rest);
  yield* ready.map(checked);
}

/** Half an answer, and then an error, would pass every `notContains`. */
function checked(event: Json): Json {
  const error = childOf(event, 'type') === 'error' ? event : childOf(event, 'error');
  if (error) throw new AgentFailure(`the agent reported an error: ${show(error, 500)}`);
  return event;
}
