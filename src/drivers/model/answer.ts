import { isObject, type JsonObject, parseJson } from '../../core/json.ts';
import { endOfString } from '../../core/json-text.ts';

/** `<think>`, `</reasoning>`, `[/THINK]`, `◁/think▷`, `<|end_of_thought|>` */
const REASONING_TAG =
  /[<[◁]\|?(\/|end_of_|begin_of_)?(?:\w+:)?(?:think|thinking|thoughts?|reasoning|analysis|scratchpad)\|?[>\]▷]/;
const TOKEN = new RegExp(String.raw`${REASONING_TAG.source}|\{(?=\s*")`, 'gi');
/** The end of a fence, a closing tag or a stop token. */
const NO_WORDS = /^(?:[\s`*.]|<[/|][^<>]{1,40}>)*$/;

/**
 * The JSON objects of a reply that come after its reasoning, the answer being the last.
 * None unless one ends the reply: any other may be a draft or a quotation.
 */
export function finalObjects(reply: string): JsonObject[] {
  let objects: JsonObject[] = [];
  let isReasoning = false;
  let end = 0;
  const tokens = new RegExp(TOKEN);
  for (let token = tokens.exec(reply); token; token = tokens.exec(reply)) {
    if (token[0] !== '{') {
      isReasoning = !/^(?:\/|end)/i.test(token[1] ?? '');
      objects = [];
      continue;
    }
    const close = endOfObject(reply, token.index);
    const value = parseJson(reply.slice(token.index, close));
    if (!isObject(value)) continue;
    objects.push(value);
    // Past it, so that a tag inside one of its strings is only text.
    end = tokens.lastIndex = close;
  }
  return !isReasoning && NO_WORDS.test(reply.slice(end)) ? objects : [];
}

function endOfObject(text: string, start: number): number {
  for (let depth = 0, at = start; at < text.length; at++) {
    if (text[at] === '"') at = endOfString(text, at) - 1;
    else if (text[at] === '{') depth++;
    else if (text[at] === '}' && --depth === 0) return at + 1;
  }
  return start;
}
