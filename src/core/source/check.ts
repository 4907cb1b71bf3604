import type { TSchema } from 'typebox';
import { messageOf } from '../errors.ts';
import { childOf, isObject, type Json, type Key, valueAt } from '../json.ts';
import { compileSchema } from '../match/json-schema.ts';
import { compileRegex } from '../match/regex.ts';
import { type Meaning, type Schema, type Static, transform } from '../schema/fields.ts';
import { isMatcher, normalise, schemaDiagnostics, withoutLastNewline } from '../schema/validate.ts';
import { parsePath } from '../template/path.ts';
import { CONVERSIONS } from '../template/scope.ts';
import {
  hasPlaceholder,
  isSoleTemplate,
  isTemplated,
  PLACEHOLDER,
  placeholdersIn,
} from '../template/syntax.ts';
import { didYouMean } from '../wording.ts';
import type { Place } from './place.ts';

interface CheckOptions {
  /** The part of the place's value to check. Default: all of it. */
  value?: Json;
  /** A template may stand for a value of any type, since it is rendered and checked again before use. */
  templated?: boolean;
}

/** The value in its normal form, or undefined if it has errors, which are reported. */
export async function check<Declared extends TSchema>(
  place: Place,
  declared: Declared,
  { value: written = place.value ?? null, templated = false }: CheckOptions = {},
): Promise<Static<Declared> | undefined> {
  const schema = declared as Schema;
  const before = place.problems.length;
  const normal = normalise(written, schema, (keys) => place.typed(keys));
  const value = withoutBlockEnds(normal, schema, place);
  for (const { keys, message, fix, inKey } of schemaDiagnostics(value, schema)) {
    if (templated && !inKey && isSoleTemplate(valueAt(value, keys))) continue;
    place.at(...keys).problem(withWrittenKey(message, keys, place), fix, inKey ? 'key' : 'value');
  }
  const pending: Promise<unknown>[] = [];
  transform(value, schema, (part, { holds }, keys, descend) => {
    if (holds) pending.push(checkMeaning(holds, part, place.at(...keys)));
    if (hasPlaceholder(part)) checkPlaceholders(part, place.at(...keys));
    return descend(part);
  });
  await Promise.all(pending);
  return place.problems.length === before ? (value as Static<Declared>) : undefined;
}

/** YAML ends a `|` or `>` block with a newline, which would keep a matcher from matching. `"…\n"` and `|+` ask for it. */
function withoutBlockEnds(root: Json, schema: Schema, place: Place): Json {
  return transform(root, schema, (value, part, keys, descend) => {
    if (!isMatcher(part)) return part.type ? descend(value) : value;
    if (typeof value !== 'string' || !value.endsWith('\n')) return value;
    const { text = '', column = 1 } = place.at(...keys).position();
    return /^(?:["']|[|>]\d?\+)/.test(text.slice(column - 1)) ? value : withoutLastNewline(value);
  });
}

/** In a runbook, the message must name the key that the author wrote. */
function withWrittenKey(message: string, [key]: Key[], place: Place): string {
  if (place.keys.length > 0 || !message.startsWith(`${key} `)) return message;
  const written = childOf(place.source.origins, String(key));
  return Array.isArray(written) ? message.replace(String(key), String(written.at(-1) ?? key)) : message;
}

async function checkMeaning(meaning: Meaning, value: Json, place: Place): Promise<void> {
  if (meaning === 'path' && typeof value === 'string') {
    place.attempt(
      () => parsePath(value.replace(PLACEHOLDER, '0')),
      'a path is made of a.b, a[0] and a[key=value]',
    );
  }
  if (isTemplated(value)) return;
  if (meaning === 'jsonSchema' && isObject(value)) {
    await compileSchema(value).catch((error) => place.problem(messageOf(error), 'correct the schema'));
  }
  if (typeof value !== 'string') return;
  if (meaning === 'regex')
    place.attempt(() => compileRegex(value), 'put a backslash before a character that is meant literally');
  if (meaning === 'url' && !(URL.canParse(value) && /^https?:\/\//i.test(value))) {
    place.problem(`${value} is not an HTTP URL`, 'start it with http:// or https://');
  }
}

function checkPlaceholders(text: string, place: Place): void {
  for (const part of placeholdersIn(text)) {
    if (part.kind === 'secret' && !/^[A-Za-z_]\w*$/.test(part.key))
      place.problem(`"${part.key}" is not the name of an environment variable`, 'use letters, digits and _');
    const conversion = part.kind === 'name' && part.conversion;
    if (conversion && !Object.hasOwn(CONVERSIONS, conversion))
      place.problem(`unknown conversion ${conversion}`, didYouMean(conversion, Object.keys(CONVERSIONS)));
  }
}
