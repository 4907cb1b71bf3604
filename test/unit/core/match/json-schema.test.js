import { expect, test } from 'vitest';
import { compileSchema, schemaMismatch } from '../../../../src/core/match/json-schema.ts';

test.each([
  { schema: { properties: { a: { required: ['b'] } } }, wrong: { a: 'no' }, right: { a: { b: 1 } } },
  { schema: { items: { anyOf: [{ required: ['b'] }] } }, wrong: ['no'], right: [{ b: 1 }] },
  { schema: { type: ['object', 'null'], anyOf: [{ required: ['b'] }] }, wrong: {}, right: null },
])('the schema $schema rejects $wrong and accepts $right', async ({ schema, wrong, right }) => {
  const validate = await compileSchema(schema);
  expect([wrong, right].map((value) => schemaMismatch(validate, value))).toEqual([
    expect.any(String),
    undefined,
  ]);
});
