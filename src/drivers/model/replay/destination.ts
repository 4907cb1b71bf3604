import { maskHeader } from '../../../core/http/credentials.ts';
import type { ModelCall } from '../proxy/server.ts';

const KEY_HEADERS = ['authorization', 'api-key', 'x-api-key', 'x-goog-api-key'];
/** Headers that choose what answers, or how long it may take. Most others hold a new id or an SDK's version. */
const DECIDING = /^(?!x-stainless-).*(model|config|provider|route|deployment|version|beta|prompt)|timeout/;
/** What a program sends for a variable that is not set. */
const NO_KEY = /^(undefined|null|None|Bearer)?$/;

/** Where a request goes, with nothing in it that gives access, and apart from that its keys. */
export function destinationOf({ api, path, request: { method, headers } }: ModelCall): {
  text: string;
  keys: string[];
} {
  const url = new URL(`${new URL(api.baseUrl).origin}${path}`);
  // `code` is the key of an Azure function.
  const isKey = ([name, value]: [string, string]): boolean =>
    name === 'code' || maskHeader([name, value]) !== value;
  const inQuery = [...url.searchParams].filter(isKey);
  for (const [name] of inQuery) url.searchParams.delete(name);
  const keys = [
    ...KEY_HEADERS.map((name) => String(headers[name] ?? '')),
    ...inQuery.map(([, value]) => value),
  ]
    .map((value) => value.replace(/^Bearer /i, ''))
    .filter((value) => !NO_KEY.test(value));
  const lines = Object.keys(headers)
    .filter((name) => DECIDING.test(name))
    .map((name) => `${name}: ${maskHeader([name, String(headers[name])])}`);
  const { authorization = '', 'content-type': type = 'none' } = headers;
  // What a provider may refuse a request for, whatever its body.
  const flaws = [
    keys.length === 0 && 'with no key',
    /^\S+$/.test(authorization) && keys.includes(authorization) && 'with no scheme before its key',
    method === 'POST' && !type.includes('json') && `content-type: ${type.split(';')[0]}`,
  ];
  return { text: [url.href, ...lines.sort(), ...flaws.filter(Boolean)].join('\n'), keys };
}
