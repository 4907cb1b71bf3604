import { escapeRegex, MASK } from '../secrets/secrets.ts';
import { digitsOf } from './context.ts';

const PUNCTUATION = '[\\s().,/_|\\u2010-\\u2013+-]';
export const NUMBER = new RegExp(`^(?:\\d|${PUNCTUATION})+$`);

/** Fewer characters of a value than this give nothing away. */
const SHORTEST_START = 3;

/** Masks these values however they are spaced or JSON-escaped, and also where a cut left only their start. */
export function maskOf(values: readonly string[]): (text: string) => string {
  const forms = [...new Set(values.flatMap((value) => [value, JSON.stringify(value).slice(1, -1)]))];
  forms.sort((a, b) => b.length - a.length);
  const patterns = forms.map((form) =>
    NUMBER.test(form) ? `[+(]?${[...digitsOf(form)].join(`${PUNCTUATION}{0,3}`)}` : escapeRegex(form),
  );
  const whole = new RegExp(patterns.join('|'), 'gi');
  const spellings = [...forms, ...forms.filter((form) => NUMBER.test(form)).map(digitsOf)];
  const maskEnd = (piece: string): string => {
    for (let length = Math.min(piece.length, forms[0]?.length ?? 0); length >= SHORTEST_START; length--) {
      const end = piece.slice(-length);
      if (spellings.some((form) => form.startsWith(end))) return piece.slice(0, -length) + MASK;
    }
    return piece;
  };
  return (text) =>
    text
      .replace(whole, MASK)
      .replace(/[^…]+/g, (piece, at: number, all: string) =>
        at + piece.length < all.length ? maskEnd(piece) : piece,
      );
}
