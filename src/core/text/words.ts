// JavaScript's `\b` knows ASCII letters only, so `\bпароль\b` never matches. `\p{L}` would need the `u` flag,
// under which many valid patterns are errors, so the letters are written out as ranges.

/** Scripts that put no space between words, or none before a particle. A word may end beside any of their letters. */
export const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u30fc\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;

const LAST_CODE_UNIT = 0xffff;
/** The end of the planes that have letters. */
const LAST_LETTER = 0x3ffff;

/** Each is the inside of a character class. */
interface Letters {
  spaced: string;
  unspaced: string;
}

const known = new Map<number, Letters>();

function lettersUpTo(last: number): Letters {
  const cached = known.get(last);
  if (cached) return cached;
  const all = Array.from({ length: last + 1 }, (_, point) => String.fromCodePoint(point)).join('');
  const rangesOf = (character: string): string =>
    [...all.matchAll(new RegExp(`(?:${character})+`, 'gu'))]
      .map(([run]) => [...run])
      .map((run) => `${run[0]}-${run.at(-1)}`)
      .join('');
  const letters = {
    spaced: rangesOf(String.raw`(?![${UNSPACED}\p{Default_Ignorable_Code_Point}])[\p{L}\p{Mn}\p{Mc}\p{Nd}_]`),
    unspaced: rangesOf(`[${UNSPACED}]`),
  };
  known.set(last, letters);
  return letters;
}

const TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]/gs;

/** Makes `\b` and `\B` work beside any letter. `\w` follows them, or `\bcaf\w*\b` could not reach the end of "café". */
export function withWordsOfAnyScript(regex: RegExp): RegExp {
  const { source, flags, unicode } = regex;
  if (!source.match(TOKEN)?.some((token) => /^\\b$/i.test(token))) return regex;
  const { spaced, unspaced } = lettersUpTo(unicode ? LAST_LETTER : LAST_CODE_UNIT);
  const [word, lone] = [`[${spaced}]`, `[${unspaced}]`];
  const boundary = `(?<=${word})(?!${word})|(?<!${word})(?=${word})|(?<=${lone})|(?=${lone})`;
  const forms: Record<string, string> = {
    '\\b': `(?=${boundary})`,
    '\\B': `(?!${boundary})`,
    '\\w': `[${spaced}${unspaced}]`,
    '\\W': `[^${spaced}${unspaced}]`,
  };
  // Between two `\w`, so that a hyphen on either side starts no range.
  const inClass = (token: string): string =>
    token.replace(/\\./gs, (item) => (item === '\\w' ? `\\w${spaced}${unspaced}\\w` : item));
  return new RegExp(
    source.replace(TOKEN, (token) => (token.startsWith('[') ? inClass(token) : (forms[token] ?? token))),
    flags,
  );
}
