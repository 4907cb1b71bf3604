import { StepFailure } from '../errors.ts';
import type { Scope } from '../template/scope.ts';
import { parseTemplate, rootName } from '../template/syntax.ts';
import { code } from '../wording.ts';

export const SCHEME = /^[a-z][a-z\d+.-]*:/i;
export const WEB = /^https?:\/\//i;
const ORIGIN_SO_FAR = /^(https?:\/\/)?$/i;
// A noncharacter, which stands for a value while the URL's structure is read.
const HOLE = '\ufdd1';

/** A substituted value cannot be sent as the text that it is. */
export class UnsafeValue extends StepFailure {}

export interface UrlRules {
  baseUrl: string | undefined;
  /** A variable whose values may never choose the server, such as `args`. */
  untrusted?: string;
  /** An empty value may end the path. Not for an API, where `/orders/` means every order. */
  emptyEnd?: boolean;
}

/** A value that starts the URL, or its host, is an address. Any later one is text, and is percent-encoded. */
export function renderUrl(template: string, scope: Scope, rules: UrlRules): string {
  const [first] = parseTemplate(template.trim());
  const lead = typeof first === 'string' ? first : '';
  const values: { text: string; isUntrusted: boolean }[] = [];
  let seen = 0;
  const outline = scope
    .text(template.trim(), (value, from) => {
      const isUntrusted = from.kind === 'name' && rootName(from.name) === rules.untrusted;
      if (seen++ === 0 && ORIGIN_SO_FAR.test(lead) && !isUntrusted)
        return value.trim().replace(/\/$/, `${HOLE}/`);
      if (from.kind === 'literal') return value;
      const text = encodeURIComponent(Buffer.from(value).toString());
      return `${HOLE}${values.push({ text, isUntrusted }) - 1}${HOLE}`;
    })
    // An address that ends in a slash, before a path that starts with one.
    .replace(/^([^\ufdd1]*)\ufdd1\/\/?/, '$1/');
  const fill = (part: string, standIn?: string): string =>
    part.replace(/\ufdd1(\d+)\ufdd1/g, (_, i) => {
      const { text = '', isUntrusted } = values[Number(i)] ?? {};
      return isUntrusted ? (standIn ?? text) : text;
    });

  const originWith = (standIn: string): string =>
    new URL(absoluteUrl(fill(outline, standIn), rules.baseUrl)).origin;
  if (rules.untrusted && originWith('1') !== originWith('2'))
    throw new StepFailure(`${code(rules.untrusted)} cannot choose the host of a URL`);
  const segments = outline.replace(/[?#].*/s, '').split(/[/\\]/);
  for (const [i, segment] of segments.entries()) {
    if (!segment.includes(HOLE)) continue;
    const text = fill(segment);
    // No encoding keeps these from being read as a step through the path.
    if (/^(\.|%2e){1,2}$/i.test(text)) throw new UnsafeValue(`${code(text)} cannot be part of a URL`);
    if (text === '' && !(rules.emptyEnd && i === segments.length - 1))
      throw new UnsafeValue("an empty value cannot be part of a URL's path");
  }
  return fill(outline);
}

/** The absolute HTTP URL that a template stands for. */
export function requestUrl(template: string, scope: Scope, rules: UrlRules): URL {
  const text = renderUrl(template, scope, rules);
  if (SCHEME.test(text) ? !WEB.test(text) : text === '')
    throw new StepFailure(`${code(text)} is not an HTTP URL`);
  const url = new URL(absoluteUrl(text, rules.baseUrl));
  if (url.username || url.password)
    throw new StepFailure('a URL cannot hold a password; use `auth` with BASIC');
  return url;
}

/** Whether a template needs a baseUrl whatever its values are. */
export function isRelative(template: string): boolean {
  return !SCHEME.test(template.trim()) && typeof parseTemplate(template.trim())[0] !== 'object';
}

/** As a browser resolves a link, except that baseUrl is always taken as a folder. */
export function absoluteUrl(url: string, baseUrl: string | undefined): string {
  const base = baseUrl?.replace(/^[^?#]*[^/?#]$/, '$&/');
  if (URL.canParse(url, base)) return new URL(url, base).href;
  throw new StepFailure(
    `${code(url)} is not a URL${base || SCHEME.test(url) ? '' : ', and no baseUrl is set'}`,
  );
}
