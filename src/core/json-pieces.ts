/** The text of `JSON.stringify(value, null, 2)` and a line feed, with a list's items apart, so that it is never whole in memory. */
export function* jsonPieces(value: object): Generator<string> {
  const indented = (part: unknown, indent: string): string =>
    JSON.stringify(part, null, 2).replaceAll('\n', `\n${indent}`);
  let opening = '{';
  for (const [key, field] of Object.entries(value)) {
    if (field === undefined) continue;
    yield `${opening}\n  ${JSON.stringify(key)}: `;
    opening = ',';
    if (!Array.isArray(field) || field.length === 0) yield indented(field, '  ');
    else {
      for (const [i, item] of field.entries()) yield `${i === 0 ? '[' : ','}\n    ${indented(item, '    ')}`;
      yield '\n  ]';
    }
  }
  yield '\n}\n';
}
