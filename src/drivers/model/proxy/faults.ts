// Faults of the model, in each provider's own format.
import { jsonText } from '../../../core/json.ts';
import type { FaultMode } from '../../gateway/faults.ts';
import { textAt, type Wire, type WireRequest } from '../wire/wire.ts';
import { EVENT_STREAM, eventText, type Source } from './relay.ts';

/** Stands for the model where a fault names its tool. */
export const THE_MODEL = '(model)';
export const MODEL_FAULT_MODES: FaultMode[] = [
  'HTTP_429',
  'HTTP_500',
  'TIMEOUT',
  'SLOW',
  'EMPTY_RESULT',
  'PARTIAL_RESULT',
];

const ERRORS: Partial<Record<FaultMode, [number, string]>> = {
  HTTP_429: [429, 'Rate limit reached.'],
  HTTP_500: [500, 'The server had an error.'],
  TIMEOUT: [504, 'The request timed out.'],
};

/** For a fault that answers in the model's place. */
export function refusalOf(mode: FaultMode | undefined, wire: Wire, request: WireRequest): Source | undefined {
  if (mode === 'EMPTY_RESULT') return madeReply(wire, request, '', false);
  const error = mode && ERRORS[mode];
  return error && jsonReply(error[0], wire.error(...error));
}

/** The first half of the text, as if the model had run into its limit before any tool call. */
export function partialReply(wire: Wire, request: WireRequest, text: string): Source {
  const characters = [...text];
  return madeReply(wire, request, characters.slice(0, characters.length / 2).join(''), true);
}

function madeReply(wire: Wire, { model, isStream }: WireRequest, text: string, isCut: boolean): Source {
  const made = { model, text, isCut };
  if (!isStream) return jsonReply(200, wire.whole(made));
  const body = wire
    .events(made)
    .map((event) => eventText(jsonText(event), wire.nameKey && textAt(event, wire.nameKey)));
  if (wire.endMark) body.push(eventText(wire.endMark, undefined));
  return { status: 200, headers: { 'content-type': EVENT_STREAM }, body };
}

function jsonReply(status: number, body: unknown): Source {
  return { status, headers: { 'content-type': 'application/json' }, body: [jsonText(body)] };
}
