// A streamed reply spells out a secret a few characters at a time, and no one piece of it is masked.
import { groupBy } from '../../../core/collections.ts';
import { type Json, parseJson, stringsIn } from '../../../core/json.ts';
import { MASK, type Mask } from '../../../core/secrets/mask.ts';

/** SSE, NDJSON, or lines of JSON with a code before each, such as `0:"Hi"`. */
const STREAM = /^\s*(\{.*\}\r?\n\s*\{|(data|event|id|retry)?:|\w:["[{])/;
const EVENT = /^(?:data: ?|\w:|(?=\{))(.*)$/gm;
/** Ordinary words start as secrets do, so a shorter start stays. */
const SHORTEST_START = 6;

/** Whether the events of a streamed body, put together, hold something to mask. */
export function spellsSecret(body: string, mask: Mask): boolean {
  if (!STREAM.test(body)) return false;
  return joinToSecret(
    [...body.matchAll(EVENT)].map(([, data = '']) => data),
    mask,
  );
}

/** An event is text, or JSON whose texts are joined field by field. */
export function joinToSecret(events: string[], mask: Mask): boolean {
  const pieces = events.flatMap((data): [string, unknown][] => {
    const event = jsonOf(data);
    return event === undefined ? [[data, '']] : [...stringsIn(event)];
  });
  return [...groupBy(pieces, ([, keys]) => String(keys)).values()].some((group) => {
    const whole = group.map(([piece]) => piece).join('');
    return mask(whole) !== group.map(([piece]) => mask(piece)).join('');
  });
}

/** Protocols put a code before it, as Socket.IO does in `42["token", …]`. */
export function jsonOf(event: string): Json | undefined {
  return parseJson(/["[{].*/s.exec(event)?.[0] ?? '');
}

/** Also masks the start of a secret at the end of a text, as a page shows it while the rest arrives. */
export function withStarts(mask: Mask): Mask {
  return (text) => {
    if (text.length < SHORTEST_START) return mask(text);
    const asCut = mask(`${text}…`).slice(0, -1);
    if (!asCut.endsWith(MASK)) return asCut;
    const whole = mask(text);
    return whole.length - asCut.length + MASK.length >= SHORTEST_START ? asCut : whole;
  };
}
