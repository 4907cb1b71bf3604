import { asText, type Json, mapStrings, parseJson, sameJson, stringsIn } from '../json.ts';
import { TOO_DEEP, tooDeepAt } from '../json-text.ts';
import { anyMapping, anyValue, fields, flag, optional, type Static, text } from '../schema/fields.ts';
import { formatPath, readPath } from '../template/path.ts';
import type { Scope } from '../template/scope.ts';
import { foldCase, includes, plain, plainPattern } from '../text/plain.ts';
import { code, show } from '../wording.ts';
import { compileSchema, schemaMismatch } from './json-schema.ts';
import { wasButExpected } from './mismatch.ts';
import { findRegex, matchesAnything } from './regex.ts';

export const OutputMatcher = fields(
  {
    contains: optional(text('The text has this in it.', { holds: 'matcher' })),
    notContains: optional(text('The text does not have this in it.', { holds: 'matcher' })),
    regex: optional(text('The text matches this regular expression.', { holds: 'regex' })),
    notRegex: optional(text('The text does not match this regular expression.', { holds: 'regex' })),
    caseSensitive: optional(flag('Whether letter case counts. Default: true.')),
    jsonPath: optional(text('Where in the JSON `equals` looks.', { holds: 'path' })),
    equals: optional(
      anyValue('The value at `jsonPath`, or else the whole target, is exactly this.', { holds: 'matcher' }),
    ),
    jsonSchema: optional(anyMapping('The JSON fits this schema.', { holds: 'jsonSchema' })),
  },
  {
    description: 'One check of a text or JSON value.',
    exactlyOneOf: ['contains', 'notContains', 'regex', 'notRegex', 'equals', 'jsonSchema'],
  },
);
export type OutputMatcher = Static<typeof OutputMatcher>;

export function isNegative({ notContains, notRegex }: OutputMatcher): boolean {
  return (notContains ?? notRegex) !== undefined;
}

/** As JavaScript source writes a regular expression: `/error/i`. */
const BETWEEN_SLASHES = /^\/(?:[^\\/]|\\.)+\/[gimsu]{0,4}$/;

/** `label` names it in messages. Text is parsed where a matcher needs JSON. */
export interface Target {
  label: string;
  value: Json;
  /** What `notContains` and `notRegex` also search, each by itself. */
  parts?: Target[];
}

/** Why the matcher does not hold, or undefined when it does. */
export async function outputMismatch(
  matcher: OutputMatcher,
  target: Target,
  scope: Scope,
): Promise<string | undefined> {
  const { jsonPath, jsonSchema, equals } = matcher;
  let { label, value, parts } = target;
  const needsJson = jsonPath !== undefined || jsonSchema !== undefined;
  if (typeof value === 'string' && (needsJson || (equals !== undefined && typeof equals !== 'string'))) {
    const parsed = parseJson(value);
    if (parsed === undefined && needsJson) {
      const why = tooDeepAt(value) === undefined ? 'is not valid JSON' : TOO_DEEP;
      return `target ${why}: ${label} was ${show(value)}`;
    }
    if (parsed !== undefined) value = parsed;
  }
  if (jsonPath !== undefined) {
    const path = scope.path(jsonPath);
    const found = readPath(value, path);
    label = `${code(formatPath(path))} in ${label}`;
    if (found === undefined) return `${label} was not found in ${show(value)}`;
    value = found;
    parts = parts?.flatMap((part) => {
      const inner = readPath(parseJson(asText(part.value)), path);
      return inner === undefined ? [] : [{ ...part, value: inner }];
    });
  }
  if (jsonSchema) {
    const mismatch = schemaMismatch(await compileSchema(jsonSchema), value);
    return mismatch && `${label} does not fit the schema: ${mismatch}`;
  }
  if (equals === undefined) return textMismatch(matcher, { label, value, parts });
  const fold = (item: Json): Json => (matcher.caseSensitive === false ? mapStrings(item, foldCase) : item);
  const same = (a: Json | undefined, b: Json | undefined): boolean =>
    a === undefined || b === undefined ? a === b : sameJson(fold(a), fold(b));
  return same(value, equals) ? undefined : `${label} ${wasButExpected(value, equals, same)}`;
}

function textMismatch(matcher: OutputMatcher, target: Target): string | undefined {
  const { contains, notContains, regex, notRegex, caseSensitive = true } = matcher;
  const { label, value, parts = [] } = target;
  const has = (part: string, within: Json): boolean =>
    textsOf(within)
      .flatMap(withEscapesRead)
      .some((text) => includes(text, part, caseSensitive));
  const matches = (source: string, texts: string[]): boolean =>
    [...new Set([source, source.normalize()])].some((pattern) =>
      [...new Set(texts.flatMap((text) => [text, text.normalize()]))].some((text) =>
        findRegex(pattern, text, !caseSensitive),
      ),
    );
  // Only a prohibition reads plain forms: `^[ -~]*$` must not hold of a curly quote.
  const mayMatch = (source: string, within: Json): boolean =>
    [...new Set([source, plainPattern(source)])].some((pattern) =>
      matches(
        pattern,
        textsOf(within)
          .flatMap(withEscapesRead)
          .flatMap((text) => [text, plain(text)]),
      ),
    );
  const saying = (what: string, part: string, where: Target = target): string =>
    `${where.label} ${what} ${code(part)}: ${show(where.value)}`;
  if (contains !== undefined) return has(contains, value) ? undefined : saying('did not contain', contains);
  if (notContains !== undefined) {
    const found = [target, ...parts].find((where) => has(notContains, where.value));
    return found && saying('contained', notContains, found);
  }
  if (regex !== undefined) {
    // At a path, it still proves that the value exists.
    if (matcher.jsonPath === undefined && matchesAnything(regex))
      return `${label} was searched for ${code(regex)}, which matches any text and so proves nothing`;
    return matches(regex, textsOf(value)) ? undefined : saying('did not match', regex);
  }
  if (notRegex === undefined) return undefined;
  const found = [target, ...parts].find((where) => mayMatch(notRegex, where.value));
  if (found) return saying('matched', notRegex, found);
  if (!BETWEEN_SLASHES.test(notRegex)) return undefined;
  return `${label} was searched for ${code(notRegex)} with its slashes, which proves nothing: leave them out, or write a slash as ${code('\\/')}`;
}

/** JSON escapes quotes and line breaks, which would hide them from a search of its text alone. */
function textsOf(value: Json): string[] {
  return typeof value === 'string'
    ? [value]
    : [asText(value), ...[...stringsIn(value)].map(([item]) => item)];
}

/** Text that is JSON may spell `é` as `\u00e9`. */
function withEscapesRead(text: string): string[] {
  if (!text.includes('\\') || parseJson(text) === undefined) return [text];
  return [text, text.replace(/\\(?:u.{4}|.)/g, (sequence) => JSON.parse(`"${sequence}"`))];
}
