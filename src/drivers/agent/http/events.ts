import { createParser } from 'eventsource-parser';
import { AgentFailure } from '../../../core/errors.ts';
import { type Json, parseJson } from '../../../core/json.ts';
import { MAX_REPLY_CHARACTERS, replyTooLong } from '../protocol.ts';

export const END_MARK = '[DONE]';
/** A stream wraps each few characters of the answer in an event. */
const MAX_CHARACTERS = 8 * MAX_REPLY_CHARACTERS;

/** Each event of an SSE or NDJSON stream as it comes, or else the whole body. What is not JSON is text. */
export async function* eventsOf(
  chunks: AsyncIterable<string> | string[],
  contentType = '',
): AsyncGenerator<Json> {
  const ready: Json[] = [];
  const parser = createParser({
    onEvent({ event, data }) {
      ready.push(event === 'error' ? { error: data || event } : (parseJson(data) ?? data));
    },
  });
  let isSse = contentType.startsWith('text/event-stream');
  let isLines: boolean | undefined;
  let rest = '';
  let size = 0;
  for await (const chunk of chunks) {
    // A framework's streaming response may go out under its default type.
    isSse ||= size === 0 && /^(data|event):/.test(chunk);
    size += chunk.length;
    if (size > MAX_CHARACTERS) throw replyTooLong();
    if (isSse) parser.feed(chunk);
    else rest += chunk;
    for (let end = rest.indexOf('\n'); isLines !== false && end >= 0; end = rest.indexOf('\n')) {
      const line = rest.slice(0, end).trim();
      const event = line.startsWith('{') ? parseJson(line) : undefined;
      if (line !== '') isLines ??= event !== undefined;
      if (line !== '' && event === undefined) break;
      if (event !== undefined) ready.push(event);
      rest = rest.slice(end + 1);
    }
    yield* ready.splice(0);
  }
  if (isSse) parser.feed('\n\n');
  else if (rest.trim() !== '') ready.push(parseJson(rest) ?? rest);
  const last = ready.at(-1);
  if (typeof last === 'string' && last.trim() !== END_MARK && (isLines || (isSse && last.startsWith('{'))))
    throw new AgentFailure("the agent's reply was cut off: its stream ended in text that is not JSON");
  yield* ready;
}
