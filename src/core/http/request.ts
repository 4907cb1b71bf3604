import { asText, isObject, type Json, jsonText, type Key, stringsIn } from '../json.ts';
import {
  anyText,
  anyValue,
  choice,
  fields,
  mapOf,
  milliseconds,
  optional,
  type Static,
  text,
} from '../schema/fields.ts';
import type { Scope } from '../template/scope.ts';
import { hasPlaceholder, PLACEHOLDER } from '../template/syntax.ts';
import { Auth, authDiagnostics } from './auth.ts';
import type { HttpRequest } from './exchange.ts';
import { requestUrl, SCHEME, type UrlRules, WEB } from './url.ts';

export const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const later = { deferred: true };

/** The fields of every step that makes a request. */
export const requestFields = {
  url: text('The URL, which may be relative to baseUrl.', later),
  method: optional(
    choice(
      ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD', 'OPTIONS'],
      'Default: GET, or POST with a `body`.',
    ),
  ),
  headers: optional(mapOf(anyText("A header's value."), 'Headers to send.', later)),
  body: optional(anyValue('Text is sent as it is, and anything else as JSON or as a form.', later)),
  auth: optional(Auth),
  timeoutMs: optional(milliseconds('How long the server may take. Default: stepTimeoutMs.')),
};
const RequestFields = fields(requestFields);
export type RequestFields = Static<typeof RequestFields>;

/** For a step's `validate`: the errors that the schema cannot express. */
export function checkRequest(
  { url, method, headers, body, auth }: RequestFields,
  problem: (message: string, at: Key[], fix: string) => void,
): void {
  const address = url.trim();
  if (SCHEME.test(address) && !(WEB.test(address) && (hasPlaceholder(address) || URL.canParse(address))))
    problem(`${address} is not an HTTP URL`, ['url'], 'start it with http://, https:// or /');
  if (body !== undefined && (method === 'GET' || method === 'HEAD'))
    problem(`${method} takes no body`, ['body'], 'remove it, or change the method');
  for (const [, [name]] of stringsIn(headers)) {
    if (name !== undefined && !HEADER_NAME.test(String(name)))
      problem(`${name} is not the name of a header`, ['headers', name], 'use letters, digits and -');
  }
  if (typeof auth !== 'object') return;
  for (const { key, message, fix } of authDiagnostics(auth)) problem(message, ['auth', key], fix);
}

/** `defaultBody` is data, not a template. It is for POST, PUT and PATCH with no `body`. */
export function renderRequest(
  step: RequestFields,
  scope: Scope,
  rules: UrlRules,
  defaultBody?: Json,
): HttpRequest {
  const method = step.method ?? (step.body === undefined ? 'GET' : 'POST');
  const url = requestUrl(step.url, scope, rules);
  const written = scope.render(step.headers ?? {});
  const headers: Record<string, string> = Object.fromEntries(
    Object.entries(isObject(written) ? written : {}).map(([name, value]) => [
      name.toLowerCase(),
      asText(value),
    ]),
  );
  const fallback = ['POST', 'PUT', 'PATCH'].includes(method) ? defaultBody : undefined;
  const value = step.body === undefined ? fallback : scope.render(step.body);
  if (value === undefined) return { method, url, headers };
  const isText = typeof step.body === 'string' && typeof value === 'string';
  headers['content-type'] ??=
    isText && !/^\s*[[{]/.test(outlineOf(step.body)) ? 'text/plain; charset=utf-8' : 'application/json';
  const type = headers['content-type'];
  return {
    method,
    url,
    headers,
    body: isText ? textBody(String(step.body), type, scope) : dataBody(value, type),
  };
}

function outlineOf(template: Json | undefined): string {
  return String(template).replace(PLACEHOLDER, '');
}

function dataBody(value: Json, type: string): string {
  if (!(/x-www-form-urlencoded/i.test(type) && isObject(value))) return jsonText(value);
  return String(
    new URLSearchParams(Object.entries(value).map(([name, item]): [string, string] => [name, asText(item)])),
  );
}

/** Values are escaped for the body's type, unless one value is the whole body. */
function textBody(template: string, type: string, scope: Scope): string {
  if (outlineOf(template) === '') return scope.text(template);
  if (/x-www-form-urlencoded/i.test(type))
    return scope.text(template, (value) => encodeURIComponent(Buffer.from(value).toString()));
  if (/xml|html/i.test(type))
    return scope.text(template, (value) => value.replace(/[<>&'"]/g, (c) => `&#${c.charCodeAt(0)};`));
  if (!/json/i.test(type)) return scope.text(template);
  // Between quotes a value is escaped text. Elsewhere it is one JSON value, of its own type.
  return template.replace(PLACEHOLDER, (placeholder: string, ...rest: unknown[]) => {
    const before = outlineOf(template.slice(0, rest.at(-2) as number)).replace(/\\./g, '');
    const isQuoted = before.split('"').length % 2 === 0;
    return isQuoted
      ? JSON.stringify(scope.text(placeholder)).slice(1, -1)
      : jsonText(scope.render(placeholder));
  });
}
