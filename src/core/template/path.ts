import { remembering } from '../collections.ts';
import { StepFailure } from '../errors.ts';
import { childOf, isObject, type Json, type Key, parseJson, valueAt } from '../json.ts';
import { code } from '../wording.ts';
import { fieldText, findRecord } from './records.ts';

/** A field or index, or the first record whose `field` equals `value`. */
export type Segment = { key: string } | { field: string; value: string };
export type Path = Segment[];

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|"[^"]*"|'[^']*'`;
const SEGMENT = new RegExp(
  String.raw`(?:^|\.)([^.[\]]+)|\.?\[(?:([^=[\]"']+)=)?(\s*(?:${QUOTED})\s*|[^[\]]*)\]`,
  'y',
);

/** Reads `a.b`, `a[0]`, `a["b.c"]` and `a[key=value]`. `$` is the root. `fill` gets each piece once it is split off. */
export function parsePath(text: string, fill: (piece: string) => string = (piece) => piece): Path {
  return segmentsOf(text).map((segment) =>
    'key' in segment
      ? { key: fill(segment.key) }
      : { field: fill(segment.field), value: fill(segment.value) },
  );
}

const segmentsOf = remembering((text): Path => {
  const source = text.trim().replace(/^\$(?=$|[.[])/, '');
  const piece = (raw: string): string => unquote(raw.trim());
  const path: Path = [];
  for (SEGMENT.lastIndex = 0; SEGMENT.lastIndex < source.length; ) {
    const match = SEGMENT.exec(source);
    const [, name, field, inner = ''] = match ?? [];
    const query = /^\s*(?:[*?=]|$)/.test(inner) || /[!<>~?]$/.test(field ?? '');
    if (!match || (name === undefined && query)) throw new StepFailure(`${code(text)} is not a path`);
    if (name !== undefined) path.push({ key: name });
    else
      path.push(field === undefined ? { key: piece(inner) } : { field: piece(field), value: piece(inner) });
  }
  return path;
});

function unquote(raw: string): string {
  const parsed = raw.startsWith('"') ? parseJson(raw) : undefined;
  return typeof parsed === 'string' ? parsed : raw.replace(/^(["'])(.*)\1$/s, '$2');
}

export function formatPath(path: Path): string {
  const text = path.map((segment) => {
    if ('field' in segment) return `[${segment.field}=${segment.value}]`;
    if (/^-?\d+$/.test(segment.key)) return `[${segment.key}]`;
    return /^(?!\$$)[^.[\]\s]+$/.test(segment.key) ? `.${segment.key}` : `[${JSON.stringify(segment.key)}]`;
  });
  return text.join('').replace(/^\./, '') || '$';
}

export function formatKeys(keys: readonly Key[]): string {
  return formatPath(keys.map((key) => ({ key: String(key) })));
}

/** The fields and indexes that a path leads through, or undefined where it finds nothing. */
export function locate(root: Json | undefined, path: Path): Key[] | undefined {
  const keys: Key[] = [];
  let current = root;
  for (const segment of path) {
    const key = 'key' in segment ? plainKey(current, segment.key) : recordKey(current, segment);
    current = key === undefined ? undefined : childOf(current, key);
    if (key === undefined || current === undefined) return undefined;
    keys.push(key);
  }
  return keys;
}

export function readPath(root: Json | undefined, path: Path): Json | undefined {
  const keys = locate(root, path);
  return keys && valueAt(root, keys);
}

function plainKey(parent: Json | undefined, key: string): Key | undefined {
  if (!Array.isArray(parent)) return key;
  if (!/^-?\d+$/.test(key)) return undefined;
  return Number(key) < 0 ? parent.length + Number(key) : Number(key);
}

function recordKey(
  parent: Json | undefined,
  { field, value }: { field: string; value: string },
): Key | undefined {
  const matches = (record: Json | undefined): boolean => fieldText(record, field) === value;
  if (Array.isArray(parent)) {
    const index = findRecord(parent, field, value);
    return index < 0 ? undefined : index;
  }
  if (!isObject(parent)) return undefined;
  // In a map keyed by id, the records need not repeat it.
  const keyed = childOf(parent, value);
  if (field === 'id' && keyed !== undefined && (childOf(keyed, 'id') === undefined || matches(keyed)))
    return value;
  return Object.keys(parent).find((key) => matches(parent[key]));
}
