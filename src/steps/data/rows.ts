import { asText, type Json, jsonText, type Key, parseJson, stringsIn } from '../../core/json.ts';
import { findRegex } from '../../core/match/regex.ts';
import {
  anyMapping,
  anyValue,
  either,
  fields,
  flag,
  integer,
  list,
  mapOf,
  number,
  optional,
  type Static,
  text,
} from '../../core/schema/fields.ts';
import { MASK, registerTrialSecret } from '../../core/secrets/secrets.ts';
import { includes } from '../../core/text/plain.ts';
import { code, count, listOf, show } from '../../core/wording.ts';
import { mayBeSameCell, sameCell } from '../../drivers/db/cells.ts';
import type { Table } from '../../drivers/db/driver.ts';

// Masking anything shorter wherever it stands would garble every report.
const SHORTEST_SECRET = 4;
const EVIDENCE_ROWS = 5;

const rules = {
  equals: optional(anyValue('The value is this.')),
  notEquals: optional(anyValue('The value is anything else.')),
  oneOf: optional(list(anyValue('A value.'), 'The value is one of these.')),
  contains: optional(text('Its text has this in it.', { holds: 'matcher' })),
  regex: optional(text('Its text matches this regular expression.', { holds: 'regex' })),
  atLeast: optional(number('It is a number, and no less than this.')),
  atMost: optional(number('It is a number, and no more than this.')),
  notNull: optional(flag('True: it is not NULL. False: it is.')),
};
const ColumnRule = fields(rules, {
  description: 'What must hold of a column.',
  atLeastOneOf: Object.keys(rules),
});
type ColumnRule = Static<typeof ColumnRule>;

export const rowChecks = {
  expect: optional(
    either(
      anyMapping('Values by column.'),
      list(anyMapping('Values by column.'), 'The rows.'),
      'Values that every row has, or a list of all the rows in order.',
    ),
  ),
  expectRowCount: optional(integer('How many rows there are.')),
  requiredColumns: optional(list(text('A column.'), 'Columns that the result has.')),
  columns: optional(mapOf(ColumnRule, 'Rules by column, which hold in every row.')),
};
const RowChecks = fields(rowChecks);
type RowChecks = Static<typeof RowChecks>;

/** A query's result. Columns are found in any letter case, since the engines fold them differently. */
export class Rows {
  private readonly name: string;
  private readonly table: Table;
  private readonly hidden: number[];

  constructor(name: string, table: Table, sensitive: string[]) {
    this.name = code(name);
    this.table = table;
    this.hidden = sensitive.map((column) => this.indexOf(column));
  }

  registerSecrets(): void {
    for (const row of this.table.rows) for (const i of this.hidden) registerCell(row[i] ?? null);
  }

  /** Why a column cannot be read, or undefined where it can. */
  lacks(column: string): string | undefined {
    const { columns } = this.table;
    const found = columns.filter((name) => fold(name) === fold(column)).length;
    if (found > 1) return `${this.name} has ${found} columns named ${code(column)}; give them aliases`;
    return found === 1
      ? undefined
      : `${this.name} has no column ${code(column)}, only ${code(columns.join(', '))}`;
  }

  cell(row: number, column: string): Json | undefined {
    return this.table.rows[row]?.[this.indexOf(column)];
  }

  evidence(): string {
    const { columns, rows } = this.table;
    const lines = rows
      .slice(0, EVIDENCE_ROWS)
      .map((row) => row.map((value, i) => (this.hidden.includes(i) ? MASK : jsonText(value))));
    return [columns, ...lines, [`(${count(rows.length, 'row')})`]].map((line) => line.join(' | ')).join('\n');
  }

