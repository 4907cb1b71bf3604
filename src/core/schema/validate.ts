import type { TSchema } from 'typebox';
import type { TLocalizedValidationError } from 'typebox/error';
import { Check, Errors } from 'typebox/schema';
import { Settings } from 'typebox/system';
import { StepFailure } from '../errors.ts';
import { isNumeric, isObject, type Json, type Key, sameJson, valueAt } from '../json.ts';
import { pointerKeys } from '../match/json-schema.ts';
import { formatKeys } from '../template/path.ts';
import { CONVERSIONS, type Scope } from '../template/scope.ts';
import { hasPlaceholder, isSoleTemplate } from '../template/syntax.ts';
import { code, count, didYouMean, listOf, show, typeName } from '../wording.ts';
import { type Schema, type Static, transform, typesOf } from './fields.ts';

// Report every error, not only the first few.
Settings.Set({ maxErrors: Number.POSITIVE_INFINITY });

interface SchemaDiagnostic {
  keys: Key[];
  message: string;
  fix?: string;
  /** It is about the key, not its value. */
  inKey?: boolean;
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a mapping',
};

/** Left blank, as when their entries are commented out, these weaken no check. */
export const MAY_BE_BLANK = new Set(['variables', 'tags', 'servers', 'agents', 'context']);

/** Accepts the ways in which people write the same thing: a lone item for a list, 4471 for "4471", any letter case. */
export function normalise(written: Json, schema: Schema, typed?: (keys: Key[]) => string | undefined): Json {
  return transform(written, schema, (value, part, keys, descend) => {
    const types = typesOf(part);
    const takes = (...wanted: string[]): boolean => wanted.some((type) => types.includes(type));
    if (value === null && keys.length === 1 && MAY_BE_BLANK.has(String(keys[0])) && takes('array', 'object'))
      return takes('array') ? [] : {};
    if (types.length === 0 || value === null || (typed && isSoleTemplate(value))) return value;
    if (types.length === 1 && takes('array') && !Array.isArray(value)) return descend([value]);
    if (typeof value === 'object') return descend(value);
    if (typeof value !== 'string') {
      const fits = isNumeric(value) ? takes('number', 'integer') : takes('boolean');
      return !fits && takes('string') ? (typed?.(keys) ?? String(value)) : value;
    }
    if (takes('string'))
      return part.enum?.find((name) => name.toLowerCase() === value.trim().toLowerCase()) ?? value;
    if (takes('number', 'integer')) return CONVERSIONS.number?.(value) ?? value;
    return takes('boolean') ? (CONVERSIONS.boolean?.(value) ?? value) : value;
  });
}

export function schemaDiagnostics(value: Json, declared: TSchema): SchemaDiagnostic[] {
  const schema = declared as Schema;
  // TypeBox interprets the schema. Compiling it, as Ajv does, would take a fifth of a short run.
  const [, errors] = Check(declared, value) ? [true, []] : Errors(declared, value);
  const diagnostics = [
    ...errors.flatMap((error) => explain(error, value, schema)),
    ...brokenRules(value, schema),
  ];
  // Don't also report a misspelt key as missing.
  const misspelt = new Set(
    diagnostics.filter(({ inKey }) => inKey).map(({ keys }) => formatKeys(keys.slice(0, -1))),
  );
  return diagnostics.filter(
    ({ keys, message }) => !(message.startsWith('missing') && misspelt.has(formatKeys(keys))),
  );
}

/** What each step or setting last gave. Most give the same in every trial, and need no second check. */
const lastValid = new WeakMap<object, { value: Json; isConstant: boolean }>();

/** Renders a step's or a setting's templates, and holds the result to the schema. */
export function renderFields<Declared extends TSchema>(
  written: unknown,
  declared: Declared,
  scope: Scope,
): Static<Declared> {
  const last = lastValid.get(written as object);
  if (last?.isConstant) return last.value as Static<Declared>;
  const schema = declared as Schema;
  const waiting: string[] = [];
  let isConstant = true;
  const rendered = transform(written as Json, schema, (value, part, keys, descend) => {
    if (part.deferred) waiting.push(formatKeys(keys));
    if (part.deferred || part.holds === 'path') return value;
    if (typeof value !== 'string') return descend(value);
    isConstant &&= !hasPlaceholder(value);
    try {
      return renderText(value, part, scope);
    } catch (error) {
      throw error instanceof StepFailure ? Object.assign(error, { detail: { at: keys } }) : error;
    }
  });
  const value = normalise(rendered, schema);
  if (last && sameJson(last.value, value)) return value as Static<Declared>;
  const isWaiting = (keys: Key[]): boolean =>
    keys.some((_, i) => waiting.includes(formatKeys(keys.slice(0, i + 1))));
  const diagnostic = schemaDiagnostics(value, schema).find(({ keys }) => !isWaiting(keys));
  if (diagnostic)
    throw new StepFailure(`once its template is filled in, ${diagnostic.message}`, { at: diagnostic.keys });
  if (isObject(written)) lastValid.set(written, { value, isConstant });
  return value as Static<Declared>;
}

