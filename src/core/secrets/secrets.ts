import { StepFailure } from '../errors.ts';
import { isNumeric, isObject, type Json, unicodeEscaped } from '../json.ts';
import { credentialsOfVariable } from './credentials.ts';
import { MASK, type Mask, maskOfTexts } from './mask.ts';

export { MASK };

// These keep the pattern within what the regex engine compiles.
const LONGEST_PIECE = 3000;
const LONGEST_IN_HTML = 500;

interface Secret {
  name: string | undefined;
  /** Only the environment says that it is a secret: no case uses it. */
  isInherited: boolean;
  /** Patterns, each with the length of the text that it stands for. */
  forms: Map<string, number>;
}

// One registry for the process, so that no writer can be handed the wrong one.
const known = new Map<string, Secret>();
/** Patterns for secrets that are ordinary words, which are masked only beside their names. */
const placed = new Set<string>();
let pattern: RegExp | undefined;
let cutMask: Mask | undefined;

/** `name` is the variable that holds the secret, where there is one. */
export function registerSecret(value: string, name?: string): void {
  register(value, name, false);
}

/** Agents inherit the environment and may print it, so credentials in it are masked even if no case names them. */
export function registerEnvironmentSecrets(variables: NodeJS.ProcessEnv = process.env): void {
  for (const [name, text = ''] of Object.entries(variables)) {
    // The Action's variables come here one by one, under their own names.
    if (/^INPUT_(BASE-)?VAR$/.test(name)) continue;
    for (const { value, after } of credentialsOfVariable(name, text)) {
      if (after === undefined) register(value, name, true);
      else registerPlaced(escapeRegex(value), after);
    }
  }
}

function registerPlaced(value: string, after: string): void {
  // The value comes first, since a pattern that starts by looking behind is tried at every character.
  const form = `${value}(?<=${after}${value})(?![A-Za-z\\d])`;
  if (!placed.has(form)) pattern = undefined;
  placed.add(form);
}

function register(value: string, name: string | undefined, isInherited: boolean): void {
  if (value.trim() === '') return;
  const secret = known.get(value);
  if (!secret) {
    known.set(value, { name, isInherited, forms: formsOf(value) });
    pattern = undefined;
    cutMask = undefined;
    return;
  }
  // A golden holds the name, so it must not depend on the order, or on what else a machine has set.
  if (name === undefined) return;
  if (secret.name === undefined || (secret.isInherited === isInherited ? name < secret.name : !isInherited))
    Object.assign(secret, { name, isInherited });
}

function formsOf(value: string): Map<string, number> {
  const forms = new Map<string, number>();
  for (const piece of piecesOf(value)) {
    for (const form of spellings(piece)) forms.set(escapeRegex(form), form.length);
    forms.set(inAnyHtml(piece.slice(0, LONGEST_IN_HTML)), Math.min(piece.length, LONGEST_IN_HTML));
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

export function readSecret(key: string): string {
  const value = process.env[key];
  if (!value) throw new StepFailure(`the secret \`${key}\` is not set`);
  registerSecret(value, key);
  return value;
}

export function redact(text: string): string {
  return isEmpty() ? text : text.replace(anySecret(), MASK);
}

/** For text that is being written: also masks the start of a secret that was cut short before it was known. */
export function redactCut(text: string): string {
  if (!text.includes('…')) return redact(text);
  cutMask ??= maskOfTexts([...known.keys()].flatMap(spellings));
  return cutMask(redact(text));
}

/** Masks these values as secrets are masked, without making them secrets of the whole run. */
export function maskOfValues(values: Iterable<string>): Mask {
  return maskOfTexts([...new Set(values)].flatMap(spellings));
}

function isEmpty(): boolean {
  return known.size + placed.size === 0;
}

/** The start of the text, ending before any secret that the cut would halve: half of one is not masked. */
export function cutOutsideSecrets(text: string, length: number): string {
  const halved = secretsIn(text).find(({ index, found }) => index < length && length < index + found.length);
  return text.slice(0, halved?.index ?? length);
}

function anySecret(): RegExp {
  // Longest first, so that a secret which starts with another is masked whole.
  pattern ??= new RegExp(
    [...new Map([...known.values()].flatMap(({ forms }) => [...forms]))]
      .sort(([, a], [, b]) => b - a)
      .map(([form]) => form)
      .concat([...placed])
      .join('|'),
    'g',
  );
  return pattern;
}

/** Masks keys, text and numbers, and leaves the structure whole. */
export function redactJson<Value extends Json>(value: Value): Value {
  return isEmpty() ? value : (redactDeep(value, () => MASK) as Value);
}

/** As `redactJson`, but a secret with a name becomes `***NAME***`, so that two secrets stay different. */
export function redactNamed<Value extends Json>(value: Value): Value {
  return isEmpty() ? value : (redactDeep(value, namedMask) as Value);
}

function namedMask(found: string): string {
  const { name } = known.get(secretSpelledAs(found)) ?? {};
  return name === undefined ? MASK : `${MASK}${name}${MASK}`;
}

/** Each place where the text holds a known secret, in any spelling. `value` is the secret itself. */
export function secretsIn(
  text: string,
): { index: number; found: string; value: string; name: string | undefined }[] {
  return (isEmpty() ? [] : [...text.matchAll(anySecret())]).map(({ index, 0: found }) => {
    const value = secretSpelledAs(found);
    return { index, found, value, name: known.get(value)?.name };
  });
}

function secretSpelledAs(found: string): string {
  if (known.has(found)) return found;
  for (const [value, { forms }] of known)
    if (new RegExp(`^(?:${[...forms.keys()].join('|')})$`).test(found)) return value;
  return found;
}

function redactDeep(value: Json, mask: (found: string) => string): Json {
  if (typeof value === 'string') return value.replace(anySecret(), mask);
  if (isNumeric(value)) return known.has(String(value)) ? mask(String(value)) : value;
  if (Array.isArray(value)) return value.map((item) => redactDeep(item, mask));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key.replace(anySecret(), mask), redactDeep(item, mask)]),
  );
}

export function escapeRegex(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

function spellings(secret: string): string[] {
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
  ];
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
