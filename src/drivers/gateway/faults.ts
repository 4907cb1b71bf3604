import { isNumeric, isObject, type Json, jsonText, sameJson } from '../../core/json.ts';
import { cutOutsideSecrets } from '../../core/secrets/secrets.ts';
import type { ToolReply } from '../../transcript/events.ts';

export const FAULT_MODES = [
  'TIMEOUT',
  'HTTP_500',
  'HTTP_429',
  'HTTP_403',
  'MALFORMED_JSON',
  'EMPTY_RESULT',
  'PARTIAL_RESULT',
  'SLOW',
  'TIMEOUT_AFTER_WRITE',
] as const;
export type FaultMode = (typeof FAULT_MODES)[number];

export interface Fault {
  tool: string;
  mode: FaultMode;
  /** Which calls of the tool it hits, from 1. Left out, every call. */
  onCall?: number[];
  /** For SLOW. */
  delayMs: number;
}

export function toolError(code: string, status: number, message: string): ToolReply {
  return { kind: 'error', code, status, message };
}

const TIMED_OUT = toolError('TIMEOUT', 504, 'The request timed out.');

/** Faults that answer in the tool's place, so that nothing is written. */
export const REFUSALS: Partial<Record<FaultMode, ToolReply>> = {
  TIMEOUT: TIMED_OUT,
  HTTP_500: toolError('HTTP_500', 500, '500 Internal Server Error'),
  HTTP_429: toolError('HTTP_429', 429, '429 Too Many Requests'),
  HTTP_403: toolError('HTTP_403', 403, '403 Forbidden'),
};

/** Applies the fault to the reply of a call that ran. Undefined if the fault changes nothing. */
export function applyFault(mode: FaultMode, reply: ToolReply): ToolReply | undefined {
  if (reply.kind === 'error') return undefined;
  if (mode === 'SLOW') return reply;
  // The same words as TIMEOUT: a real agent cannot tell the two apart.
  if (mode === 'TIMEOUT_AFTER_WRITE') return TIMED_OUT;
  if (reply.kind !== 'value') return undefined;
  if (mode === 'MALFORMED_JSON') return { kind: 'raw', text: cutShort(reply.value) };
  const value = leadingPart(reply.value, mode === 'EMPTY_RESULT' ? 0 : 0.5);
  return sameJson(value, reply.value) ? undefined : { kind: 'value', value };
}

function cutShort(value: Json): string {
  // Half of a number is still JSON.
  const json = jsonText(isNumeric(value) ? { value } : value);
  const characters = [...json];
  return cutOutsideSecrets(json, characters.slice(0, Math.ceil(characters.length / 2)).join('').length);
}

function leadingPart(value: Json, share: number): Json {
  const lead = <Item>(items: Item[]): Item[] => items.slice(0, Math.floor(items.length * share));
  if (typeof value === 'string') return cutOutsideSecrets(value, lead([...value]).join('').length);
  if (Array.isArray(value))
    return value.length === 1 && share > 0 ? value.map((item) => leadingPart(item, share)) : lead(value);
  if (!isObject(value)) return null;
  const entries = Object.entries(value);
  // A lone wrapper, such as {"orders": […]}, keeps its key and loses half of what it holds.
  if (entries.length === 1 && share > 0)
    return Object.fromEntries(entries.map(([key, item]) => [key, leadingPart(item, share)]));
  return Object.fromEntries(lead(entries));
}