function renderText(template: string, field: Schema, scope: Scope): Json {
  const value = field.holds === 'regex' ? scope.regex(template) : scope.render(template);
  if (typeof value === 'number' && typesOf(field).join() === 'string') return scope.text(template);
  // A variable may have been written as a block. What `equals` is given may be captured data, which is exact.
  const isSearch = field.type === 'string' && isMatcher(field);
  return isSearch && typeof value === 'string' && hasPlaceholder(template) && !template.endsWith('\n')
    ? withoutLastNewline(value)
    : value;
}

export function isMatcher({ holds }: Schema): boolean {
  return holds === 'regex' || holds === 'matcher';
}

export function withoutLastNewline(text: string): string {
  return text.trim() === '' ? text : text.replace(/\n$/, '');
}

function explain(
  error: TLocalizedValidationError,
  root: Json,
  rootSchema: Schema,
): SchemaDiagnostic | SchemaDiagnostic[] {
  const keys: Key[] = [];
  for (const key of pointerKeys(error.instancePath))
    keys.push(Array.isArray(valueAt(root, keys)) ? Number(key) : key);
  const value = valueAt(root, keys);
  const schemaKeys = pointerKeys(error.schemaPath);
  const schemaAt = (at: string[]): Schema => valueAt(rootSchema as Json, at) as Schema;
  const schema = schemaAt(schemaKeys);
  const field = keys.findLast((key) => typeof key === 'string') ?? 'this';
  const name = typeof keys.at(-1) === 'number' ? `each item of ${field}` : field;
  switch (error.keyword) {
    // Each of its keys has an error of its own.
    case 'additionalProperties':
      return [];
    // The schema `false`, which `additionalProperties` gives to an unknown key.
    case 'boolean': {
      const known = Object.keys(schemaAt(schemaKeys.slice(0, -1)).properties ?? {});
      return { keys, message: `unknown key ${field}`, fix: didYouMean(field, known), inKey: true };
    }
    case 'required':
      return error.params.requiredProperties.map((missing) => ({
        keys,
        message: `missing key ${missing}`,
        fix: `add "${missing}:". ${schema.properties?.[missing]?.description ?? ''}`,
      }));
    case 'enum':
      return {
        keys,
        message: `unknown ${field} ${show(value)}`,
        fix: didYouMean(String(value), schema.enum ?? []),
      };
    case 'type': {
      const wanted = listOf(
        typesOf(schema).map((type) => TYPE_NAMES[type] ?? type),
        'or',
      );
      const got = value === null || typeof value === 'object' ? typeName(value) : show(value);
      return { keys, message: `${name} must be ${wanted}, not ${got}`, fix: schema.description };
    }
    case 'minLength':
    case 'minItems': {
      const rule =
        error.params.limit === 1 ? 'must not be empty' : `needs ${count(error.params.limit, 'item')}`;
      return { keys, message: `${name} ${rule}`, fix: schema.description };
    }
    default:
      return { keys, message: `${name} ${error.message}`, fix: schema.description };
  }
}

/** Checks `exactlyOneOf`, `atMostOneOf` and `atLeastOneOf`, which are passk's own keywords. */
function brokenRules(root: Json, schema: Schema): SchemaDiagnostic[] {
  const diagnostics: SchemaDiagnostic[] = [];
  transform(root, schema, (value, part, keys, descend) => {
    if (isObject(value)) diagnostics.push(...brokenRulesOf(value, part, keys));
    return part.type ? descend(value) : value;
  });
  return diagnostics;
}

function* brokenRulesOf(value: object, schema: Schema, keys: Key[]): Generator<SchemaDiagnostic> {
  const { exactlyOneOf, atMostOneOf = exactlyOneOf, atLeastOneOf = exactlyOneOf } = schema;
  const isGiven = (key: string): boolean => Object.hasOwn(value, key);
  const given = atMostOneOf?.filter(isGiven) ?? [];
  if (given[1]) {
    const names = given.map((key) => code(key));
    const message = `${listOf(names, 'and')} cannot stand together`;
    yield {
      keys: [...keys, given[1]],
      message,
      fix: 'keep one, or give each an entry of its own',
      inKey: true,
    };
  }
  if (atLeastOneOf && !atLeastOneOf.some(isGiven))
    yield { keys, message: `missing one of ${listOf(atLeastOneOf, 'or')}`, fix: 'add one of them' };
}
