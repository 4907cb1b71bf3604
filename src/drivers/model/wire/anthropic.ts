// Anthropic's Messages API.
import { childOf, type Json, type JsonObject } from '../../../core/json.ts';
import {
  argumentsText,
  contentText,
  listAt,
  type MadeReply,
  offeredTool,
  textAt,
  usageAt,
  type Wire,
  type WireReply,
} from './wire.ts';

const INPUT = ['input_tokens', 'cache_creation_input_tokens', 'cache_read_input_tokens'];
/** The types of tool that the client runs. Its own have none. */
const CLIENT_TOOL = /^($|custom$|(bash|text_editor|computer|memory)_)/;
const ERRORS: Record<number, string> = {
  400: 'invalid_request_error',
  429: 'rate_limit_error',
  504: 'timeout_error',
};

function readBlock(block: Json | undefined, position: Json | undefined, reply: WireReply): void {
  reply.text += textAt(block, 'text');
  if (textAt(block, 'type') !== 'tool_use') return;
  // In a stream the input is empty here, and follows in pieces.
  const args = argumentsText(childOf(block, 'input')).replace(/^\{\}$/, '');
  reply.calls.set(position, { id: textAt(block, 'id'), name: textAt(block, 'name'), args });
}

function messageOf({ model, text, isCut }: MadeReply): JsonObject {
  return {
    id: 'msg_passk',
    type: 'message',
    role: 'assistant',
    model,
    content: text ? [{ type: 'text', text }] : [],
    stop_reason: isCut ? 'max_tokens' : 'end_turn',
    stop_sequence: null,
    usage: { input_tokens: 0, output_tokens: 0 },
  };
}

export const anthropic: Wire = {
  path: /(?<!\/threads\/[^/]+)\/messages$/,
  ending: /"message_stop"|"stop_reason": ?"/,
  nameKey: 'type',
  request({ model, system, messages, tools, ...settings }) {
    const choice = textAt(settings.tool_choice, 'type');
    return {
      model: textAt(model),
      system: contentText(system),
      tools: listAt(tools).map((tool) =>
        offeredTool(tool, childOf(tool, 'input_schema'), !CLIENT_TOOL.test(textAt(tool, 'type'))),
      ),
      forces: choice === 'any' ? 'any' : choice === 'tool' ? 'named' : undefined,
      results: listAt(messages)
        .flatMap((message) => listAt(message, 'content'))
        .filter((block) => textAt(block, 'type') === 'tool_result')
        .map((block) => ({
          id: textAt(block, 'tool_use_id'),
          content: contentText(childOf(block, 'content')),
        })),
      settings,
      isStream: settings.stream === true,
    };
  },
  read(event, reply) {
    const message = childOf(event, 'message') ?? event;
    const position = childOf(event, 'index');
    reply.error ??= childOf(event, 'error') ?? undefined;
    reply.hasBegun ||= !['message_start', 'ping', 'error'].includes(textAt(event, 'type'));
    const usage = usageAt(childOf(message, 'usage'), INPUT, ['output_tokens']);
    // The last event may leave out some or all of the input's counts.
    if (usage)
      reply.usage = { ...usage, inputTokens: Math.max(usage.inputTokens, reply.usage?.inputTokens ?? 0) };
    for (const [i, block] of listAt(message, 'content').entries()) readBlock(block, i, reply);
    readBlock(childOf(event, 'content_block'), position, reply);
    reply.text += textAt(event, 'delta', 'text');
    const call = reply.calls.get(position);
    if (call) call.args += textAt(event, 'delta', 'partial_json');
  },
  whole: messageOf,
  events(made): Json[] {
    const message = messageOf(made);
    const block: Json[] = [
      { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
      { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: made.text } },
      { type: 'content_block_stop', index: 0 },
    ];
    const delta = { stop_reason: message.stop_reason ?? null, stop_sequence: null };
    return [
      { type: 'message_start', message: { ...message, content: [], stop_reason: null } },
      ...(made.text ? block : []),
      { type: 'message_delta', delta, usage: { output_tokens: 0 } },
      { type: 'message_stop' },
    ];
  },
  error: (status, message) => ({ type: 'error', error: { type: ERRORS[status] ?? 'api_error', message } }),
};
