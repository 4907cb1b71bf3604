// A misspelt argument matches no call, so a check that forbids it would always pass.

import { asText, childOf, isObject, type Json, type JsonObject, type Key, valueAt } from '../../core/json.ts';
import { isForbidden, looselyEqual } from '../../core/match/forbidden.ts';
import { pointerKeys } from '../../core/match/json-schema.ts';
import { isNearMiss } from '../../core/near-miss.ts';
import { formatKeys } from '../../core/template/path.ts';
import { hasPlaceholder } from '../../core/template/syntax.ts';
import { didYouMean } from '../../core/wording.ts';
import { allSteps, type Case } from '../model.ts';

/** A key or a value that a schema does not allow, and those that it lists there. */
interface Violation {
  keys: Key[];
  known: Json[];
  value?: Json;
}

/** Checks the arguments that steps name against the schemas of the declared tools. */
export function checkArguments(read: Case): void {
  const { tools } = read;
  for (const { declaration, fields, place } of allSteps(read)) {
    for (const bounds of declaration.bounds?.(fields) ?? []) {
      const { tool, args, at = [], most } = bounds;
      const schema = tools.find(({ name }) => name === tool)?.inputSchema;
      if (!schema || args === undefined) continue;
      for (const { keys, known, value } of violationsIn(args, schema, schema, [], [])) {
        const where = place.at(...at, ...keys);
        const name = formatKeys(keys);
        if (value === undefined)
          where.problem(
            `the tool ${tool} has no argument ${name}`,
            didYouMean(String(keys.at(-1)), known.map(asText)),
            'key',
          );
        // A mock may well answer a wrong value, and an expectation of one fails by itself.
        else if (most !== undefined && !known.some((item) => isForbidden(value, item, bounds, keys)))
          where.problem(
            `the tool ${tool} does not take ${asText(value)} as ${name}`,
            `write one of ${known.map(asText).join(', ')}`,
          );
      }
    }
  }
}

/** `above` holds the schemas already applied to this value, since a `$ref` can lead back to one. */
function violationsIn(
  value: Json,
  schema: Json | undefined,
  root: JsonObject,
  keys: Key[],
  above: Json[],
): Violation[] {
  if (value === null || !isObject(schema) || above.includes(schema)) return [];
  const under = (other: Json | undefined): Violation[] =>
    violationsIn(value, other, root, keys, [...above, schema]);
  const inChoice = (choice: Json | undefined): Violation[] => {
    const [first = [], ...rest] = listOf(choice)
      .filter((branch) => mayHold(branch, value))
      .map(under);
    return rest.every((found) => found.length > 0) ? first : [];
  };
  const { $ref, allOf, anyOf, oneOf, items, prefixItems } = schema;
  const combined = [
    ...(typeof $ref === 'string' && $ref.startsWith('#') ? under(valueAt(root, pointerKeys($ref))) : []),
    ...listOf(allOf).flatMap(under),
    ...inChoice(anyOf),
    ...inChoice(oneOf),
  ];
  const itemSchema = prefixItems ? undefined : items;
  if (Array.isArray(value))
    return [
      ...combined,
      ...value.flatMap((item, i) => violationsIn(item, itemSchema, root, [...keys, i], [])),
    ];
  if (!isObject(value)) {
    const known = schema.const === undefined ? listOf(schema.enum) : [schema.const];
    const isOutside =
      known.length > 0 && !hasPlaceholder(asText(value)) && !known.some((item) => looselyEqual(value, item));
    return [...combined, ...(isOutside ? [{ keys, known, value }] : []), ...under(itemSchema)];
  }
  const own = Object.entries(value).flatMap(([key, item]) => {
    const declared = childOf(schema.properties, key);
    if (declared !== undefined) return violationsIn(item, declared, root, [...keys, key], []);
    const known = isObject(schema.properties) ? Object.keys(schema.properties) : [];
    return allows(schema, key, known) ? [] : [{ keys: [...keys, key], known }];
  });
  // A forbidden mapping also matches an item of a list.
  return [...combined, ...own, ...under(itemSchema)];
}

/** Most schemas do not say `additionalProperties`. Even so, `order_id` beside `orderId` is a typing error. */
function allows(
  { additionalProperties, patternProperties }: JsonObject,
  key: string,
  known: string[],
): boolean {
  if (isObject(patternProperties) && Object.keys(patternProperties).some((source) => matches(source, key)))
    return true;
  if (additionalProperties !== undefined) return additionalProperties !== false;
  return !known.some((name) => isNearMiss(key, name, 0));
}

function matches(source: string, key: string): boolean {
  try {
    return new RegExp(source, 'u').test(key);
  } catch {
    // Not known to refuse it.
    return true;
  }
}

function mayHold(schema: Json, value: Json): boolean {
  const type = childOf(schema, 'type');
  if (typeof value !== 'object') return type !== 'null';
  return type === undefined || [type].flat().some((name) => name === 'object' || name === 'array');
}

function listOf(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}
