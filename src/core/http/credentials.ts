import {
  type Credential,
  credentialsIn,
  credentialsOfField,
  isCredentialName,
  isOrdinary,
  looksRandom,
} from '../secrets/credentials.ts';
import { MASK } from '../secrets/mask.ts';

export type Header = readonly [name: string, value: string];

export interface Sent {
  url?: string;
  headers?: Iterable<Header>;
  body?: string;
}

const SESSION = /sess|sid$|remember|login/i;

/** A header as it may be stored. A cookie keeps its name and attributes, which explain many failures. */
export function maskHeader([name, value]: Header): string {
  if (/^cookie$/i.test(name)) return value.replace(/(^|;)([^;=]*=)?[^;]*/g, `$1$2${MASK}`);
  if (/^set-cookie$/i.test(name)) return value.replace(/^([^;=\n]*=)?[^;\n]*/gm, `$1${MASK}`);
  return isCredentialName(name) || /(key|session(-?id)?)$/i.test(name) ? MASK : value;
}

/** The values of the cookies that these headers set or send, by their names. */
export function cookiesIn(headers: Iterable<Header>): Header[] {
  return [...headers]
    .flatMap(([name, value]) => {
      if (/^cookie$/i.test(name)) return value.split(';');
      return /^set-cookie$/i.test(name) ? value.split('\n').map((line) => line.replace(/;.*/, '')) : [];
    })
    .map((pair) => {
      const at = pair.indexOf('=');
      return [pair.slice(0, Math.max(at, 0)).trim(), pair.slice(at + 1).replace(/^[\s"]+|[\s"]+$/g, '')];
    });
}

/** What a request or a response holds that gives access, and is unusual enough to be masked wherever it recurs. */
export function credentialsOfMessage({ url = '', headers = [], body = '' }: Sent): string[] {
  const lines = [...headers];
  const sessions = cookiesIn(lines).filter(
    ([name, value]) => isCredentialName(name) || SESSION.test(name) || looksRandom(value),
  );
  // A page cannot give a WebSocket any other header.
  const protocols = lines.flatMap(([name, value]) =>
    /^sec-websocket-protocol$/i.test(name) ? value.split(/, */) : [],
  );
  const found: Credential[] = [
    ...protocols.filter(looksRandom).map((value) => ({ value })),
    ...credentialsIn(url),
    ...lines.flatMap(([name, value]) => (/cookie$/i.test(name) ? [] : credentialsOfField(name, value))),
    ...sessions.flatMap(([, value]) => (isOrdinary(value) ? [] : [{ value }])),
    ...credentialsIn(body),
  ];
  return found.flatMap(({ value, after }) => (after ? [] : [value]));
}
