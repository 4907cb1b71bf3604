import { unescape as percentDecoded } from 'node:querystring';

export const MASK = '***';

export type Mask = (text: string) => string;

/** Fewer characters than this give nothing away. */
const START = 4;

/**
 * Masks each text where it stands whole, and where only its start is left before an ellipsis.
 * It takes texts of any length and number, which a regular expression does not.
 */
export function maskOfTexts(texts: Iterable<string>): Mask {
  const all = new Set([...texts].filter(({ length }) => length >= START));
  const sorted = [...all].sort();
  // Tokens often start alike, so they are looked up by their lengths and never one by one.
  const byStart = new Map<number, Set<number>>();
  for (const text of sorted.toSorted((a, b) => b.length - a.length))
    byStart.set(startAt(text, 0), (byStart.get(startAt(text, 0)) ?? new Set<number>()).add(text.length));
  if (byStart.size === 0) return (text) => text;
  return (text) => {
    let masked = '';
    let copied = 0;
    let cut = text.indexOf('…');
    for (let at = 0; at + START <= text.length; at++) {
      const lengths = byStart.get(startAt(text, at));
      if (!lengths) continue;
      if (cut >= 0 && cut < at) cut = text.indexOf('…', at);
      const length =
        cut - at >= START && startsOne(sorted, text.slice(at, cut))
          ? cut - at
          : [...lengths].find((length) => all.has(text.slice(at, at + length)) && at + length <= text.length);
      if (!length) continue;
      masked += text.slice(copied, at) + MASK;
      copied = at + length;
      at = copied - 1;
    }
    return masked + text.slice(copied);
  };
}

/** A word as a URL, a CSS selector or HTML spells it, such as `sam%40example.com`. */
const ESCAPED_WORD =
  /(?:\\{1,4}[\da-f]{1,2} |\\{1,4}[^\w\s"\\]|&#x?[\da-f]{1,5};|&nbsp;|[\w.+()%@-]){1,2000}/gi;

/** Also masks what `mask` would find if a word were not escaped. That word is then masked whole. */
export function throughEscapes(mask: Mask): Mask {
  return (text) =>
    mask(text).replace(ESCAPED_WORD, (word) => {
      if (!/[%\\&]/.test(word)) return word;
      const plain = percentDecoded(word)
        .replaceAll('&nbsp;', ' ')
        .replace(/&#(x[\da-f]+|\d+);/gi, (_, number) => String.fromCodePoint(Number(`0${number}`)))
        .replace(
          /\\+([\da-f]+) |\\+(.)/gi,
          (_, hex, mark) => mark ?? String.fromCharCode(Number(`0x${hex}`)),
        );
      return mask(plain) === plain ? word : MASK;
    });
}

/** A binary search for a text with this start. */
function startsOne(sorted: readonly string[], start: string): boolean {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as string) < start) low = middle + 1;
    else high = middle;
  }
  return sorted[low]?.startsWith(start) ?? false;
}

/** A hash of the first characters. */
function startAt(text: string, at: number): number {
  let hash = 0;
  for (let i = 0; i < START; i++) hash = (hash << 7) ^ text.charCodeAt(at + i);
  return hash;
}
