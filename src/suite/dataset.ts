import { resolveFrom } from '../core/files.ts';
import { hashOf } from '../core/hash.ts';
import { keepHeapSmall } from '../core/heap.ts';
import { asText, childOf, isObject, type JsonObject } from '../core/json.ts';
import { registerSecret, secretsIn } from '../core/secrets/secrets.ts';
import { DIAGNOSTICS_SHOWN, MAX_ROWS, parseCsv, type Row } from '../core/source/csv.ts';
import { foldColumn } from '../core/source/csv-layout.ts';
import { DATA_LIMIT_MIB, type Files } from '../core/source/files.ts';
import { parseJsonLines } from '../core/source/json-lines.ts';
import type { Place } from '../core/source/place.ts';
import { count, oneLine, typeName } from '../core/wording.ts';

/** Enough that two different rows of the largest dataset are unlikely to share a label. */
const HASH_DIGITS = 12;

export interface DatasetRow {
  /** What stands between the brackets in the variant's name. */
  label: string;
  cells: JsonObject;
  typed?: Row['typed'];
}

/** `used` are the names in the case's templates. A column fills one whatever its letter case. */
export function loadDataset(place: Place, used: ReadonlySet<string>, files: Files): DatasetRow[] | undefined {
  const { rules = [], columns = {} } = place.source.runbook ?? {};
  const sources = new Map([...used, ...rules.map(({ name }) => name)].map((name) => [name, name]));
  for (const [name, column] of Object.entries(columns)) sources.set(name, column);
  if (typeof place.value !== 'string' || place.source.runbook) return labelledRows(place, sources, files);
  // Cases that use a file in the same way share its rows.
  const key = JSON.stringify([resolveFrom(place.folder, place.value), [...used].sort()]);
  return files.once(key, () => labelledRows(place, sources, files));
}

/** `sources` gives the column that fills each name. */
function labelledRows(place: Place, sources: Map<string, string>, files: Files): DatasetRow[] | undefined {
  const { rules = [] } = place.source.runbook ?? {};
  const rows = readRows(place, new Set(sources.values()), files);
  if (rows?.length === 0) return place.problem('the dataset has no rows', 'add a row, or remove `dataset`');
  if (rows && rows.length > MAX_ROWS)
    return place.problem(
      `the dataset is over the limit of ${count(MAX_ROWS, 'row')}`,
      'split it, or take a sample',
    );
  keepHeapSmall('rows', rows?.length ?? 0);
  const labels = new Map<string, Row>();
  const wanted = [...sources].map(([name, column]) => [name, foldColumn(column)] as const);
  let duplicates = 0;
  return rows?.flatMap((row) => {
    const folded = new Map(Object.entries(row.cells).map(([column, value]) => [foldColumn(column), value]));
    const [id, name] = ['id', 'name'].map((column) =>
      oneLine(asText(folded.get(column) ?? ''))
        .trim()
        .normalize(),
    );
    const aliases = wanted.flatMap(([alias, column]) =>
      folded.has(column) && !Object.hasOwn(row.cells, alias) ? [[alias, folded.get(column)]] : [],
    );
    const cells: JsonObject = { ...Object.fromEntries(aliases), ...row.cells };
    const secrets = rules.flatMap((rule) => {
      if (!rule.sensitive) return [];
      const secret = asText(childOf(cells, rule.name) ?? '');
      registerSecret(secret, rule.name);
      return secret;
    });
    // A label is shown everywhere, and a masked one would not be unique.
    const named = [id, name].find((cell) => cell && !showsSecret(cell, secrets));
    const label = named || hashOf(Object.fromEntries(folded), HASH_DIGITS);
    const duplicate = labels.get(label);
    if (!duplicate) {
      labels.set(label, row);
      return [{ label, cells, typed: row.typed }];
    }
    if (++duplicates > DIAGNOSTICS_SHOWN) return [];
    const message = `this row ${named ? `is named ${label}, like` : 'repeats'} the row on line ${duplicate.position().line}`;
    place.problems.push({ message, fix: 'give each row its own `id`', position: row.position() });
    return [];
  });
}

/** A row's own secrets may be short, so only the environment's count as a part of the cell. */
function showsSecret(cell: string, ofRow: string[]): boolean {
  return (
    ofRow.some((secret) => secret.trim() === cell) ||
    secretsIn(cell).some(({ name = '' }) => Object.hasOwn(process.env, name))
  );
}

function readRows(place: Place, used: ReadonlySet<string>, files: Files): Row[] | undefined {
  if (typeof place.value !== 'string') return listedRows(place);
  const file = resolveFrom(place.folder, place.value);
  if (/\.(json|ya?ml)$/i.test(file)) {
    const document = files.document(file, place);
    return document && listedRows(document);
  }
  const isLines = /\.(jsonl|ndjson)$/i.test(file);
  if (!isLines && !/\.(csv|tsv|txt)$/i.test(file))
    return place.problem('a dataset must be a CSV, JSON, JSON Lines or YAML file', 'save it as "CSV UTF-8"');
  const text = files.text(file, DATA_LIMIT_MIB, place);
  if (text === undefined) return undefined;
  // Parsing would let the heap's young space grow, and it does not shrink again.
  keepHeapSmall('rows', text.split('\n', MAX_ROWS).length);
  return isLines ? parseJsonLines(file, text, place.problems) : parseCsv(file, text, used, place.problems);
}

function listedRows(list: Place): Row[] | undefined {
  const { value } = list;
  const fix = 'write each row as { column: value, … }';
  if (!Array.isArray(value))
    return list.problem(`a dataset must be a list of rows, not ${typeName(value)}`, fix);
  const stray = value.findIndex((row) => !isObject(row));
  if (stray >= 0)
    return list.at(stray).problem(`a row must be a mapping, not ${typeName(value[stray])}`, fix);
  return value.map((cells, i) => ({
    cells: cells as JsonObject,
    position: () => list.at(i).position(),
    typed: (keys) => list.typed([i, ...keys]),
  }));
}
