import type { ErrorObject, KeywordDefinition, ValidateFunction } from 'ajv';
import { messageOf, StepFailure } from '../errors.ts';
import {
  asText,
  canonical,
  childOf,
  isLongInteger,
  isObject,
  type Json,
  type JsonObject,
  mapLongIntegers,
  mapValues,
  sameJson,
} from '../json.ts';
import { perRun } from '../secrets/secrets.ts';
import { formatKeys, readPath } from '../template/path.ts';
import { code } from '../wording.ts';
import { timeLimited } from './regex.ts';

/** `running` names the pattern that is being tested, for the message if it never ends. */
type Validator = ValidateFunction & { running: { pattern?: string } };

const compiled = perRun(() => new Map<string, Validator>());

const EXACT_ENUM = 'exactEnum';

/** Ajv sees long integers rounded, so `const` and `enum` read the real value, which is passed as `this`. */
const exactEnum: KeywordDefinition = {
  keyword: EXACT_ENUM,
  errors: false,
  error: { message: 'must be equal to one of the allowed values' },
  validate(
    this: { value: Json },
    allowed: Json[],
    _rounded: unknown,
    _schema: unknown,
    at?: { instancePath: string },
  ) {
    const path = pointerKeys(at?.instancePath ?? '').map((key) => ({ key }));
    const value = readPath(this.value, path);
    return allowed.some((item) => sameJson(item, value));
  },
};

/** Compiles a user's schema: 2020-12, or draft-07 where it says so. A misspelt keyword is an error, not a pass. */
export async function compileSchema(schema: JsonObject, strict = true): Promise<Validator> {
  const key = `${strict}${canonical(schema)}`;
  const known = compiled().get(key);
  if (known) return known;
  const { createAjv } = await import('./ajv.ts');
  try {
    const { $schema, ...rest } = schema;
    const running = {};
    const validate = createAjv(/draft-0\d/.test(String($schema)), strict, running)
      .addKeyword(exactEnum)
      .compile(mapLongIntegers(forAjv(strict ? withImpliedTypes(rest) : rest), Number) as JsonObject);
    if ('$async' in validate) throw new Error('$async is not supported');
    const validator = Object.assign(validate, { running });
    compiled().set(key, validator);
    return validator;
  } catch (error) {
    throw new StepFailure(`not a valid JSON Schema: ${messageOf(error).replace('strict mode: ', '')}`);
  }
}

/** By the standard, `required` holds of anything that is no object, such as `null` or `"sorry"`. */
function withImpliedTypes(schema: Json): Json {
  if (Array.isArray(schema)) return schema.map(withImpliedTypes);
  if (!isObject(schema)) return schema;
  const uses = (...keywords: string[]): boolean => keywords.some((key) => Object.hasOwn(schema, key));
  const implied = [
    ...(uses('properties', 'required', 'minProperties') ? ['object'] : []),
    ...(uses('items', 'prefixItems', 'contains', 'minItems') ? ['array'] : []),
  ];
  const inner = mapValues(schema, (part, key) => {
    if (/^(properties|patternProperties|\$defs|definitions)$/.test(key) && isObject(part))
      return mapValues(part, withImpliedTypes);
    // A branch describes the same value, so a `type` beside it has already said what that may be.
    const isBranch = /^(all|any|one)Of$/.test(key) && !uses('type');
    return isBranch || /^(items|prefixItems|contains|additionalProperties)$/.test(key)
      ? withImpliedTypes(part)
      : part;
  });
  return implied.length > 0 ? { type: implied, ...inner } : inner;
}

/** Rewrites what Ajv would let pass with a wrong value. */
function forAjv(schema: Json): Json {
  if (Array.isArray(schema)) return schema.map(forAjv);
  if (!isObject(schema)) return schema;
  const copy = mapValues(schema, (part, key) => (/^(const|enum)$/.test(key) ? part : forAjv(part)));
  for (const keyword of ['const', 'enum']) {
    const allowed = keyword === 'enum' ? copy.enum : [copy.const ?? null];
    if (!Array.isArray(allowed) || !allowed.some((item) => isLongInteger(asText(item)))) continue;
    delete copy[keyword];
    copy[EXACT_ENUM] = mapLongIntegers(allowed, String);
  }
  // Ajv skips a property named `__proto__`. It does check a pattern.
  if (childOf(copy.properties, '__proto__') === undefined) return copy;
  const { __proto__: own = true, ...properties } = copy.properties as JsonObject;
  return {
    ...copy,
    properties,
    patternProperties: { ...(copy.patternProperties as JsonObject), '^__proto__$': own },
  };
}

/** What is wrong with the value, or undefined when it fits. */
export function schemaMismatch(validate: Validator, value: Json): string | undefined {
  const { running } = validate;
  running.pattern = undefined;
  const subject = (): string =>
    running.pattern ? `the schema's pattern ${code(running.pattern)}` : 'the check against the schema';
  if (timeLimited(validate, () => validate.call({ value }, mapLongIntegers(value, Number)), subject))
    return undefined;
  return (validate.errors ?? []).slice(0, 3).map(describe).join('; ');
}

function describe({ instancePath, message, params }: ErrorObject): string {
  const extra = params.additionalProperty ? ` (${code(params.additionalProperty)})` : '';
  return `${instancePath ? `${code(formatKeys(pointerKeys(instancePath)))} ` : ''}${message}${extra}`;
}

export function pointerKeys(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}
