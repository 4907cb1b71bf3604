import { decoded } from '../../../core/http/body.ts';
// What is sent to a `url` agent, and how its response is read.

import type { IncomingMessage } from 'node:http';
import { AgentFailure } from '../../../core/errors.ts';
import { credentialsOfMessage } from '../../../core/http/credentials.ts';
import { childOf, isObject, type Json, type JsonObject, jsonText, mapValues } from '../../../core/json.ts';
import { registerTrialSecret } from '../../../core/secrets/secrets.ts';
import { type Path, parsePath, readPath } from '../../../core/template/path.ts';
import { code, typeName } from '../../../core/wording.ts';
import { openaiChat } from '../../model/wire/openai-chat.ts';
import { listAt, type WireReply } from '../../model/wire/wire.ts';
import type { AgentConfig } from '../config.ts';
import type { Reply, ReplyCollector, TrialLink, Turn } from '../protocol.ts';
import { Ending } from './ending.ts';
import { END_MARK, eventsOf } from './events.ts';
import { EventSample } from './evidence.ts';
import { readOwnProtocol } from './own-protocol.ts';

/** `remembered` holds what the session's earlier responses gave for `remember`. */
export function requestBody(
  { protocol, body, remember = {} }: AgentConfig,
  turn: Turn,
  remembered: JsonObject,
  { render }: TrialLink,
): unknown {
  if (body === undefined && protocol !== 'openai-chat') return turn;
  const { messages } = turn;
  const uiMessages = messages.map(({ role, content }, i) => ({
    id: `m${i}`,
    role,
    parts: [{ type: 'text', text: content }],
  }));
  const names = { ...turn, uiMessages, ...mapValues(remember, (_, name) => remembered[name] ?? null) };
  const rendered = render(body ?? {}, { turn: names as unknown as Json });
  if (protocol !== 'openai-chat') return rendered;
  return { model: 'default', stream: true, messages, ...(isObject(rendered) && rendered) };
}

export async function readResponse(
  config: AgentConfig,
  response: IncomingMessage,
  collector: ReplyCollector,
  remembered: JsonObject,
): Promise<Reply> {
  const { protocol, reply, remember = {} } = config;
  if (reply === undefined && protocol !== 'openai-chat') return readOwnProtocol(response, collector);
  const reader = reply === undefined ? chatReader() : pathReader(reply);
  const [ending, sample] = [new Ending(), new EventSample()];
  let usage: Json | undefined;
  for await (const event of eventsOf(decoded(response), response.headers['content-type'])) {
    sample.add(event);
    for (const [name, path] of Object.entries(remember)) {
      const value = pick(event, path).at(-1) ?? null;
      const body = jsonText({ [name]: value, [path]: value });
      for (const credential of credentialsOfMessage({ body })) registerTrialSecret(credential);
      remembered[name] = value ?? remembered[name] ?? null;
    }
    usage = childOf(event, 'usage') ?? usage;
    const text = reader.read(event);
    if (text) collector.accept({ type: 'text', text });
    ending.read(event);
    // The server may keep the stream open.
    if (event === END_MARK) break;
  }
  const why = reader.whyNoAnswer() ?? ending.whyNotWhole;
  if (why) throw new AgentFailure(why, { evidence: sample.text });
  return collector.accept({ type: 'done', usage: usage ?? null }) as Reply;
}

interface Reader {
  /** The event's piece of the answer. */
  read(event: Json): string;
  whyNoAnswer(): string | undefined;
}

/** A path that starts with a filter, as in `[type=text-delta].delta`, picks among the events. A list is several events. */
function pick(event: Json, text: string): Json[] {
  if (text === '$') return [event];
  const path = parsePath(text);
  if (text.startsWith('[')) return valuesAt(isObject(event) ? [event] : event, path);
  return [event].flat().flatMap((item) => valuesAt(item, path));
}

/** A filter takes the last records that match, since a response may hold the whole conversation. */
function valuesAt(value: Json | undefined, [segment, ...rest]: Path): Json[] {
  if (value === undefined || value === null) return [];
  if (!segment) return [value];
  if ('key' in segment || !Array.isArray(value)) return valuesAt(readPath(value, [segment]), rest);
  const matches = value.map((item) => readPath([item], [segment]) !== undefined);
  const last = matches.lastIndexOf(true);
  return value.slice(matches.lastIndexOf(false, last) + 1, last + 1).flatMap((item) => valuesAt(item, rest));
}

function pathReader(path: string): Reader {
  let isFound = false;
  const textOf = (value: Json): string => {
    // In a stream of plain text, a piece may happen to be a number.
    if (typeof value === 'string' || path === '$') return typeof value === 'string' ? value : jsonText(value);
    throw new AgentFailure(`the agent's \`reply\` path ${code(path)} leads to ${typeName(value)}, not text`);
  };
  return {
    read(event) {
      const values = event === END_MARK ? [] : pick(event, path);
      isFound ||= values.length > 0;
      return values.map(textOf).join('\n');
    },
    whyNoAnswer: () =>
      isFound ? undefined : `the agent's \`reply\` path ${code(path)} found nothing in its response`,
  };
}

function chatReader(): Reader {
  const reply: WireReply = { text: '', calls: new Map(), hasBegun: false };
  let isWhole = false;
  let ending: Json | undefined;
  let hasChoice = false;
  return {
    read(event) {
      const choices = listAt(event, 'choices');
      hasChoice ||= choices.length > 0;
      ending = choices.map((choice) => childOf(choice, 'finish_reason')).find(Boolean) ?? ending;
      isWhole ||=
        event === END_MARK || ending !== undefined || choices.some((choice) => childOf(choice, 'message'));
      reply.text = '';
      openaiChat.read(event, reply);
      return reply.text;
    },
    whyNoAnswer() {
      if (!hasChoice) return "the agent's response was no chat completion";
      if (ending === 'tool_calls' || (reply.calls.size > 0 && ending !== 'stop'))
        return 'the agent asked its caller to run a tool; to have passk run the loop, use a `model` agent';
      return isWhole ? undefined : "the agent's reply was cut off";
    },
  };
}
