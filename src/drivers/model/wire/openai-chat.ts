// OpenAI's Chat Completions, which Azure and most other servers also speak.
import { childOf, isObject, type Json } from '../../../core/json.ts';
import {
  argumentsText,
  contentText,
  listAt,
  type MadeReply,
  offeredTool,
  textAt,
  usageAt,
  type Wire,
} from './wire.ts';

const hasRole =
  (...roles: string[]) =>
  (message: Json): boolean =>
    roles.includes(textAt(message, 'role'));
const functionOf = (item: Json): Json => childOf(item, 'function') ?? childOf(item, 'custom') ?? item;

function completion({ model }: MadeReply, object: string, choice: object): Json {
  const usage = { prompt_tokens: 0, completion_tokens: 0, total_tokens: 0 };
  return { id: 'chatcmpl-passk', object, created: 0, model, choices: [{ index: 0, ...choice }], usage };
}

export const openaiChat: Wire = {
  path: /\/chat\/completions$/,
  ending: /"finish_reason": ?"|^\[DONE\]/,
  endMark: '[DONE]',
  request({ model, messages, tools, functions, ...settings }, path) {
    const choice = settings.tool_choice ?? settings.function_call;
    return {
      model: textAt(model) || (/\/deployments\/([^/]+)/.exec(path)?.[1] ?? ''),
      system: listAt(messages)
        .filter(hasRole('system', 'developer'))
        .map((message) => contentText(childOf(message, 'content')))
        .join('\n'),
      tools: listAt(tools ?? functions)
        .map(functionOf)
        .map((tool) => offeredTool(tool, childOf(tool, 'parameters'))),
      forces:
        (childOf(childOf(choice, 'allowed_tools'), 'mode') ?? choice) === 'required'
          ? 'any'
          : isObject(choice) && choice.type !== 'allowed_tools'
            ? 'named'
            : undefined,
      results: listAt(messages)
        .filter(hasRole('tool', 'function'))
        .map((message) => ({
          id: textAt(message, 'tool_call_id') || undefined,
          name: textAt(message, 'name'),
          content: contentText(childOf(message, 'content')),
        })),
      settings,
      isStream: settings.stream === true,
    };
  },
  read(event, reply) {
    reply.error ??= childOf(event, 'error') ?? undefined;
    reply.usage = usageAt(childOf(event, 'usage'), ['prompt_tokens'], ['completion_tokens']) ?? reply.usage;
    for (const choice of listAt(event, 'choices')) {
      // As OpenRouter ends a reply whose provider failed.
      if (childOf(choice, 'finish_reason') === 'error')
        reply.error ??= {
          type: 'server_error',
          message: textAt(choice, 'error', 'message') || 'it ended with an error',
        };
      const part = childOf(choice, 'delta') ?? childOf(choice, 'message');
      if (!isObject(part)) continue;
      reply.hasBegun ||= Object.entries(part).some(([key, value]) => key !== 'role' && value);
      reply.text += contentText(part.content);
      for (const [i, piece] of [...listAt(part.tool_calls), ...listAt(part.function_call)].entries()) {
        const id = textAt(piece, 'id') || undefined;
        const place = `${childOf(choice, 'index')} ${childOf(piece, 'index') ?? i} `;
        // Some servers give every call of a stream the same index, and a later piece has no id.
        const latest = [...reply.calls.keys()].findLast((known) => String(known).startsWith(place));
        const key = id || latest === undefined ? place + id : latest;
        const call = reply.calls.get(key) ?? { id, name: '', args: '' };
        const called = functionOf(piece);
        const name = textAt(called, 'name');
        if (name !== call.name) call.name += name;
        call.args += argumentsText(childOf(called, 'arguments') ?? childOf(called, 'input') ?? '');
        reply.calls.set(key, call);
      }
    }
  },
  whole: (made) =>
    completion(made, 'chat.completion', {
      message: { role: 'assistant', content: made.text, refusal: null },
      logprobs: null,
      finish_reason: made.isCut ? 'length' : 'stop',
    }),
  events: (made) =>
    [
      { delta: { role: 'assistant', content: made.text }, finish_reason: null },
      { delta: {}, finish_reason: made.isCut ? 'length' : 'stop' },
    ].map((choice) => completion(made, 'chat.completion.chunk', choice)),
  error: (status, message) => ({
    error: {
      message,
      type: status === 429 ? 'requests' : status >= 500 ? 'server_error' : 'invalid_request_error',
      param: null,
      code: status === 429 ? 'rate_limit_exceeded' : null,
    },
  }),
};
