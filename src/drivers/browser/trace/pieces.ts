// A streamed reply spells out a secret a few characters at a time, and no one piece of it is masked.
import { groupBy } from '../../../core/collections.ts';
import { parseJson, stringsIn } from '../../../core/json.ts';
import { MASK, type Mask } from '../../../core/secrets/mask.ts';

const EVENT = /^(?:data: ?|(?=\{))(.*)$/gm;
/** Ordinary words start as secrets do, so a shorter start stays. */
const SHORTEST_START = 6;

/** Whether the events of an SSE or NDJSON body, put together, hold something to mask. */
export function spellsSecret(body: string, mask: Mask): boolean {
  if (!/^\s*(\{.*\}\r?\n\s*\{|(data|event|id|retry)?:)/.test(body)) return false;
  const pieces = [...body.matchAll(EVENT)].flatMap(([, data = '']): [string, unknown][] => {
    const event = parseJson(data);
    return event && typeof event === 'object' ? [...stringsIn(event)] : [[data, '']];
  });
  return [...groupBy(pieces, ([, keys]) => String(keys)).values()].some((group) => {
    const whole = group.map(([piece]) => piece).join('');
    return mask(whole) !== group.map(([piece]) => mask(piece)).join('');
  });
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
