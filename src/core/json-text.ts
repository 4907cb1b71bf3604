// What JSON.parse does not tell about a text: its depth, its exact numbers, and where it is invalid.
import { printParseErrorCode, visit } from 'jsonc-parser';

export const MAX_DEPTH = 100;

export const TOO_DEEP = `nests deeper than the limit of ${MAX_DEPTH} levels`;

const CHECK_SYNTAX = 'check the commas, quotes and brackets up to here';
const NOT_A_VALUE = [
  'this is not text in straight quotes, a number, true, false or null',
  'quote it, or look for a missing comma',
];
const NO_VALUE = ['this has no value, or no key', 'write "key": value, and a number with a decimal point'];
const BAD_ESCAPE = ['invalid escape sequence', 'write a backslash as \\\\'];

/** A reason and a fix for jsonc-parser's errors. They never quote the text, which may hold a secret. */
const SYNTAX_ERRORS: Record<string, string[]> = {
  PropertyNameExpected: NO_VALUE,
  ColonExpected: NO_VALUE,
  ValueExpected: ['a value is missing'],
  CommaExpected: ['a comma is missing'],
  CloseBraceExpected: ["Expected ',' or '}'"],
  CloseBracketExpected: ["Expected ',' or ']'"],
  EndOfFileExpected: ['a second value follows the first'],
  UnexpectedEndOfString: ['this text has no closing quote on its line'],
  InvalidCharacter: ['this text holds a control character'],
  InvalidUnicode: BAD_ESCAPE,
  InvalidEscapeCharacter: BAD_ESCAPE,
};

/** A diagnostic whose line and column are not worked out yet. */
export interface OffsetDiagnostic {
  offset: number;
  message: string;
  fix?: string;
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

/** Where and why JSON.parse refused a text. Its own message differs between versions of Node. */
export function explainJsonError(error: SyntaxError, text: string): OffsetDiagnostic {
  let first: OffsetDiagnostic | undefined;
  const onError = (code: number, offset: number): never => {
    first = explain(printParseErrorCode(code), text, offset);
    // The visitor has no other way to stop.
    throw error;
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // `first` holds the error.
  }
  return first ?? { offset: 0, message: 'not valid JSON', fix: CHECK_SYNTAX };
}

function explain(name: string, text: string, offset: number): OffsetDiagnostic {
  if (name === 'InvalidCommentToken')
    return { offset, message: 'JSON has no comments', fix: 'remove it, or write this file as YAML' };
  if (name === 'CommaExpected' && text[offset] === '}') return explain('CloseBracketExpected', text, offset);
  if (name === 'CommaExpected' && text[offset] === ']') return explain('CloseBraceExpected', text, offset);
  const before = text.slice(0, offset).trimEnd();
  const lacksComma = name === 'CommaExpected';
  // `12 345` may be one value.
  const mayBeOneValue = lacksComma && /^\d\d$/.test(before.slice(-1) + text[offset]);
  const [why, fix = CHECK_SYNTAX] = mayBeOneValue ? NOT_A_VALUE : (SYNTAX_ERRORS[name] ?? NOT_A_VALUE);
  const at = lacksComma || offset === text.length ? before.length : offset;
  return { offset: at, message: `not valid JSON: ${why}`, fix };
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
