import { messageOf } from '../../core/errors.ts';
import { asText, childOf, type Json, jsonText, parseJson, valueAt } from '../../core/json.ts';
import { clip, oneLine } from '../../core/wording.ts';
import type { Api } from './providers.ts';

type Headers = Record<string, string | string[] | undefined>;

/** What the SDK knows of a request that failed. */
interface ApiError {
  statusCode?: number;
  isRetryable?: boolean;
  responseHeaders?: Headers;
  responseBody?: string;
}

export interface RequestFailure {
  why: string;
  canRetry: boolean;
  /** It works, and is rate-limited or overloaded. */
  isBusy?: boolean;
  /** How long the provider asked us to wait. */
  pauseMs?: number;
}

/** OpenAI and Anthropic send these with status 429, but waiting does not help. */
const OUT_OF_CREDIT =
  /insufficient_quota|credit_balance_exhausted|credit balance is too low|spend_limit_|usage_limit_exceeded/;

export function failureOf(error: unknown): RequestFailure {
  const { statusCode, isRetryable = false, responseHeaders = {}, responseBody = '' } = error as ApiError;
  const body = parseJson(responseBody);
  const stated = valueAt(body, ['error', 'message']) ?? valueAt(body, ['detail']) ?? valueAt(body, ['error']);
  const isFiltered = valueAt(body, ['error', 'code']) === 'content_filter';
  const status = statusCode ? `HTTP ${statusCode}${isFiltered ? ' from its content filter' : ''}: ` : '';
  const hint = /json_schema|response_format/.test(responseBody) ? ' (see structuredOutput)' : '';
  return {
    why: status + oneLine(clip(stated ? asText(stated) : messageOf(error), 400)) + hint,
    canRetry: isRetryable && !OUT_OF_CREDIT.test(responseBody),
    isBusy: statusCode === 429 || statusCode === 529,
    pauseMs: askedPauseMs(responseHeaders, responseBody),
  };
}

/** Whether a refusal may be of the API that was used, and not of the request. */
export function mayBeWrongApi(error: unknown, api: Api): boolean {
  const { statusCode = 0, responseBody = '' } = error as ApiError;
  if (api === 'chat') return statusCode >= 400 && statusCode < 500 && /\bresponses\b/i.test(responseBody);
  return [400, 401, 403, 404, 405, 501].includes(statusCode) && !/content_filter/.test(responseBody);
}

/** Undefined for a status that is the agent's own doing, such as that of a prompt which is too long. */
export function outageOf(
  statusCode: number,
  responseHeaders: Headers,
  responseBody: string,
): RequestFailure | undefined {
  const isRetryable = statusCode >= 500 || statusCode === 408 || statusCode === 429;
  const isRefused =
    statusCode < 400 ||
    [401, 402, 403, 407].includes(statusCode) ||
    OUT_OF_CREDIT.test(responseBody) ||
    responseBody.includes('API_KEY_INVALID');
  if (!isRetryable && !isRefused) return undefined;
  return failureOf({ statusCode, isRetryable, responseHeaders, responseBody, toString: () => responseBody });
}

/** The same for an error that came in a reply with status 200. */
export function outageInReply(error: Json): RequestFailure | undefined {
  const kind = ['type', 'code', 'status'].map((key) => childOf(error, key)).join(' ');
  const status = /rate_limit|too_many|overloaded|quota|RESOURCE_EXHAUSTED|\b[45]29\b/.test(kind)
    ? 429
    : /server_error|api_error|timeout|UNAVAILABLE|INTERNAL|\b5\d\d\b/.test(kind) && 500;
  const failure = status && outageOf(status, {}, jsonText({ error }));
  return failure ? { ...failure, why: failure.why.replace(/^HTTP \d+/, 'an error in its reply') } : undefined;
}

export function askedPauseMs(headers: Headers, body = ''): number | undefined {
  const { 'retry-after-ms': ms, 'retry-after': after } = headers;
  // Google says it in the body, in a RetryInfo.
  const delay = /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1];
  const pauses = [
    Number(ms),
    // Date.parse reads a bare number as a year.
    Number.isNaN(Number(after)) ? Date.parse(String(after)) - Date.now() : Number(after) * 1000,
    Number(delay) * 1000,
  ];
  return pauses.find((pause) => pause > 0);
}
