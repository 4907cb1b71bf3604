// The forms in which a secret may appear: escaped, encoded, or a line at a time.
import { unicodeEscaped } from '../json.ts';

// These keep the pattern within what the regex engine compiles.
const LONGEST_PIECE = 3000;
const LONGEST_IN_PATTERN = 500;

/** Patterns, each with the length of the text that it stands for. */
export function formsOf(value: string): Map<string, number> {
  const forms = new Map<string, number>();
  for (const piece of piecesOf(value)) {
    for (const form of spellings(piece)) forms.set(escapeRegex(form), form.length);
    const start = piece.slice(0, LONGEST_IN_PATTERN);
    forms.set(inAnyQuotes(start), start.length).set(inAnyHtml(start), start.length);
  }
  return forms;
}

function piecesOf(value: string): string[] {
  const lines = value.split(/\r?\n/).filter((line) => line.trim().length >= 8);
  return [...new Set([value, value.trim(), ...lines])].flatMap((text) => {
    const length = Math.ceil(text.length / Math.ceil(text.length / LONGEST_PIECE));
    return text.match(new RegExp(`.{1,${length}}`, 'gs')) ?? [];
  });
}

export function escapeRegex(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

export function spellings(secret: string): string[] {
  const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
  const bytes = Buffer.from(secret);
  const wellFormed = bytes.toString();
  const strictly = encodeURIComponent(wellFormed).replace(
    /[!'()*]/g,
    (c) => `%${c.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  const percentEncoded = [
    encodeURIComponent(wellFormed),
    strictly,
    // Python's `quote` and `quote_plus`.
    strictly.replaceAll('%2F', '/'),
    strictly.replaceAll('%20', '+'),
    encodeURI(wellFormed),
    new URLSearchParams({ v: secret }).toString().slice(2),
  ];
  const inHtml = secret.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return [
    secret,
    inJson(secret),
    inJson(inJson(secret)),
    // JSON as Python, Go and PHP write it.
    unicodeEscaped(inJson(secret), /[^ -~]/g),
    unicodeEscaped(inJson(secret), /[<>&]/g),
    unicodeEscaped(inJson(secret), /[^ -~]/g).replaceAll('/', '\\/'),
    inHtml,
    ...percentEncoded,
    ...percentEncoded.map((form) => form.replace(/%[0-9A-F]{2}/g, (hex) => hex.toLowerCase())),
    ...base64Spellings(bytes),
    ...inLatin1(secret).flatMap((form) => [form, inJson(form)]),
  ];
}

/** A page that declares no charset posts its forms so. The second form is such a post, read as UTF-8. */
function inLatin1(secret: string): string[] {
  if (!/[\xa0-\xff]/.test(secret)) return [];
  const posted = new URLSearchParams({ v: secret }).toString().slice(2);
  const byte = (pair: string): string =>
    `%${decodeURIComponent(pair).charCodeAt(0).toString(16).toUpperCase()}`;
  return [posted.replace(/%C[23]%[\dA-F]{2}/g, byte), Buffer.from(secret, 'latin1').toString()];
}

/** A language that prints a text escapes its backslashes, and whichever quote it puts around it. JSON may do so again. */
function inAnyQuotes(secret: string): string {
  return secret.replace(/(\\*)(['"`])|(\\+)|[^\\'"`]+/g, (part, before = '', quote = '', alone = '') => {
    const { length } = before + alone;
    if (!quote && length === 0) return escapeRegex(part);
    return `\\\\{${length},${4 * length + (quote ? 3 : 0)}}${quote}`;
  });
}

/** Each template engine escapes its own set of characters, by name or by number. */
function inAnyHtml(secret: string): string {
  return secret.replace(/[^A-Za-z\d]/gu, (mark) => {
    const point = mark.codePointAt(0) ?? 0;
    const hex = point.toString(16).replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
    return `(?:&(?:[A-Za-z]{2,8}|#0*${point}|#[xX]0*${hex});|${escapeRegex(mark)})`;
  });
}

/** Inside longer base64, such as a Basic header, a secret can start at any of three alignments. */
function base64Spellings(bytes: Buffer): string[] {
  const inner = [0, 1, 2].map((shift) =>
    Buffer.concat([Buffer.alloc(shift), bytes])
      .toString('base64')
      .slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3)),
  );
  return [bytes.toString('base64'), bytes.toString('base64url'), ...inner]
    .filter((form) => form.length >= 6)
    .flatMap((form) => [form, form.replaceAll('+', '-').replaceAll('/', '_'), encodeURIComponent(form)]);
}
