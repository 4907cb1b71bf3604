// OpenAI's Responses API, which Azure also has.
import { childOf, isObject, type Json, type JsonObject } from '../../../core/json.ts';
import { openaiChat } from './openai-chat.ts';
import {
  argumentsText,
  contentText,
  listAt,
  type MadeReply,
  type OfferedTool,
  offeredTool,
  textAt,
  usageAt,
  type Wire,
  type WireReply,
} from './wire.ts';

const CLIENT_TYPE =
  /^(function|custom(_tool)?|computer(_use_preview)?|local_shell|shell|apply_patch)(_call)?$/;
const OPENING = /^(response\.(created|in_progress|queued|failed)|error|keepalive)$/;

/** Of a tool or of its call. OpenAI runs the others itself, and a shell too where it has a container. */
function isForClient(item: Json | undefined): boolean {
  if (textAt(item, 'environment', 'type').startsWith('container')) return false;
  return CLIENT_TYPE.test(textAt(item, 'type')) || textAt(item, 'execution') === 'client';
}

function toolsIn(tool: Json): OfferedTool[] {
  return textAt(tool, 'type') === 'namespace'
    ? listAt(tool, 'tools').flatMap(toolsIn)
    : [offeredTool(tool, childOf(tool, 'parameters'), !isForClient(tool))];
}

function readItem(item: Json | undefined, position: Json | undefined, reply: WireReply): void {
  const kind = /^(.+)_call$/.exec(textAt(item, 'type'))?.[1];
  if (!kind || !isObject(item) || !isForClient(item)) return;
  const args = argumentsText(
    item.arguments ??
      item.input ??
      item.action ??
      item.operation ??
      (item.actions && { actions: item.actions }),
  );
  const id = textAt(item.call_id) || undefined;
  reply.calls.set(id ?? position, { id, name: textAt(item.name) || kind, args });
}

/** A shell's or a computer's is data, and no text. */
function outputOf(item: Json): Json {
  const output = childOf(item, 'output') ?? '';
  return contentText(output) || output;
}

function messageOf({ text }: MadeReply): JsonObject {
  const content = [{ type: 'output_text', text, annotations: [] }];
  return { id: 'msg_passk', type: 'message', role: 'assistant', status: 'completed', content };
}

function responseOf(made: MadeReply): JsonObject {
  return {
    id: 'resp_passk',
    object: 'response',
    created_at: 0,
    model: made.model,
    status: made.isCut ? 'incomplete' : 'completed',
    incomplete_details: made.isCut ? { reason: 'max_output_tokens' } : null,
    error: null,
    instructions: null,
    metadata: null,
    temperature: null,
    top_p: null,
    output: [messageOf(made)],
    parallel_tool_calls: true,
    tool_choice: 'auto',
    tools: [],
    usage: {
      input_tokens: 0,
      input_tokens_details: { cached_tokens: 0, cache_write_tokens: 0 },
      output_tokens: 0,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: 0,
    },
  };
}

export const openaiResponses: Wire = {
  path: /\/responses$/,
  ending: /"response\.(completed|incomplete)"/,
  nameKey: 'type',
  request({ model, instructions, input, tools, previous_response_id, conversation, ...settings }) {
    const choice = settings.tool_choice;
    const prompts = listAt(input).filter((item) => ['system', 'developer'].includes(textAt(item, 'role')));
    const added = listAt(input).filter((item) =>
      /^(additional_tools|tool_search_output)$/.test(textAt(item, 'type')),
    );
    return {
      model: textAt(model),
      system: [textAt(instructions), ...prompts.map((item) => contentText(childOf(item, 'content')))]
        .filter(Boolean)
        .join('\n'),
      tools: [...listAt(tools), ...added.flatMap((item) => listAt(item, 'tools'))].flatMap(toolsIn),
      forces:
        (childOf(choice, 'mode') ?? choice) === 'required'
          ? 'any'
          : textAt(choice, 'name')
            ? 'named'
            : undefined,
      results: listAt(input)
        .filter((item) => textAt(item, 'type').endsWith('_output'))
        .map((item) => ({
          // A local shell's output has the call's id as its own.
          id: textAt(item, 'call_id') || textAt(item, 'id'),
          content: outputOf(item),
        })),
      settings,
      isStream: settings.stream === true,
    };
  },
  read(event, reply) {
    const type = textAt(event, 'type');
    const response = childOf(event, 'response') ?? event;
    reply.error ??= childOf(response, 'error') ?? (type === 'error' ? event : undefined);
    reply.hasBegun ||= !OPENING.test(type);
    reply.usage = usageAt(childOf(response, 'usage'), ['input_tokens'], ['output_tokens']) ?? reply.usage;
    if (type === 'response.output_text.delta') reply.text += textAt(event, 'delta');
    readItem(childOf(event, 'item'), childOf(event, 'output_index'), reply);
    const output = listAt(response, 'output');
    for (const [i, item] of output.entries()) readItem(item, i, reply);
    const messages = output.filter((item) => textAt(item, 'type') === 'message');
    reply.text ||= messages.map((item) => contentText(childOf(item, 'content'))).join('');
  },
  whole: responseOf,
  events(made) {
    const [response, item] = [responseOf(made), messageOf(made)];
    const place = { item_id: 'msg_passk', output_index: 0, content_index: 0 };
    const part = (text: string): Json => ({ type: 'output_text', text, annotations: [] });
    const events: JsonObject[] = [
      { type: 'response.created', response: { ...response, status: 'in_progress', output: [], usage: null } },
      {
        type: 'response.output_item.added',
        output_index: 0,
        item: { ...item, status: 'in_progress', content: [] },
      },
      { type: 'response.content_part.added', ...place, part: part('') },
      { type: 'response.output_text.delta', ...place, delta: made.text, logprobs: [] },
      { type: 'response.output_text.done', ...place, text: made.text, logprobs: [] },
      { type: 'response.content_part.done', ...place, part: part(made.text) },
      { type: 'response.output_item.done', output_index: 0, item },
      { type: `response.${response.status}`, response },
    ];
    return events.map((event, sequence_number) => ({ ...event, sequence_number }));
  },
  error: openaiChat.error,
};
