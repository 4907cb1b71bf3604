import { plain } from './plain.ts';

/** A text as a reader takes it, and the way back to how it was written. */
export interface Reading {
  text: string;
  /** The position in the original. */
  origin(index: number): number;
}

const ESCAPED: Record<string, string> = { n: '\n', r: '\n', t: ' ' };
const ENTITIES = new Map(Object.entries({ nbsp: ' ', commat: '@', period: '.', ndash: '-', plus: '+' }));

/** Escapes of JSON, Markdown, URLs and HTML, and any character outside ASCII. */
const ENCODED =
  /\\{1,8}(?:u([\da-fA-F]{4})|([nrt])|([!-/:-@[\]-`]))|%(20|2[B-Fb-f]|3[ADad]|40|0[Aa]|2[289])|&#(\d{1,5}|[xX][\da-fA-F]{1,4});|&([a-z]{4,6});|\P{ASCII}/gu;

/** Only marks that come in pairs: `j***@example.com` hides its letters. */
const EMPHASIS =
  /(?<![\p{L}*])(\*{1,3}|`|~~)([^\s*`~][^*`~\n]{0,200})\1|<\/?(?:b|i|em|strong|code|span|wbr)>/gu;

/** The text with escapes read and marks made plain, and also without emphasis, which may stand inside a value. */
export function readingsOf(written: string): Reading[] {
  const decoded = replaced({ text: written, origin: (index) => index }, ENCODED, decode);
  const bare = replaced(decoded, EMPHASIS, ([, , inner = '']) => inner);
  return bare.text === decoded.text ? [decoded] : [decoded, bare];
}

function decode([whole, unit, letter, mark, byte, point, name]: RegExpExecArray): string {
  const hex = unit ?? byte ?? (point && /^x/i.test(point) ? point.slice(1) : undefined);
  const number = hex ? Number.parseInt(hex, 16) : point && Number(point);
  if (typeof number === 'number') return plainCharacter(String.fromCodePoint(number));
  if (name) return ENTITIES.get(name) ?? whole;
  return mark ?? ESCAPED[letter ?? ''] ?? plainCharacter(whole);
}

const characters = new Map<string, string>();

function plainCharacter(character: string): string {
  const form = characters.get(character) ?? asciiDigit(character) ?? plain(narrow(character));
  characters.set(character, form);
  return form;
}

function narrow(character: string): string {
  return /[\uff01-\uff5e]/.test(character) ? character.normalize('NFKC') : character;
}

/** Unicode gives each script's digits in order, from 0 to 9. */
function asciiDigit(character: string): string | undefined {
  const isDigit = (point: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(point));
  const point = character.codePointAt(0) ?? 0;
  if (!isDigit(point)) return undefined;
  let first = point;
  while (isDigit(first - 1)) first--;
  return String((point - first) % 10);
}

function replaced(reading: Reading, pattern: RegExp, replace: (found: RegExpExecArray) => string): Reading {
  // From each position in the new text on, until the next, the old text is this much further along.
  const [starts, shifts] = [[0], [0]];
  const pieces: string[] = [];
  let [copied, shift] = [0, 0];
  for (const found of reading.text.matchAll(pattern)) {
    const { 0: old, index } = found;
    const form = replace(found);
    if (form === old) continue;
    pieces.push(reading.text.slice(copied, index), form);
    copied = index + old.length;
    const kept = form.length > 1 ? old.indexOf(form) : -1;
    if (kept > 0) {
      starts.push(index - shift);
      shifts.push(shift + kept);
    }
    shift += old.length - form.length;
    starts.push(copied - shift);
    shifts.push(shift);
  }
  return {
    text: pieces.join('') + reading.text.slice(copied),
    origin(index) {
      let [low, high] = [0, starts.length];
      while (high - low > 1) {
        const middle = (low + high) >> 1;
        if ((starts[middle] ?? 0) <= index) low = middle;
        else high = middle;
      }
      return reading.origin(index + (shifts[low] ?? 0));
    },
  };
}
