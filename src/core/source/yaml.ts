import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, type Node, visit } from 'yaml';
import type { Diagnostic, Position } from '../diagnostics.ts';
import { messageOf } from '../errors.ts';
import { type Json, type Key, nestsTooDeeply } from '../json.ts';
import type { OffsetDiagnostic } from '../json-text.ts';
import { PLACEHOLDER } from '../template/syntax.ts';
import { foreignSyntax } from './foreign.ts';
import { positionAt, type Source } from './place.ts';
import { explainSyntaxError, misreadParts } from './yaml-diagnostics.ts';
import { checkAliases, composeDocuments, TOO_DEEP_DIAGNOSTIC } from './yaml-limits.ts';

const DIAGNOSTICS_SHOWN = 50;
const BRACKETS = '{}[]';
// Noncharacters of the same length, so that a bare {{name}} is text to YAML and every position stays true.
const STAND_INS = '\ufde0\ufde1\ufde2\ufde3';

/** The readable documents of a YAML file, or undefined if errors leave none. Empty ones are left out. */
export function parseYaml(file: string, original: string, problems: Diagnostic[]): Source[] | undefined {
  const text = original.replace(/\r\n?/g, '\n');
  const lineCounter = new LineCounter();
  const locate = (offset: number): Position =>
    positionAt(file, text, offset, lineCounter.linePos(offset).line || 1);
  const diagnostics: OffsetDiagnostic[] = [];
  const sources: Source[] = [];
  const masked = text.replace(PLACEHOLDER, (placeholder) =>
    swap(placeholder, /[{}[\]]/g, BRACKETS, STAND_INS),
  );
  const composed = composeDocuments(masked, lineCounter);
  const documents = foreignSyntax(text) ?? composed;
  if (!Array.isArray(documents)) diagnostics.push(documents);
  for (const document of Array.isArray(documents) ? documents : []) {
    // One syntax error causes many more, so only the first is reported.
    const [error] = [
      ...document.errors,
      ...document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED'),
    ];
    const fatal = error ? explainSyntaxError(error, locate(error.pos[0])) : checkAliases(document);
    const found = fatal ? [fatal] : misreadParts(document, text);
    diagnostics.push(...found.slice(0, DIAGNOSTICS_SHOWN));
    if (fatal) continue;
    const misreadLines = new Set(found.map(({ offset }) => lineCounter.linePos(offset).line));
    try {
      const value = plainValue(document);
      if (value !== null) sources.push({ ...sourceOf(file, value, document, locate), misreadLines });
    } catch (failure) {
      diagnostics.push({ offset: document.range[0], message: messageOf(failure) });
    }
  }
  problems.push(
    ...diagnostics.map(({ offset, ...diagnostic }) => ({ ...diagnostic, position: locate(offset) })),
  );
  return diagnostics.length > 0 && sources.length === 0 ? undefined : sources;
}

function swap(text: string, pattern: RegExp, from: string, to: string): string {
  return text.replace(pattern, (character) => to.charAt(from.indexOf(character)));
}

function plainValue(document: Document): Json {
  visit(document, {
    Scalar(role, node) {
      if (typeof node.value === 'string')
        node.value = swap(node.value, /[\ufde0-\ufde3]/g, STAND_INS, BRACKETS);
      // A key is always text, so `1.10` and `null` stay as they were typed.
      else if (role === 'key' && typeof node.value !== 'symbol') node.value = node.source;
      // A long id is more often text that lacks its quotes.
      else if (typeof node.value === 'number' && losesDigits(node.source ?? '')) node.value = node.source;
      else if (typeof node.value === 'object' && node.value !== null) node.value = node.source;
    },
  });
  const value = document.toJS({ maxAliasCount: -1 }) as Json;
  if (nestsTooDeeply(value)) throw new Error(TOO_DEEP_DIAGNOSTIC.message);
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
  locate: (offset: number) => Position,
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
      return locate(((part === 'key' || isBlock ? key : node) ?? node ?? key)?.range?.[0] ?? 0);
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