  /** Each check that does not hold, at the first row that breaks it. */
  *mismatches(checks: RowChecks): Generator<[Key[], string]> {
    const { expect, expectRowCount, requiredColumns = [], columns = {} } = checks;
    const all = [...this.table.rows.keys()];
    const gave = `${this.name} gave ${count(all.length, 'row')}`;
    const listed = Array.isArray(expect) ? expect : undefined;
    if (expectRowCount !== undefined && all.length !== expectRowCount)
      yield [['expectRowCount'], `${gave}, expected ${expectRowCount}`];
    else if (listed && all.length !== listed.length) yield [['expect'], `${gave}, expected ${listed.length}`];
    else if (all.length === 0 && (expect || Object.keys(columns).length > 0))
      yield [[], `${gave}, expected at least 1`];
    else if (all.length === 0 && requiredColumns.length > 0 && expectRowCount === undefined)
      yield [['requiredColumns'], `${gave}, expected at least 1`];
    for (const [i, column] of requiredColumns.entries())
      yield* this.broken(['requiredColumns', i], column, {}, []);
    for (const [i, values] of [expect ?? []].flat().entries()) {
      for (const [column, equals] of Object.entries(values)) {
        const at = listed ? ['expect', i, column] : ['expect', column];
        yield* this.broken(at, column, { equals }, listed ? all.slice(i, i + 1) : all);
      }
    }
    for (const [column, rule] of Object.entries(columns))
      yield* this.broken(['columns', column], column, rule, all);
  }

  private *broken(at: Key[], column: string, rule: ColumnRule, rows: number[]): Generator<[Key[], string]> {
    const lack = this.lacks(column);
    if (lack) return yield [at, lack];
    const isHidden = this.hidden.includes(this.indexOf(column));
    const shown = (value: Json): string => (isHidden ? code(MASK) : show(value));
    for (const row of rows) {
      const value = this.cell(row, column) ?? null;
      const wanted = unmet(rule, value, shown);
      const where = this.table.rows.length > 1 ? `row ${row + 1} of ${this.name}` : this.name;
      if (wanted) return yield [at, `${code(column)} in ${where} was ${shown(value)}, expected ${wanted}`];
    }
  }

  private indexOf(column: string): number {
    return this.table.columns.findIndex((name) => fold(name) === fold(column));
  }
}

/** What the rule wanted, where the value is not that. */
function unmet(rule: ColumnRule, value: Json, shown: (value: Json) => string): string | undefined {
  const { equals, notEquals, oneOf, contains, regex, atLeast, atMost, notNull } = rule;
  const words = value === null ? undefined : asText(value).normalize();
  const amount = /^-?\d(?![box])/i.test(words ?? '') ? Number(words) : Number.NaN;
  if (notNull !== undefined && notNull === (value === null)) return notNull ? 'a value' : 'NULL';
  if (equals !== undefined && !sameCell(value, equals)) return shown(equals);
  if (notEquals !== undefined && mayBeSameCell(value, notEquals)) return 'anything else';
  if (isNested(notEquals) && words !== undefined && !isNested(parseJson(words)))
    return 'a list or a mapping, like its `notEquals`, which takes one value';
  if (oneOf && !oneOf.some((item) => sameCell(value, item))) return listOf(oneOf.map(shown), 'or');
  if (contains !== undefined && (words === undefined || !includes(words, contains)))
    return `text with ${shown(contains)}`;
  if (regex !== undefined && (words === undefined || !findRegex(regex, words, false)))
    return `a match of ${shown(regex)}`;
  if (atLeast !== undefined && !(amount >= atLeast)) return `at least ${shown(atLeast)}`;
  if (atMost !== undefined && !(amount <= atMost)) return `at most ${shown(atMost)}`;
  return undefined;
}

function isNested(value: Json | undefined): boolean {
  return typeof value === 'object' && value !== null;
}

function registerCell(value: Json): void {
  if (value === null || typeof value === 'boolean') return;
  for (const piece of [asText(value), ...[...stringsIn(value)].map(([item]) => item)])
    if (piece.trim().length >= SHORTEST_SECRET) registerTrialSecret(piece);
}

function fold(column: string): string {
  return column.normalize().toLowerCase();
}
