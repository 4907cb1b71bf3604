import { code, link, table } from './markdown.mjs';

/** Every duration has this maximum, so it is not repeated. */
const DAY_MS = 86_400_000;

/** The mapping inside a list, or inside a mapping by name, and how a path goes on into it. */
function inner(schema) {
  if (schema.properties) return [schema, '.'];
  if (schema.items?.properties) return [schema.items, '[].'];
  if (schema.additionalProperties?.properties) return [schema.additionalProperties, '.NAME.'];
  return [];
}

export function meaning(schema, isRequired = false) {
  const values = schema.enum ?? schema.items?.enum;
  return [
    isRequired && 'Required.',
    schema.description,
    values && `Values: ${values.map(code).join(', ')}.`,
    schema.maximum > 1 && schema.maximum < DAY_MS && `At most ${schema.maximum}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The tables of one page. A large mapping is spelt out once, and linked to after that. */
export class FieldTables {
  #places = new Map();

  /** `section` is the heading that the table stands under. */
  of(schema, section) {
    const [mapping] = inner(schema);
    if (!mapping) return [];
    const rule = (names, words) => names && `Give ${words} of ${names.map(code).join(', ')}.`;
    return [
      table(['Field', 'Meaning'], this.#rows(mapping, section, '')),
      rule(mapping.exactlyOneOf, 'exactly one'),
      rule(mapping.atMostOneOf, 'at most one'),
      rule(mapping.atLeastOneOf, 'at least one'),
    ];
  }

  #rows({ properties, required = [] }, section, prefix) {
    return Object.entries(properties).flatMap(([name, schema]) => {
      const row = [code(prefix + name), meaning(schema, required.includes(name))];
      const [mapping, joint] = inner(schema);
      if (!mapping) return [row];
      const key = JSON.stringify(mapping.properties);
      if (this.#places.has(key)) return [[row[0], `${row[1]} Fields: see ${this.#places.get(key)}.`]];
      if (Object.keys(mapping.properties).length > 3)
        this.#places.set(key, `${code(prefix + name)} under ${link(section)}`);
      return [row, ...this.#rows(mapping, section, prefix + name + joint)];
    });
  }
}
