// What is sent to a `url` agent, and how its response is read.
import type { IncomingMessage } from 'node:http';
import { AgentFailure } from '../../../core/errors.ts';
import { childOf, isObject, type Json, type JsonObject, jsonText, mapValues } from '../../../core/json.ts';
import { parsePath, readPath } from '../../../core/template/path.ts';
import { clip, code, typeName } from '../../../core/wording.ts';
import { openaiChat } from '../../model/wire/openai-chat.ts';
import { listAt, type WireReply } from '../../model/wire/wire.ts';
import type { AgentConfig } from '../config.ts';
import type { Reply, ReplyCollector, TrialLink, Turn } from '../protocol.ts';
import { END_MARK, eventsOf } from './events.ts';
import { readOwnProtocol } from './own-protocol.ts';

const EVIDENCE_CHARACTERS = 2000;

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
  let evidence = '';
  let usage: Json | undefined;
  for await (const event of eventsOf(response)) {
    if (evidence.length < EVIDENCE_CHARACTERS) evidence += `${jsonText(event)}\n`;
    for (const [name, path] of Object.entries(remember))
      remembered[name] = pick(event, path) ?? remembered[name] ?? null;
    usage = childOf(event, 'usage') ?? usage;
    const text = reader.read(event);
    if (text) collector.accept({ type: 'text', text });
  }
  const why = reader.whyNoAnswer();
  if (why) throw new AgentFailure(why, { evidence: clip(evidence, EVIDENCE_CHARACTERS) });
  return collector.accept({ type: 'done', usage: usage ?? null }) as Reply;
}

interface Reader {
  /** The event's piece of the answer. */
  read(event: Json): string;
  whyNoAnswer(): string | undefined;
}

/** A path that starts with a filter, as in `[type=text-delta].delta`, picks among the events. */
function pick(event: Json, path: string): Json | undefined {
  if (path === '$') return event;
  return readPath(isObject(event) && path.startsWith('[') ? [event] : event, parsePath(path));
}

function pathReader(path: string): Reader {
  let isFound = false;
  return {
    read(event) {
      const value = event === END_MARK ? undefined : pick(event, path);
      if (value === undefined || value === null) return '';
      isFound = true;
      // In a stream of plain text, a piece may happen to be a number.
      if (typeof value === 'string' || path === '$')
        return typeof value === 'string' ? value : jsonText(value);
      throw new AgentFailure(
        `the agent's \`reply\` path ${code(path)} leads to ${typeName(value)}, not text`,
      );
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
      return !isWhole || ending === 'length' ? "the agent's reply was cut off" : undefined;
    },
  };
}
