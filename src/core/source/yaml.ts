import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, type Node, visit } from 'yaml';
import type { Diagnostic, Position } from '../diagnostics.ts';
import { messageOf } from '../errors.ts';
import { displayPath } from '../files.ts';
import { isLongInteger, type Json, type Key, nestsTooDeeply, parseJson } from '../json.ts';
import { PLACEHOLDER } from '../template/syntax.ts';
import { foreignSyntax } from './foreign.ts';
import { explainJsonError, jsonSlips } from './json-slips.ts';
import type { Source } from './place.ts';
import { explainSyntaxError, type Slip, swallowedText } from './yaml-diagnostics.ts';
import { aliasSlip, composeDocuments, TOO_DEEP_SLIP } from './yaml-limits.ts';

const SLIPS_SHOWN = 50;
const BRACKETS = '{}[]';
// Noncharacters of the same length, so that a bare {{name}} is text to YAML and every position stays true.
const STAND_INS = '\ufde0\ufde1\ufde2\ufde3';

/** The readable documents of a YAML or JSON file, or undefined where mistakes leave none. Empty ones are left out. */
export function parseYaml(file: string, original: string, problems: Diagnostic[]): Source[] | undefined {
  const text = original.replace(/\r\n?/g, '\n');
  const isJson = /\.json$/i.test(file);
  const lineCounter = new LineCounter();
  const positionAt = (offset: number): Position => {
    const { line, col } = lineCounter.linePos(offset);
    const start = offset - col + 1;
    const end = text.indexOf('\n', start);
    return {
      file: displayPath(file),
      line: line || 1,
      column: col || 1,
      text: text.slice(start, end < 0 ? undefined : end),
    };
  };
  const slips: Slip[] = [];
  const sources: Source[] = [];
  // Valid JSON has no bare template, though two of its strings may look like the ends of one.
  const masked =
    isJson && parseJson(text) !== undefined
      ? text
      : text.replace(PLACEHOLDER, (placeholder) => swap(placeholder, /[{}[\]]/g, BRACKETS, STAND_INS));
  const composed = composeDocuments(masked, lineCounter);
  const documents = foreignSyntax(text, isJson) ?? composed;
  if (!Array.isArray(documents)) slips.push(documents);
  for (const document of Array.isArray(documents) ? documents : []) {
    // One slip of syntax causes a train of errors, of which only the first is true.
    const [error] = [
      ...document.errors,
      ...document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED'),
    ];
    const explain = isJson ? explainJsonError : explainSyntaxError;
    const fatal = error ? explain(error, positionAt(error.pos[0])) : aliasSlip(document);
    const found = fatal ? [fatal] : (isJson ? jsonSlips : swallowedText)(document, text, file);
    slips.push(...found.slice(0, SLIPS_SHOWN));
    if (fatal) continue;
    const misreadLines = new Set(found.map(({ offset }) => lineCounter.linePos(offset).line));
    try {
      const value = plainValue(document, isJson);
      if (value !== null) sources.push({ ...sourceOf(file, value, document, positionAt), misreadLines });
    } catch (failure) {
      slips.push({ offset: document.range[0], message: messageOf(failure) });
    }
  }
  problems.push(...slips.map(({ offset, ...slip }) => ({ ...slip, position: positionAt(offset) })));
  return slips.length > 0 && sources.length === 0 ? undefined : sources;
}

function swap(text: string, pattern: RegExp, from: string, to: string): string {
  return text.replace(pattern, (character) => to.charAt(from.indexOf(character)));
}

function plainValue(document: Document, isJson: boolean): Json {
  visit(document, {
    Scalar(role, node) {
      if (typeof node.value === 'string')
        node.value = swap(node.value, /[\ufde0-\ufde3]/g, STAND_INS, BRACKETS);
      // A key is always text, so `1.10` and `null` stay as they were typed.
      else if (role === 'key' && typeof node.value !== 'symbol') node.value = node.source;
      // JSON states its types. In YAML, a long id is more often text that lacks its quotes.
      else if (isJson && isLongInteger(node.source ?? '')) node.value = BigInt(node.source ?? '');
      else if (typeof node.value === 'number' && losesDigits(node.source ?? '')) node.value = node.source;
      else if (typeof node.value === 'object' && node.value !== null) node.value = node.source;
    },
  });
  const value = document.toJS({ maxAliasCount: -1 }) as Json;
  if (nestsTooDeeply(value)) throw new Error(TOO_DEEP_SLIP.message);
  return value;
}

/** Such as `007`, `+15550100`, `0x1F`, `.inf` and a 20-digit id. */
export function losesDigits(typed: string): boolean {
  if (!/^-?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i.test(typed)) return true;
  const digits = (written: string): string => written.replace(/e.*|\D/gi, '').replace(/^0+|0+$/g, '');
  const number = Number(typed);
  // Up to 17 digits of a fraction are how programs print a double.
  const isPrintedDouble = typed.includes('.') && digits(typed).length <= 17;
  return !Number.isFinite(number) || (!isPrintedDouble && digits(String(number)) !== digits(typed));
}

function sourceOf(
  file: string,
  value: Json,
  document: Document,
  positionAt: (offset: number) => Position,
): Source {
  const find = (keys: readonly Key[]): { key?: Node; node?: Node; exact: boolean } => {
    let found: { key?: Node; node?: Node } = { node: document.contents ?? undefined };
    for (const key of keys) {
      const next = childNode(isAlias(found.node) ? found.node.resolve(document) : found.node, key);
      // A lone item may stand for a list of one.
      if (next) found = next;
      else if (key !== 0) return { ...found, exact: false };
    }
    return { ...found, exact: true };
  };
  return {
    file,
    value,
    position(keys, part) {
      const { key, node } = find(keys);
      const isBlock = (isMap(node) || isSeq(node)) && !node.flow;
      return positionAt(((part === 'key' || isBlock ? key : node) ?? node ?? key)?.range?.[0] ?? 0);
    },
    typed(keys) {
      const { node, exact } = find(keys);
      return exact && isScalar(node) ? node.source : undefined;
    },
  };
}

function childNode(parent: Node | undefined, key: Key): { key?: Node; node?: Node } | undefined {
  const asNode = (item: unknown): Node | undefined => (isNode(item) ? item : undefined);
  if (isSeq(parent))
    return parent.items[Number(key)] ? { node: asNode(parent.items[Number(key)]) } : undefined;
  const pair =
    isMap(parent) && parent.items.find((item) => isScalar(item.key) && String(item.key.value) === key);
  return pair ? { key: asNode(pair.key), node: asNode(pair.value) } : undefined;
}
