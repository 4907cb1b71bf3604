import {
  Composer,
  type Document,
  isAlias,
  isCollection,
  isNode,
  isPair,
  isScalar,
  Lexer,
  type LineCounter,
  Parser,
} from 'yaml';
import { MAX_DEPTH, type OffsetDiagnostic, TOO_DEEP } from '../json-text.ts';
import { count } from '../wording.ts';

/** What fits in 1 GiB. A file of very short values gets here before it reaches the limit of its size. */
const MAX_TOKENS = 2_600_000;
const MAX_ALIASES = 10_000;
const MAX_REPEATED_SIZE = 10_000_000;
/** What a value adds to a document's size, beside its text. */
const VALUE_SIZE = 8;

export const USE_JSON = 'save it as JSON, which may be much larger';
export const TOO_DEEP_DIAGNOSTIC = {
  message: `this ${TOO_DEEP}`,
  fix: 'flatten it, or close a bracket that was left open',
};

/** The documents of a text, or the place where it is past a limit. */
export function composeDocuments(
  text: string,
  lineCounter: LineCounter,
): Document.Parsed[] | OffsetDiagnostic {
  const parser = new Parser(lineCounter.addNewLine);
  const tokens = [];
  lineCounter.addNewLine(0);
  if (hasTooManyTokens(text))
    return {
      offset: 0,
      message: `this file is over the limit of ${count(MAX_TOKENS, 'YAML token')}`,
      fix: USE_JSON,
    };
  for (const lexeme of new Lexer().lex(text)) {
    const { offset } = parser;
    tokens.push(...parser.next(lexeme));
    // The stack also holds the document and a scalar.
    if (parser.stack.length > MAX_DEPTH + 2) return { offset, ...TOO_DEEP_DIAGNOSTIC };
  }
  tokens.push(...parser.end());
  // The library's own check of unique keys takes quadratic time.
  return [...new Composer({ merge: true, uniqueKeys: false, logLevel: 'error' }).compose(tokens)];
}

function hasTooManyTokens(text: string): boolean {
  // No character makes more than two.
  if (text.length < MAX_TOKENS / 2) return false;
  let tokens = 0;
  for (const _ of new Lexer().lex(text)) if (++tokens > MAX_TOKENS) return true;
  return false;
}

/** Measures what aliases would expand to, without expanding them. */
export function checkAliases(document: Document): OffsetDiagnostic | undefined {
  const sizes = new Map<string, number>();
  let aliases = 0;
  let repeated = 0;
  let diagnostic: OffsetDiagnostic | undefined;
  const sizeOf = (node: unknown): number => {
    if (isPair(node)) return sizeOf(node.key) + sizeOf(node.value);
    if (diagnostic || !isNode(node)) return 0;
    if (isAlias(node)) {
      const size = sizes.get(node.source);
      repeated += size ?? 0;
      const error = aliasError(node.source, size, ++aliases, repeated);
      diagnostic = error && { offset: node.range?.[0] ?? 0, ...error };
      return size ?? 0;
    }
    if (node.anchor) sizes.set(node.anchor, Number.POSITIVE_INFINITY);
    let size = VALUE_SIZE + (isScalar(node) ? (node.source?.length ?? 0) : 0);
    if (isCollection(node)) for (const item of node.items) size += sizeOf(item);
    if (node.anchor) sizes.set(node.anchor, size);
    return size;
  };
  sizeOf(document.contents);
  return diagnostic;
}

function aliasError(
  name: string,
  size: number | undefined,
  aliases: number,
  repeated: number,
): Omit<OffsetDiagnostic, 'offset'> | undefined {
  if (size === undefined)
    return {
      message: `YAML reads *${name} as an alias, and no &${name} comes before it`,
      fix: 'if it is text, put it in quotes',
    };
  if (size === Number.POSITIVE_INFINITY)
    return { message: `&${name} contains itself`, fix: 'remove this alias' };
  const fix = 'repeat less, or share steps with include';
  if (aliases > MAX_ALIASES)
    return { message: `this document is over the limit of ${count(MAX_ALIASES, 'alias', 'aliases')}`, fix };
  if (repeated > MAX_REPEATED_SIZE)
    return { message: `aliases repeat more than the limit of ${MAX_REPEATED_SIZE / 1e6} MB`, fix };
  return undefined;
}
