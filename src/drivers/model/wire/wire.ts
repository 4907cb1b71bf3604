// What passk needs to know of a model API's format.
import {
  asText,
  childOf,
  isObject,
  type Json,
  type JsonObject,
  type Key,
  valueAt,
} from '../../../core/json.ts';
import type { Usage } from '../../../transcript/events.ts';

export interface OfferedTool {
  name: string;
  description: string;
  parameters: Json | undefined;
  /** The provider runs it, so passk neither sees nor stops its calls. */
  isHosted: boolean;
}

export interface WireRequest {
  model: string;
  system: string;
  tools: OfferedTool[];
  /** The model must call some tool, or the one that the request names. */
  forces: 'any' | 'named' | undefined;
  /** Those of earlier tool calls. Gemini may give a name and no id. */
  results: { id?: string; name?: string; content: Json }[];
  /** All that is neither of the above nor the conversation. */
  settings: JsonObject;
  isStream: boolean;
}

export interface AskedCall {
  id: string | undefined;
  name: string;
  /** JSON, as the model wrote it. */
  args: string;
}

export interface WireReply {
  text: string;
  /** By the position that the format gives each. */
  calls: Map<Json | undefined, AskedCall>;
  usage?: Usage;
  /** Something came that a second try could not take back. */
  hasBegun: boolean;
  /** One that came with status 200. */
  error?: Json;
}

/** A reply that a fault puts in place of the model's. */
export interface MadeReply {
  model: string;
  text: string;
  isCut: boolean;
}

export interface Wire {
  path: RegExp;
  /** Each event of a stream has an `event:` line, with the value of this key. */
  nameKey?: string;
  /** The data that ends a stream. */
  endMark?: string;
  /** The data of some event must match it, or the stream has broken off. */
  ending?: RegExp;
  request(body: JsonObject, path: string): WireRequest;
  /** The request without the ids that a client makes up, which differ from run to run. */
  withoutIds?(body: JsonObject): Json;
  /** Adds a whole reply, or one event of a stream. */
  read(event: Json, reply: WireReply): void;
  whole(reply: MadeReply): Json;
  events(reply: MadeReply): Json[];
  error(status: number, message: string): Json;
}

export function listAt(value: Json | undefined, ...keys: Key[]): Json[] {
  return [valueAt(value, keys) ?? []].flat();
}

export function textAt(value: Json | undefined, ...keys: Key[]): string {
  const found = valueAt(value, keys);
  return typeof found === 'string' ? found : '';
}

/** Content is text, or a list of parts of which some have text. */
export function contentText(content: Json | undefined): string {
  return listAt(content)
    .map((part) => (typeof part === 'string' ? part : textAt(part, 'text')))
    .join('');
}

export function argumentsText(args: Json | undefined): string {
  return asText(args ?? {});
}

/** Each side is the sum of its keys. Undefined where it has none of them. */
export function usageAt(usage: Json | undefined, input: string[], output: string[]): Usage | undefined {
  const counts = (keys: string[]): number[] =>
    keys
      .map((key) => childOf(usage, key))
      .filter((count) => Number.isSafeInteger(count) && Number(count) >= 0) as number[];
  const total = (keys: string[]): number => counts(keys).reduce((sum, count) => sum + count, 0);
  if (!isObject(usage) || counts([...input, ...output]).length === 0) return undefined;
  return { inputTokens: total(input), outputTokens: total(output) };
}

export function offeredTool(
  declared: Json | undefined,
  parameters: Json | undefined,
  isHosted = false,
): OfferedTool {
  return {
    name: textAt(declared, 'name') || textAt(declared, 'type'),
    description: textAt(declared, 'description'),
    parameters,
    isHosted,
  };
}
