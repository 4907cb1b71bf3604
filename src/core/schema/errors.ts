import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import { childOf, type Json } from '../json.ts';
import type { Schema } from './fields.ts';

const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  strict: false,
  meta: false,
  validateSchema: false,
  ownProperties: true,
  code: { optimize: false },
});

interface Validator {
  validate: ValidateFunction;
  /** Fields with parts of their own, which `validate` lets pass. */
  nested: [key: string, schema: Schema][];
}

const validators = new WeakMap<Schema, Validator>();

/** A nested field is compiled only once a file has it: the config's whole schema would take a fifth of a short run. */
export function schemaErrors(value: Json, schema: Schema, pointer = ''): ErrorObject[] {
  const { validate, nested } = validators.get(schema) ?? compile(schema);
  const own = validate(value) ? [] : (validate.errors ?? []);
  return [
    ...own.map((error) => ({ ...error, instancePath: pointer + error.instancePath })),
    ...nested.flatMap(([key, part]) => {
      const field = childOf(value, key);
      return field === undefined ? [] : schemaErrors(field, part, `${pointer}/${key}`);
    }),
  ];
}

function compile(schema: Schema): Validator {
  const nested = Object.entries(schema.properties ?? {}).filter(
    ([, part]) => part.properties || part.items || typeof part.additionalProperties === 'object',
  );
  const blanks = Object.fromEntries(nested.map(([key, { description }]) => [key, { description }]));
  const shell = nested.length > 0 ? { ...schema, properties: { ...schema.properties, ...blanks } } : schema;
  const validator = { validate: ajv.compile(shell), nested };
  validators.set(schema, validator);
  return validator;
}
