import {
  type Document,
  isMap,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  parseDocument,
  type Scalar,
  visit,
  type YAMLError,
} from 'yaml';
import type { Position } from '../diagnostics.ts';
import type { OffsetDiagnostic } from '../json-text.ts';

/** Their values are names, files or addresses, so a `#` after one can only start a comment. */
const NAME_KEYS = new Set(
  `action tool tools mode modes match type state method agent provider model rubricType tags
   include dataset world cases handler path url baseUrl command until`.split(/\s+/),
);
const LONGEST_REPAIR = 1000;
export const REGEX_KEYS = new Set(['regex', 'notRegex', 'when', 'pattern']);

/** Text between the quotes that a word processor makes, or the start of it, up to where a comma cut it. */
const CURLY_QUOTED = /^[“”„‘’‚«].*[“”‘’»"']$|^[“„‘][^“”‘’]*$/s;
const UNUSUAL_INDENT = /^[\u00a0\u2000-\u200b\u202f\u3000]/;

function quote(text: string): string {
  return `'${text.trim().replaceAll("'", "''")}'`;
}

export function explainSyntaxError(
  { code, message, pos }: YAMLError,
  { text: line }: Position,
): OffsetDiagnostic {
  const error = {
    offset: pos[0],
    message: `not valid YAML: ${message.replace(/^./, (first) => first.toLowerCase())}`,
  };
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(line))
    return { ...error, fix: 'indent with spaces, not tabs' };
  if (line.includes('\u00a0')) return { ...error, fix: 'this line has a no-break space; retype its spaces' };
  // Repairs are for lines that a person typed, and would be slow on a minified file.
  const repairs =
    line.length > LONGEST_REPAIR
      ? []
      : [
          line.replace(/"([^"]*\\[^"]*)"/g, (_, inner: string) => quote(inner)),
          line.replace(
            /([{,] *\w+: +)([^\s"'{[,][^,{}[]*\[[^\]]*\][^,{}]*?)(?= *[,}])/g,
            (_, key, value) => key + quote(value),
          ),
          line.replace(/([{,] *\w+: +)(#[^,}]*?)(?= *[,}])/g, (_, key, value) => key + quote(value)),
          line.replace(/^( *(?:- +)?\w+: +)([^{].*)$/, (_, key, value) => key + quote(value)),
        ];
  const isValid = (text: string): boolean =>
    parseDocument(text.trim()).errors.length + parseDocument(text.trim()).warnings.length === 0;
  const repaired = repairs.length === 0 || isValid(line) ? undefined : repairs.find(isValid);
  return {
    ...error,
    fix: repaired ? `write: ${repaired.trim()}` : 'check the indentation, quotes and brackets up to here',
  };
}

/** Valid YAML that drops or changes part of what was typed. */
export function misreadParts(document: Document, text: string): OffsetDiagnostic[] {
  const diagnostics: OffsetDiagnostic[] = [];
  const rewrite = (message: string, start: number, end: number, value = text.slice(start, end)): void => {
    const line = text.slice(text.lastIndexOf('\n', start) + 1, start) + quote(value) + restOfLine(text, end);
    diagnostics.push({ offset: start, message, fix: `write: ${line.trim()}` });
  };
  const checkScalar = (node: Scalar, name: string): boolean => {
    const [start = 0, end = 0] = node.range ?? [];
    if (node.type === 'QUOTE_DOUBLE' && REGEX_KEYS.has(name) && String(node.value).includes('\b')) {
      const meant = text.slice(start + 1, end - 1).replace(/\\([\\"])/g, '$1');
      rewrite('in double quotes, YAML reads \\b as a backspace', start, end, meant);
      return true;
    }
    const isKeyLine =
      /^[\w-]+:\u00a0/.test(node.source ?? '') && /\n[ -]*$/.test(text.slice(Math.max(0, start - 80), start));
    if (node.type === 'PLAIN' && isKeyLine) {
      diagnostics.push({
        offset: start,
        message: 'a no-break space follows this key, so YAML reads the line as text',
        fix: 'retype its spaces',
      });
      return true;
    }
    if (node.type !== 'PLAIN' || !losesComment(node, name, text.slice(end, end + 80))) return false;
    rewrite('YAML reads everything from the # as a comment', start, end + restOfLine(text, end).length);
    return true;
  };
  visit(document, {
    Scalar(_, node) {
      if (node.type !== 'PLAIN' || !CURLY_QUOTED.test(node.source ?? '')) return;
      const [start = 0, end = 0] = node.range ?? [];
      const message = 'YAML reads curly quotes as part of the text';
      if (/[“”‘’»"']$/.test(node.source ?? '')) rewrite(message, start, end, text.slice(start + 1, end - 1));
      else diagnostics.push({ offset: start, message, fix: 'retype them as straight quotes' });
    },
    Seq: (_, node) => void diagnostics.push(...unsupportedTag(node)),
    Map(_, node) {
      const { items, flow } = node;
      diagnostics.push(...unsupportedTag(node), ...repeatedKeys(items));
      const isStep = items.some((pair) => isScalar(pair.key) && pair.key.value === 'action');
      for (const [i, { key, value }] of items.entries()) {
        if (!isScalar(key)) continue;
        const name = nameOf(key);
        const offset = key.range?.[0] ?? 0;
        if (UNUSUAL_INDENT.test(name) && isPlain(key))
          diagnostics.push({
            offset,
            message: 'this line is indented with no-break or other unusual spaces',
            fix: 'retype its spaces',
          });
        if (lacksSpace(items[i]))
          diagnostics.push({
            offset,
            message: 'with no space after the colon, YAML reads key and value as one key',
            fix: `write: ${name.replace(':', ': ')}`,
          });
        if (!(isScalar(value) || isSeq(value)) || !value.range) continue;
        const [start, end] = value.range;
        if (isSeq(value)) {
          if (
            isStep &&
            name === 'target' &&
            value.flow &&
            value.items.length === 1 &&
            isPlain(value.items[0])
          )
            rewrite('YAML reads this selector as a list', start, end);
          for (const item of value.items) if (isScalar(item)) checkScalar(item, name);
        } else if (!checkScalar(value, name) && flow && isPlain(value) && isStrayWords(items[i + 1])) {
          let last = i + 1;
          while (isStrayWords(items[last + 1])) last++;
          const stray = items[last]?.key as Scalar;
          rewrite('inside { }, YAML ends the text at the comma', start, stray.range?.[1] ?? end);
        }
      }
    },
    Pair(_, { key }) {
      if (!isMap(key) && !isSeq(key)) return;
      diagnostics.push({
        offset: key.range?.[0] ?? 0,
        message: 'YAML reads this as a key, not as text',
        fix: 'put the value in quotes',
      });
    },
  });
  return diagnostics;
}

/** A key with no value is reported separately. */
function repeatedKeys(pairs: Pair[]): OffsetDiagnostic[] {
  const fix = 'keep one, or start a new item with "- " or a new case with ---';
  const seen = new Set<string>();
  return pairs.flatMap(({ key, value }) => {
    if (!isScalar(key)) return [];
    const name = nameOf(key);
    const isRepeat = seen.has(name) && name !== '<<' && value !== null;
    seen.add(name);
    return isRepeat ? { offset: key.range?.[0] ?? 0, message: `the key ${name} is given twice`, fix } : [];
  });
}

function nameOf({ value, source }: Scalar): string {
  return (typeof value === 'string' ? value : source) ?? '';
}

/** These would be read as a Set or a Map, which look empty as JSON. */
function unsupportedTag({ tag, range }: Node): OffsetDiagnostic[] {
  const [, name] = /:(set|omap)$/.exec(tag ?? '') ?? [];
  return name
    ? [{ offset: range?.[0] ?? 0, message: `!!${name} is not supported`, fix: 'write a list or a mapping' }]
    : [];
}

function restOfLine(text: string, start: number): string {
  const end = text.indexOf('\n', start);
  return text.slice(start, end < 0 ? undefined : end);
}

function isPlain(node: unknown): node is Scalar {
  return isScalar(node) && node.type === 'PLAIN';
}

/** `# note`, and a `#note` set apart by several spaces, are comments that were meant. */
function losesComment({ value, source }: Scalar, name: string, after: string): boolean {
  if (source === '') return /^[ \t]*#[^\s#]/.test(after);
  if (typeof value !== 'string' || NAME_KEYS.has(name)) return false;
  return /^(?: #[^\s#]|[ \t]+#\d)/.test(after) && !/^ #(?:TODO|FIXME|NOTE)\b/.test(after);
}

function isStrayWords(pair: Pair | undefined): boolean {
  return pair?.value === null && isPlain(pair.key) && !lacksSpace(pair);
}

/** As in `{ id:1 }`, but not a URL or a time. */
function lacksSpace(pair: Pair | undefined): boolean {
  return pair?.value === null && isPlain(pair.key) && /^[a-z_]\w*:(?!\/\/)\S/i.test(nameOf(pair.key));
}
