import * as T from 'typebox';
import { childOf, isObject, type Json, type Key, mapValues } from '../json.ts';

/** What a field's value means, beyond its type. The loader checks it before anything runs. A `matcher` is compared with text. */
export type Meaning = 'path' | 'regex' | 'matcher' | 'jsonSchema' | 'tool' | 'url';

/** The part of JSON Schema that passk's declarations use. */
export interface Schema {
  type?: string | string[];
  description?: string;
  enum?: readonly string[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: boolean | Schema;
  items?: Schema;
  holds?: Meaning;
  /** The step renders this field's templates itself, later or with more names in scope. */
  deferred?: boolean;
  /** Of these fields, one and only one must be given. */
  exactlyOneOf?: readonly string[];
  atMostOneOf?: readonly string[];
  atLeastOneOf?: readonly string[];
}

type FieldRules = Pick<Schema, 'description' | 'exactlyOneOf' | 'atMostOneOf' | 'atLeastOneOf'>;
type Marks = Pick<Schema, 'holds' | 'deferred'>;

export const optional = T.Optional;
export type Static<Declared extends T.TSchema> = T.Static<Declared>;

/** A mapping with these keys and no others. */
export function fields<Properties extends T.TProperties>(
  properties: Properties,
  rules: FieldRules = {},
): T.TObject<Properties> {
  return T.Object(properties, { additionalProperties: false, ...rules });
}

/** Text that may not be empty. */
export function text(description: string, marks: Marks = {}): T.TString {
  return T.String({ description, minLength: 1, ...marks });
}

export function anyText(description: string, marks: Marks = {}): T.TString {
  return T.String({ description, ...marks });
}

export function flag(description: string): T.TBoolean {
  return T.Boolean({ description });
}

export function integer(description: string, minimum = 0, maximum?: number): T.TInteger {
  return T.Integer({ description, minimum, ...(maximum === undefined ? {} : { maximum }) });
}

/** Capped at a day, well under the point where timers overflow and fire at once. */
export function milliseconds(description: string, minimum = 1): T.TInteger {
  return integer(description, minimum, 86_400_000);
}

export function number(description: string, range: { minimum?: number; maximum?: number } = {}): T.TNumber {
  return T.Number({ description, ...range });
}

export function choice<const Values extends readonly string[]>(
  values: Values,
  description: string,
): T.TUnsafe<Values[number]> {
  return T.Unsafe<Values[number]>({ type: 'string', enum: values, description });
}

/** A list with at least one item. A lone item may be written without the brackets. */
export function list<Item extends T.TSchema>(
  item: Item,
  description: string,
  size: { minItems?: number; maxItems?: number } = {},
): T.TArray<Item> {
  return T.Array(item, { description, minItems: 1, ...size });
}

export function mapOf<Item extends T.TSchema>(
  item: Item,
  description: string,
  marks: Marks = {},
): T.TUnsafe<Record<string, T.Static<Item>>> {
  return T.Unsafe({ type: 'object', additionalProperties: item, description, ...marks });
}

export function anyValue(description: string, marks: Marks = {}): T.TUnsafe<Json> {
  return T.Unsafe<Json>({ description, ...marks });
}

export function anyMapping(description: string, marks: Marks = {}): T.TUnsafe<Record<string, Json>> {
  return T.Unsafe({ type: 'object', description, ...marks });
}

/**
 * Either of two different JSON types. Their keywords cannot clash, so they share one schema,
 * and a wrong value gives one error, where `anyOf` would give one for each branch.
 */
export function either<A extends T.TSchema, B extends T.TSchema>(
  a: A,
  b: B,
  description: string,
): T.TUnsafe<T.Static<A> | T.Static<B>> {
  return T.Unsafe({ ...a, ...b, type: [...typesOf(a), ...typesOf(b)], description });
}

export function typesOf(schema: Schema): string[] {
  return [schema.type ?? []].flat();
}

/** Returns the value to keep. `descend` visits the children of the value that it is given. */
type Visitor = (value: Json, schema: Schema, keys: Key[], descend: (value: Json) => Json) => Json;

/** Rebuilds a value, visiting each part with the schema that describes it, or `{}` where none does. */
export function transform(value: Json, schema: Schema, visit: Visitor, keys: Key[] = []): Json {
  return visit(value, schema, keys, (current) => {
    if (Array.isArray(current)) {
      return current.map((item, i) => transform(item, schema.items ?? {}, visit, [...keys, i]));
    }
    if (!isObject(current)) return current;
    return mapValues(current, (item, key) => {
      const declared = childOf(schema.properties as Json | undefined, key) ?? schema.additionalProperties;
      return transform(item, isObject(declared) ? declared : {}, visit, [...keys, key]);
    });
  });
}
