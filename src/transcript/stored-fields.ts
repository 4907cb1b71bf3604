// Building blocks for what is stored. Text and data are masked unless their schema says `public`.
import * as T from 'typebox';
import type { Json, JsonObject, Key } from '../core/json.ts';

export const optional = T.Optional;
export const text = T.String();
/** Text that passk made or a case file holds, and that other records refer to. */
export const publicText = T.String({ public: true });
export const flag = T.Boolean();
export const amount = T.Number({ minimum: 0 });
export const time = T.String({ format: 'time', public: true });
export const data = T.Unsafe<Json>({});
export const mapping = T.Unsafe<JsonObject>({ type: 'object' });
export const keys = T.Unsafe<Key[]>({ type: 'array', items: { type: ['string', 'integer'] } });

export function integer(minimum = 0, maximum = Number.MAX_SAFE_INTEGER): T.TInteger {
  return T.Integer({ minimum, maximum });
}

export function oneOf<const Values extends readonly string[]>(...values: Values): T.TUnsafe<Values[number]> {
  return T.Unsafe<Values[number]>({ enum: values, public: true });
}

export function orNull<Schema extends T.TSchema & { type: string }>(
  schema: Schema,
): T.TUnsafe<T.Static<Schema> | null> {
  return T.Unsafe({ ...schema, type: [schema.type, 'null'] });
}

/** One of several mappings, told apart by the field `tag`. */
export function tagged<const Options extends readonly T.TObject[]>(
  tag: string,
  options: Options,
): T.TUnsafe<T.Static<Options[number]>> {
  return T.Unsafe({ type: 'object', discriminator: { propertyName: tag }, oneOf: options });
}
