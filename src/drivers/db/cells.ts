// One spelling for each value, whichever engine it came from.
import { asText, type Json, parseJson, sameJson } from '../../core/json.ts';

const DECIMAL = /^([-+]?)0*(\d+)(?:\.(\d*?)0*)?$/;
const TIMESTAMP = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d)?)(?:\.(\d*?)0*)? ?(?:Z|([-+]\d\d):?(\d\d)?)?$/i;
const TRUTH: Record<string, boolean> = { true: true, false: false, 1: true, 0: false };

/** A number where a double holds its digits, and else text with no needless zeros. */
export function numericCell(text: string): number | string {
  const [, sign, whole, fraction] = DECIMAL.exec(text) ?? [];
  if (whole === undefined) return text;
  const plain = `${sign === '-' ? '-' : ''}${whole}${fraction ? `.${fraction}` : ''}`;
  const number = Number(plain);
  const fits = fraction
    ? String(number) === plain || `${whole}${fraction}`.replace(/^0+/, '').length <= 15
    : Number.isSafeInteger(number);
  return fits ? number + 0 : plain;
}

/** ISO 8601 in UTC. One with no zone is taken as UTC, and any other text stays as it is. */
export function timestampCell(text: string): string {
  const [, day, time, fraction, hours = '+00', minutes = '00'] = TIMESTAMP.exec(text) ?? [];
  const date = new Date(`${day}T${time}${hours}:${minutes}`);
  if (!day || Number.isNaN(date.getTime())) return text;
  return `${date.toISOString().slice(0, 19)}${fraction ? `.${fraction}` : ''}Z`;
}

/** Looser than JSON only where the engines differ, or where a dataset can give nothing but text. */
export function sameCell(actual: Json, expected: Json): boolean {
  if (actual === null || expected === null) return actual === expected;
  if (typeof actual === 'object' || typeof expected === 'object') {
    const parsed = (value: Json): Json | undefined => (typeof value === 'string' ? parseJson(value) : value);
    return sameJson(parsed(actual), parsed(expected));
  }
  const [a, b] = [asText(actual).normalize(), asText(expected).normalize()];
  if (a === b) return true;
  const isTruth = typeof actual === 'number' ? /^(true|false)$/i.test(b) : typeof actual === 'boolean';
  if (isTruth) return TRUTH[a] !== undefined && TRUTH[a] === TRUTH[b.toLowerCase()];
  if (typeof actual === 'number') return actual === numericCell(b);
  // Only a long decimal is text here. In a text column, 007 is not 7.
  if (actual.toString().includes('.') && actual === numericCell(b)) return true;
  return timestampCell(a) === timestampCell(b);
}

/** For `notEquals`, which must not hold by the padding of a CHAR column, or because a value is kept as text. */
export function mayBeSameCell(actual: Json, forbidden: Json): boolean {
  if (sameCell(actual, forbidden)) return true;
  if (typeof actual !== 'string') return false;
  const text = actual.trimEnd();
  if (typeof forbidden === 'boolean') return TRUTH[text.toLowerCase()] === forbidden;
  if (typeof forbidden === 'number' && text.includes('.')) return numericCell(text) === forbidden;
  return sameCell(text, forbidden);
}
