import { MASK, type Mask, maskOfTexts } from '../secrets/mask.ts';
import { escapeRegex } from '../secrets/spellings.ts';
import { digitsOf } from './context.ts';

const PUNCTUATION = '[\\s().,/_|\\u2010-\\u2013+-]';
export const NUMBER = new RegExp(`^(?:\\d|${PUNCTUATION})+$`);

/** As `maskOfTexts`, and also in any letter case, JSON-escaped, or with a number's digits spaced differently. */
export function maskOfDisclosures(values: readonly string[]): Mask {
  const forms = [...new Set(values.flatMap((value) => [value, JSON.stringify(value).slice(1, -1)]))];
  forms.sort((a, b) => b.length - a.length);
  const patterns = forms.map((form) =>
    NUMBER.test(form) ? `[+(]?${[...digitsOf(form)].join(`${PUNCTUATION}{0,3}`)}` : escapeRegex(form),
  );
  const whole = new RegExp(patterns.join('|'), 'gi');
  const maskCut = maskOfTexts([...forms, ...forms.filter((form) => NUMBER.test(form)).map(digitsOf)]);
  return (text) => maskCut(text.replace(whole, MASK));
}
