import { isNegative, type OutputMatcher, outputMismatch, type Target } from '../../core/match/output.ts';
import type { Scope } from '../../core/template/scope.ts';
import type { Observed } from '../../transcript/events.ts';

const PASSWORD_FIELD = /<input\b[^<>]*\btype=["']?password/i;
const SIGN_OUT = /(log|sign)[-_]?(out|off)/i;

/** A sign-in page lacks whatever the page that was asked for must lack. */
export function endsAtSignIn(matchers: OutputMatcher[], { redirected, body }: Observed<'response'>): boolean {
  return redirected && matchers.length > 0 && matchers.every(isNegative) && PASSWORD_FIELD.test(body);
}

/** A write that is sent on to a sign-in page ends with that page's 200, though nothing was written. */
export function isTurnedAway({ url, redirected, body }: Observed<'response'>): boolean {
  return redirected && PASSWORD_FIELD.test(body) && !SIGN_OUT.test(new URL(url).pathname);
}

/** Text is looked for in the body as it was sent and, in HTML or XML, with its entities read. */
export async function bodyMismatch(
  matcher: OutputMatcher,
  target: Target,
  { body, contentType }: Observed<'response'>,
  scope: Scope,
): Promise<string | undefined> {
  const asSent = await outputMismatch(matcher, target, scope);
  const isSettled = isNegative(matcher) ? asSent : !asSent || matcher.contains === undefined;
  const isMarkup = /html|xml/i.test(contentType);
  if (isSettled || !isMarkup || matcher.jsonPath !== undefined) return asSent;
  const { decodeHTML } = await import('entities/decode');
  // What would be markup stays escaped, so that a case can check that it is.
  const value = body.replace(/&#?\w+;/g, (entity) => decodeHTML(entity).replace(/[<>"]/, entity));
  return outputMismatch(matcher, { ...target, value }, scope);
}
