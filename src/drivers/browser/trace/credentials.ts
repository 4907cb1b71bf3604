import { unescape as percentDecoded } from 'node:querystring';
import { cookiesIn, credentialsOfMessage, type Header, maskHeader } from '../../../core/http/credentials.ts';
import { childOf, isObject, type Json, type JsonObject, valueAt } from '../../../core/json.ts';
import { isOrdinary } from '../../../core/secrets/credentials.ts';
import { MASK } from '../../../core/secrets/mask.ts';

/** A script or a page has `token=` in its code, where it is no credential. */
const DATA = /json|x-www-form-urlencoded|text\/plain/i;

/**
 * Masks the cookies and credential headers of one event of a trace, in place.
 * Returns the values to mask wherever else they stand, such as in a page that shows them.
 */
export function takeCredentials(event: Json, resource: (name: string) => string): string[] {
  const frameUrl = valueAt(event, ['snapshot', 'frameUrl']);
  // A token after the # is in no request.
  if (typeof frameUrl === 'string') return credentialsOfMessage({ url: frameUrl });
  const messages = ['request', 'response'].map((side) => valueAt(event, ['snapshot', side])).filter(isObject);
  return [
    ...messages.flatMap((message) => takeFromMessage(message, resource)),
    // The calls that read and set the browser's cookies.
    ...takeCookies(valueAt(event, ['result', 'cookies'])),
    ...takeCookies(valueAt(event, ['params', 'storageState', 'cookies'])),
  ];
}

/** `message` is a request or a response, as HAR has them. */
function takeFromMessage(message: JsonObject, resource: (name: string) => string): string[] {
  const headers = objectsIn(message.headers).map((line): Header => {
    const header = [String(line.name), String(line.value)] as const;
    line.value = maskHeader(header);
    return header;
  });
  const content = message.postData ?? message.content;
  const file = childOf(content, '_file');
  const isData = typeof file === 'string' && DATA.test(String(childOf(content, 'mimeType')));
  return [
    ...credentialsOfMessage({ url: String(message.url ?? ''), headers, body: isData ? resource(file) : '' }),
    ...cookiesIn(headers).flatMap(([, value]) => unusual(value)),
    ...takeCookies(message.cookies),
  ];
}

function takeCookies(list: Json | undefined): string[] {
  return objectsIn(list).flatMap((cookie) => {
    const value = String(cookie.value);
    cookie.value = MASK;
    return unusual(value);
  });
}

/** As it is sent, and as a page would show it. */
function unusual(cookie: string): string[] {
  return [cookie, percentDecoded(cookie)].filter((value) => !isOrdinary(value));
}

function objectsIn(list: Json | undefined): JsonObject[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}
