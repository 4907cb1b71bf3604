import { messageOf } from '../errors.ts';
import type { Json } from '../json.ts';
import { isCredentialName, isOrdinary } from '../secrets/credentials.ts';
import { clip } from '../wording.ts';
import type { Auth } from './auth.ts';
import { credentialsOfMessage, maskHeader } from './credentials.ts';
import type { HttpRequest, HttpResponse } from './exchange.ts';

const BODY_CHARACTERS = 256 * 1024;

export interface Message {
  headers: Record<string, string>;
  body: string | undefined;
}

/** A request and what came of it, with credentials masked. Times are since the epoch. */
export interface LoggedRequest extends Message {
  method: string;
  url: string;
  position: { file: string; line: number };
  startedAt: number;
  endedAt?: number;
  response?: Message & { status: number };
  failures: string[];
  /** The tokens and sessions that it sent or got. Never stored: they are masked in whatever the trial keeps. */
  credentials: string[];
}

export function logged(request: HttpRequest, position: LoggedRequest['position']): LoggedRequest {
  const { method, url, headers, body } = request;
  const credentials = credentialsOfMessage({ url: url.href, headers: Object.entries(headers), body });
  return {
    method,
    url: url.href,
    position,
    startedAt: Date.now(),
    failures: [],
    credentials,
    ...message(headers, body),
  };
}

export function logResponse(entry: LoggedRequest, { status, headers, text }: HttpResponse): void {
  entry.endedAt = Date.now();
  entry.credentials = [...entry.credentials, ...credentialsOfMessage({ headers, body: text })];
  entry.response = { status, ...message(Object.fromEntries(headers), text) };
}

/** A value that is sent in `auth` is a credential, even if an earlier response gave it a harmless name. */
export function logAuth(entry: LoggedRequest, auth: Auth | undefined): void {
  const given = [auth?.token, auth?.password, auth?.value ?? auth?.key, auth?.clientSecret];
  entry.credentials.push(...given.flatMap((value) => (value && !isOrdinary(value) ? [value] : [])));
}

/** A value that is captured under a secret-like name is a credential too. */
export function logCapture(entry: LoggedRequest, name: string, value: Json | undefined): void {
  if (typeof value === 'string' && isCredentialName(name) && !isOrdinary(value))
    entry.credentials.push(value);
}

export function logFailure(entry: LoggedRequest, error: unknown): void {
  entry.endedAt ??= Date.now();
  entry.failures.push(messageOf(error));
}

function message(headers: Record<string, string>, body: string | undefined): Message {
  const lines = Object.entries(headers).map((header) => [header[0], maskHeader(header)]);
  return { headers: Object.fromEntries(lines), body: body ? clip(body, BODY_CHARACTERS) : undefined };
}
