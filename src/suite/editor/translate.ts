// Declarations hold values to their normal form. An editor sees them as typed, so it must accept what `normalise` does.
import { canonical, type JsonObject, mapValues } from '../../core/json.ts';
import { type Schema, typesOf } from '../../core/schema/fields.ts';
import { MAY_BE_BLANK } from '../../core/schema/validate.ts';
import { escapeRegex } from '../../core/secrets/secrets.ts';

export const ref = (name: string): JsonObject => ({ $ref: `#/definitions/${name}` });

const TEMPLATES: Record<string, JsonObject> = {
  // To an editor's YAML, a bare {{name}} is a mapping whose one key is a mapping.
  bareTemplate: {
    type: 'object',
    minProperties: 1,
    maxProperties: 1,
    propertyNames: { pattern: '^\\{' },
  },
  template: {
    anyOf: [{ type: 'string', pattern: '^(\\{\\{.+\\}\\}|\\$\\{SECRET:.+\\})$' }, ref('bareTemplate')],
  },
};

/** JSON Schema's patterns have no flag for letter case. */
export function inAnyCase(names: readonly string[]): string {
  const folded = names.map((name) =>
    escapeRegex(name).replace(/[a-z]/gi, (letter) => `[${letter.toUpperCase()}${letter.toLowerCase()}]`),
  );
  return `^(${folded.join('|')})$`;
}

/** The list is what an editor offers, and what it names in an error. */
export function oneOfNames(names: readonly string[], enumDescriptions?: string[]): JsonObject {
  return {
    anyOf: [
      { type: 'string', enum: [...names], ...(enumDescriptions && { enumDescriptions }) },
      { type: 'string', pattern: inAnyCase(names), patternErrorMessage: `Use one of: ${names.join(', ')}.` },
    ],
  };
}

export function oneOrMore(item: JsonObject, list: JsonObject = {}): JsonObject {
  return { if: { type: 'array' }, ...branches({ ...list, items: item }, item) };
}

export function branches(ifSo: JsonObject, otherwise?: JsonObject): JsonObject {
  // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword
  return { then: ifSo, ...(otherwise && { else: otherwise }) };
}

/** Turns declarations into plain draft-07, and keeps each nested mapping once. */
export class Translator {
  readonly definitions: Record<string, JsonObject> = { ...TEMPLATES };
  private readonly names = new Map<string, string>();

  /** `replaced` holds the keys that the declaration leaves open, since other code checks them. */
  mapping(declared: object, templated: boolean, replaced: Record<string, JsonObject> = {}): JsonObject {
    const { properties = {}, required, description, ...rules } = declared as Schema;
    const { exactlyOneOf, atMostOneOf = exactlyOneOf, atLeastOneOf = exactlyOneOf } = rules;
    const anyKey = (keys: readonly string[]): JsonObject => ({
      anyOf: keys.map((key) => ({ required: [key] })),
    });
    const exclusions = atMostOneOf?.map((key) => [
      key,
      { not: anyKey(atMostOneOf.filter((k) => k !== key)) },
    ]);
    const translated = mapValues(properties, (field, key) => ({
      ...(field.description && { description: field.description }),
      ...(replaced[key] ?? this.value(field, key, templated)),
    }));
    return {
      type: 'object',
      ...(description && { description }),
      properties: { ...replaced, ...translated },
      additionalProperties: false,
      ...(required && { required }),
      ...(atLeastOneOf && anyKey(atLeastOneOf)),
      ...(exclusions && { dependencies: Object.fromEntries(exclusions) }),
    };
  }

  private value(schema: Schema, key: string, templated: boolean): JsonObject {
    const types = typesOf(schema);
    if (types.length === 0) return {};
    const isFreeText = types.includes('string') && !schema.enum;
    const others = [
      ...(isFreeText ? [ref('bareTemplate')] : templated ? [ref('template')] : []),
      ...(MAY_BE_BLANK.has(key) && !templated ? [{ type: 'null' }] : []),
    ];
    const forms = types.map((type) => this.ofType(type, schema, key, templated));
    return { anyOf: [...forms, ...others] };
  }

  private ofType(type: string, schema: Schema, key: string, templated: boolean): JsonObject {
    const kept = (...keywords: string[]): JsonObject =>
      Object.fromEntries(Object.entries(schema).filter(([keyword]) => keywords.includes(keyword)));
    const isAlone = typesOf(schema).length === 1;
    if (type === 'string' && schema.enum) return oneOfNames(schema.enum);
    if (type === 'string') return { type: ['string', 'number', 'boolean'], ...kept('minLength', 'pattern') };
    if (type === 'array') {
      const items = this.value(schema.items ?? {}, `${key}Item`, templated);
      const list = { type, items, ...kept('minItems', 'maxItems') };
      return isAlone ? { anyOf: [list, { allOf: [items, { not: { type: 'array' } }] }] } : list;
    }
    if (type !== 'object') return { type, ...kept('minimum', 'maximum') };
    if (schema.properties) return this.shared(key, this.mapping(schema, templated));
    const { additionalProperties: item } = schema;
    return {
      type,
      ...(typeof item === 'object' && { additionalProperties: this.value(item, `${key}Item`, templated) }),
    };
  }

  private shared(key: string, schema: JsonObject): JsonObject {
    const name = this.names.get(canonical(schema)) ?? `${key}${this.names.size + 1}`;
    this.names.set(canonical(schema), name);
    this.definitions[name] = schema;
    return ref(name);
  }
}
