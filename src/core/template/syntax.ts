import { remembering } from '../collections.ts';
import { type Json, stringsIn } from '../json.ts';

/** What `{{…}}` or `${SECRET:…}` stands for. */
export type Placeholder =
  | { kind: 'name'; name: string; conversion: string | undefined }
  | { kind: 'secret'; key: string }
  | { kind: 'literal'; text: string };

type Part = string | Placeholder;

const NAME = String.raw`[\p{L}_$][\p{L}\p{M}\p{N}_$.\-[\]=@#/ ]{0,200}`;

/** Braces around anything else, such as JSON or code, are plain text. */
export const PLACEHOLDER = new RegExp(
  String.raw`\{\{ {0,8}(?:(${NAME})(?:\| {0,8}(\w{1,20}) {0,8})?|'([^'\n]{0,200})' {0,8})\}\}|\$\{SECRET:([^{}\n]{0,200})\}`,
  'gu',
);

export function parseTemplate(text: string): readonly Part[] {
  return text.includes('{') ? partsOf(text) : [text];
}

const partsOf = remembering((text) => {
  const parts: Part[] = [];
  let end = 0;
  for (const match of text.matchAll(PLACEHOLDER)) {
    const [whole, name, conversion, literal, key] = match;
    if (match.index > end) parts.push(text.slice(end, match.index));
    if (name !== undefined) parts.push({ kind: 'name', name: name.trim(), conversion });
    else if (literal !== undefined) parts.push({ kind: 'literal', text: literal });
    else parts.push({ kind: 'secret', key: (key ?? '').trim() });
    end = match.index + whole.length;
  }
  if (end < text.length) parts.push(text.slice(end));
  return parts;
});

export function placeholdersIn(text: string): Placeholder[] {
  return parseTemplate(text).filter((part) => typeof part !== 'string');
}

export function hasPlaceholder(value: unknown): value is string {
  return typeof value === 'string' && placeholdersIn(value).length > 0;
}

/** Whether any text inside the value has a placeholder. */
export function isTemplated(value: Json | undefined): boolean {
  return [...stringsIn(value)].some(([text]) => hasPlaceholder(text));
}

export function isSoleTemplate(value: unknown): boolean {
  return hasPlaceholder(value) && parseTemplate(value).length === 1;
}

/** `order` in `order.items[0]`. */
export function rootName(name: string): string {
  return name.split(/[.[]/, 1)[0] ?? name;
}
