import { messageOf } from '../../core/errors.ts';
import { asText, parseJson, valueAt } from '../../core/json.ts';
import { clip, oneLine } from '../../core/wording.ts';

/** What the SDK knows of a request that failed. */
interface ApiError {
  statusCode?: number;
  isRetryable?: boolean;
  responseHeaders?: Record<string, string>;
  responseBody?: string;
}

export interface RequestFailure {
  why: string;
  canRetry: boolean;
  /** How long the provider asked us to wait. */
  pauseMs?: number;
}

/** OpenAI and Anthropic send these with status 429, but waiting does not help. */
const OUT_OF_CREDIT = /insufficient_quota|credit_balance_exhausted|spend_limit_|usage_limit_exceeded/;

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
    pauseMs: askedPauseMs(responseHeaders, responseBody),
  };
}

function askedPauseMs(headers: Record<string, string>, body: string): number | undefined {
  const { 'retry-after-ms': ms, 'retry-after': after } = headers;
  // Google says it in the body, in a RetryInfo.
  const delay = /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1];
  const pauses = [
    Number(ms),
    Number(after) * 1000,
    Date.parse(after ?? '') - Date.now(),
    Number(delay) * 1000,
  ];
  return pauses.find((pause) => pause > 0);
}
