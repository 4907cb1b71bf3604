// A JSON file is read as YAML, which would make text of `None`, `NaN` and `1 2` where JSON has a mistake.
import { type Document, isScalar, visit, type YAMLError } from 'yaml';
import { isSoleTemplate } from '../template/syntax.ts';
import { REGEX_KEYS, repeatedKeys, type Slip } from './yaml-diagnostics.ts';

export function explainJsonError({ code, message, pos: [offset] }: YAMLError): Slip {
  const why = message
    .replace(/^Unexpected flow-\w+-start at node end/, 'a second value follows the first')
    .replace(/flow map/gi, 'mapping')
    .replace(/flow seq(uence)?/gi, 'list');
  return {
    offset,
    message: `not valid JSON: ${why.replace(/^./, (first) => first.toLowerCase())}`,
    fix:
      code === 'BAD_DQ_ESCAPE'
        ? 'write a backslash as \\\\'
        : 'check the commas, quotes and brackets up to here',
  };
}

/** What has only one reading stays: a trailing comma, single quotes, a bare key or template. */
export function jsonSlips(document: Document, text: string, file: string): Slip[] {
  const slips: Slip[] = [];
  visit(document, {
    Map(_, { items }) {
      slips.push(...repeatedKeys(items, 'keep one'));
      for (const { key, value } of items) {
        if (isScalar(key) && (value === null || (isScalar(value) && value.type === 'PLAIN' && !value.source)))
          slips.push({
            offset: key.range?.[0] ?? 0,
            message: 'not valid JSON: this has no value',
            fix: 'write "key": value, and a number with a decimal point',
          });
      }
    },
    Pair(_, { key, value }) {
      // A golden holds what an agent sent, slips and all.
      if (!isScalar(key) || !REGEX_KEYS.has(String(key.value)) || /\.golden\.json$/i.test(file)) return;
      if (isScalar(value) && String(value.value).includes('\b'))
        slips.push({
          offset: value.range?.[0] ?? 0,
          message: 'JSON reads \\b as a backspace',
          fix: 'write \\\\b',
        });
    },
    Scalar(role, { type, value, range }) {
      const [offset = 0, end = 0] = range ?? [];
      const typed = text.slice(offset, end);
      if (type !== 'PLAIN' || typeof value !== 'string' || isSoleTemplate(typed)) return;
      if (role === 'key' && /^[\p{L}\p{N}_$-]+$/u.test(typed)) return;
      slips.push({
        offset,
        message: 'not valid JSON: this is not text in straight quotes, a number, true, false or null',
        fix: 'quote it, or look for a missing comma',
      });
    },
  });
  return slips;
}
