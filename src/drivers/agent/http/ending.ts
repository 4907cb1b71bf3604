// How a response says that it went wrong. Half an answer would pass every `notContains`.
import { AgentFailure } from '../../../core/errors.ts';
import { childOf, isObject, type Json } from '../../../core/json.ts';
import { code, show } from '../../../core/wording.ts';
import { listAt, textAt } from '../../model/wire/wire.ts';
import { END_MARK } from './events.ts';

const KIND_KEYS = ['type', 'event', 'object', 'status'];
const FAILED = /^(error|abort(ed)?|response\.(failed|incomplete))$/i;
const STOPPED_EARLY =
  /^(length|max_tokens|error|content[_-]filter|abort(ed)?|cancell?ed|time[_-]?out|model_\w*(length|exceeded))$/;
/** The event that ends a stream, by the one that holds its text: the AI SDK's, Anthropic's and OpenAI's. */
const LAST_EVENTS = new Map([
  ['text-delta', 'finish'],
  ['content_block_delta', 'message_stop'],
  ['response.output_text.delta', 'response.completed'],
]);

export class Ending {
  private awaited: string | undefined;

  /** Throws where the event reports an error. */
  read(event: Json): void {
    const kinds = KIND_KEYS.map((key) => textAt(event, key));
    // A tool's error is the agent's to recover from.
    if (kinds.some((kind) => /tool/i.test(kind))) return;
    const error = kinds.some((kind) => FAILED.test(kind))
      ? event
      : ['error', 'errors'].map((key) => childOf(event, key)).find(saysSomething);
    if (error) throw new AgentFailure(`the agent reported an error: ${show(error, 500)}`);
    const reason = [event, childOf(event, 'delta'), ...listAt(event, 'choices')]
      .flatMap((part) => ['finish_reason', 'finishReason', 'stop_reason'].map((key) => textAt(part, key)))
      .find((given) => STOPPED_EARLY.test(given));
    if (reason) throw new AgentFailure(`the agent's reply was cut off, for the reason ${code(reason)}`);
    const [type = ''] = kinds;
    const isLast = event === END_MARK || type === this.awaited;
    this.awaited = isLast ? undefined : (LAST_EVENTS.get(type) ?? this.awaited);
  }

  get whyNotWhole(): string | undefined {
    return this.awaited && `the agent's reply was cut off before its ${code(this.awaited)} event`;
  }
}

/** Some APIs always send `error`, with nothing in it. */
function saysSomething(value: Json | undefined): boolean {
  return Array.isArray(value) || isObject(value) ? Object.values(value).some(saysSomething) : Boolean(value);
}
