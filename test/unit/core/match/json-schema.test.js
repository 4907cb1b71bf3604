import { expect, test } from 'vitest';
import { compileSchema, schemaMismatch } from '../../../../src/core/match/json-schema.ts';

test.each([
  [{ properties: { a: { required: ['b'] } } }, { a: 'no' }, { a: { b: 1 } }],
  [{ items: { anyOf: [{ required: ['b'] }] } }, ['no'], [{ b: 1 }]],
  [{ type: ['object', 'null'], anyOf: [{ required: ['b'] }] }, {}, null],
])('the schema %j rejects %j and accepts %j', async (schema, wrong, right) => {
  const validate = await compileSchema(schema);
  expect([wrong, right].map((value) => schemaMismatch(validate, value))).toEqual([
    expect.any(String),
    undefined,
  ]);
});
