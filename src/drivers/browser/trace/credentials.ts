import { unescape as percentDecoded } from 'node:querystring';
import { cookiesIn, credentialsOfMessage, type Header, maskHeader } from '../../../core/http/credentials.ts';
import { childOf, isObject, type Json, type JsonObject, jsonText, valueAt } from '../../../core/json.ts';
import { credentialsOfField, isOrdinary, looksRandom } from '../../../core/secrets/credentials.ts';
import { MASK } from '../../../core/secrets/mask.ts';
import { jsonOf, packetsIn } from '../packets.ts';

/** A script or a page has `token=` in its code, where it is no credential. */
const DATA = /json|x-www-form-urlencoded|text\/plain/i;
/** Of JSON that a server has put into its page, perhaps inside a script's string. */
const FIELD = /"([\w-]{1,80})\\?": ?\\?"([^"\\\s]{16,4000})/g;
const HEADER_LINE = /^([\w-]{1,80}): ?(.+)$/gm;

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
  const bodyIf = (type: RegExp): string =>
    typeof file === 'string' && type.test(String(childOf(content, 'mimeType'))) ? resource(file) : '';
  return [
    ...credentialsOfMessage({ url: String(message.url ?? ''), headers, body: bodyIf(DATA) }),
    ...credentialsOfPackets(bodyIf(/text\/plain/i)),
    ...tokensInPage(bodyIf(/html|x-component/i)),
    ...cookiesIn(headers).flatMap(([, value]) => unusual(value)),
    ...takeCookies(message.cookies),
  ];
}

/** For what a socket carries, or the requests that stand in for one: JSON with a code before it, or STOMP's headers. */
export function credentialsOfPackets(text: string): string[] {
  return packetsIn(text).flatMap((packet) =>
    credentialsOfMessage({
      headers: [...packet.matchAll(HEADER_LINE)].map(([, name = '', value = '']) => [name, value] as const),
      body: jsonText(jsonOf(packet) ?? null),
    }),
  );
}

function tokensInPage(html: string): string[] {
  return [...html.matchAll(FIELD)]
    .flatMap(([, name = '', value = '']) => (looksRandom(value) ? credentialsOfField(name, value) : []))
    .map(({ value }) => value);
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
