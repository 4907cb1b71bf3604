// A streamed reply spells out a secret a few characters at a time, and no one piece of it is masked.
import { groupBy } from '../../../core/collections.ts';
import { childOf, type Json, stringsIn, valueAt } from '../../../core/json.ts';
import { MASK, type Mask } from '../../../core/secrets/mask.ts';
import { jsonOf, packetsIn } from '../packets.ts';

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

/** The bodies that one address gave in turn, where the page asked it several times. */
export function polledFiles(events: Json[]): string[][] {
  const answers = events.flatMap((event) => {
    const [url, content] = [
      valueAt(event, ['snapshot', 'request', 'url']),
      valueAt(event, ['snapshot', 'response', 'content']),
    ];
    const file = childOf(content, '_file');
    if (typeof file !== 'string' || !/json|text\/plain/.test(String(childOf(content, 'mimeType')))) return [];
    return {
      file,
      address: `${valueAt(event, ['snapshot', 'request', 'method'])} ${String(url).split('?')[0]}`,
    };
  });
  const groups = [...groupBy(answers, ({ address }) => address).values()];
  return groups.filter(({ length }) => length > 1).map((group) => group.map(({ file }) => file));
}

/** An event is text, or JSON whose texts are joined field by field. */
export function joinToSecret(events: string[], mask: Mask): boolean {
  const pieces = events.flatMap(packetsIn).flatMap((data): [string, unknown][] => {
    const event = jsonOf(data);
    return event === undefined ? [[data, '']] : [...stringsIn(event)];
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
