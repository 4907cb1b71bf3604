// Google's generateContent.
import { childOf, isObject, type Json, mapValues } from '../../../core/json.ts';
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

const STATUSES: Record<number, string> = {
  400: 'INVALID_ARGUMENT',
  429: 'RESOURCE_EXHAUSTED',
  504: 'DEADLINE_EXCEEDED',
};

/** A request may spell its keys either way. */
function field(value: Json | undefined, name: string): Json | undefined {
  return (
    childOf(value, name) ??
    childOf(
      value,
      name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
    )
  );
}

function contentWithoutIds(content: Json): Json {
  if (!isObject(content)) return content;
  const parts = listAt(content.parts).map((part) =>
    isObject(part)
      ? mapValues(part, (value, key) =>
          /^function/.test(key) && isObject(value) ? { ...value, id: null } : value,
        )
      : part,
  );
  return { ...content, parts };
}

function responseOf({ model, text, isCut }: MadeReply): Json {
  return {
    candidates: [
      {
        index: 0,
        content: { role: 'model', parts: [{ text }] },
        finishReason: isCut ? 'MAX_TOKENS' : 'STOP',
      },
    ],
    usageMetadata: { promptTokenCount: 0, candidatesTokenCount: 0, totalTokenCount: 0 },
    modelVersion: model,
  };
}

export const gemini: Wire = {
  path: /:(streamG|g)enerateContent$/,
  ending: /"(finish|block)Reason"/,
  request({ contents, tools, systemInstruction, system_instruction, ...settings }, path) {
    const config = field(field(settings, 'toolConfig'), 'functionCallingConfig');
    const isNamed = listAt(field(config, 'allowedFunctionNames')).length === 1;
    return {
      model: /([^/]+):\w+$/.exec(path)?.[1] ?? '',
      system: contentText(childOf(systemInstruction ?? system_instruction, 'parts')),
      tools: listAt(tools)
        .flatMap((tool) => listAt(field(tool, 'functionDeclarations')))
        .map((tool) => offeredTool(tool, field(tool, 'parameters') ?? field(tool, 'parametersJsonSchema'))),
      forces: textAt(config, 'mode') === 'ANY' ? (isNamed ? 'named' : 'any') : undefined,
      // Only the last message's, since a call may have no id to tell it from an earlier one.
      results: listAt(listAt(contents).at(-1), 'parts')
        .flatMap((part) => listAt(field(part, 'functionResponse')))
        .map((result) => ({ name: textAt(result, 'name'), content: childOf(result, 'response') ?? null })),
      settings,
      isStream: path.includes(':stream'),
    };
  },
  withoutIds: (body) => ({ ...body, contents: listAt(body.contents).map(contentWithoutIds) }),
  read(event, reply) {
    reply.error ??= childOf(event, 'error') ?? undefined;
    const input = ['promptTokenCount', 'toolUsePromptTokenCount'];
    reply.usage =
      usageAt(childOf(event, 'usageMetadata'), input, ['candidatesTokenCount', 'thoughtsTokenCount']) ??
      reply.usage;
    for (const part of listAt(event, 'candidates').flatMap((candidate) =>
      listAt(candidate, 'content', 'parts'),
    )) {
      reply.hasBegun = true;
      if (!childOf(part, 'thought')) reply.text += textAt(part, 'text');
      const call = childOf(part, 'functionCall');
      const name = textAt(call, 'name');
      if (name)
        reply.calls.set(reply.calls.size, {
          id: undefined,
          name,
          args: argumentsText(childOf(call, 'args')),
        });
    }
  },
  whole: responseOf,
  events: (made) => [responseOf(made)],
  error: (code, message) => ({ error: { code, message, status: STATUSES[code] ?? 'INTERNAL' } }),
};
