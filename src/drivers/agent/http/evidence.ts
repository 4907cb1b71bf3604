import { credentialsOfMessage } from '../../../core/http/credentials.ts';
import { isObject, type Json, jsonText } from '../../../core/json.ts';
import { maskOfValues } from '../../../core/secrets/secrets.ts';
import { clip } from '../../../core/wording.ts';
import { textAt } from '../../model/wire/wire.ts';

const MOST_CHARACTERS = 2000;
const MOST_SHAPES = 20;

/** A response as a failure may quote it. */
export function quoted(body: string): string {
  return clip(maskOfValues(credentialsOfMessage({ body }))(body), MOST_CHARACTERS);
}

/** The first event of each shape. All of them would spell out a secret in pieces that no mask finds. */
export class EventSample {
  private readonly byShape = new Map<string, Json>();

  add(event: Json): void {
    const shape = isObject(event) ? String([textAt(event, 'type'), Object.keys(event)]) : '';
    if (!this.byShape.has(shape) && this.byShape.size < MOST_SHAPES) this.byShape.set(shape, event);
  }

  get text(): string {
    const lines = [...this.byShape.values()].map((event) => quoted(jsonText(event)));
    return clip(lines.join('\n'), MOST_CHARACTERS);
  }
}
