// What JSON.parse does not tell of a text: how deep it is before it is built, and where it is at fault.

export const MAX_DEPTH = 100;

export const TOO_DEEP = `nests deeper than the limit of ${MAX_DEPTH} levels`;

export interface JsonFault {
  /** Never quotes the text, which may hold a secret. */
  message: string;
  offset: number | undefined;
}

/** The offset after the string that opens at `start`. */
export function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text[end - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return end + 1;
  }
  return text.length;
}

/** Rewrites each number of 16 or more characters in valid JSON. A double holds any shorter one. */
export function replaceNumbers(json: string, replace: (typed: string) => string): string {
  if (!/(?:\d\.?){16}/.test(json)) return json;
  const token = /"|-?\d[\d.e+-]*/gi;
  let [replaced, copied] = ['', 0];
  for (let found = token.exec(json); found; found = token.exec(json)) {
    const { 0: typed, index } = found;
    if (typed === '"') token.lastIndex = endOfString(json, index);
    else if (typed.length > 15) {
      replaced += json.slice(copied, index) + replace(typed);
      copied = token.lastIndex;
    }
  }
  return replaced + json.slice(copied);
}

/** The offset of the first bracket past the limit. Asked before parsing, where brackets take far more memory than their text. */
export function tooDeepAt(text: string, limit = MAX_DEPTH): number | undefined {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') at = endOfString(text, at) - 1;
    else if (character === ']' || character === '}') depth--;
    else if ((character === '[' || character === '{') && ++depth > limit) return at;
  }
  return undefined;
}

/** Puts what JSON.parse threw into words that are the same in every Node. */
export function faultOf({ message }: SyntaxError, text: string): JsonFault {
  const why = message.replace(/, (\.\.\.)?".*|( in JSON)? at position.*/s, '');
  return { message: `not valid JSON: ${why}`, offset: offsetOf(message, text) };
}

/** For an unexpected token, the parser gives no position: it quotes from ten characters before it, or from the start. */
function offsetOf(message: string, text: string): number | undefined {
  const [, token, cut, quote] = /^Unexpected token '(.)', (\.\.\.)?"(.*)"/s.exec(message) ?? [];
  if (token && quote) return cut ? text.indexOf(quote) + 10 : text.indexOf(token);
  if (message.includes('end of JSON')) return text.trimEnd().length;
  const stated = /at position (\d+)/.exec(message)?.[1];
  return stated === undefined ? undefined : Number(stated);
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
