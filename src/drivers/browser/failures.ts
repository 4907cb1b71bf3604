import { messageOf, StepFailure, Unavailable } from '../../core/errors.ts';
import { code, printable } from '../../core/wording.ts';

const UNREACHABLE =
  /ERR_(CONNECTION_\w+|NAME_\w+|ADDRESS_UNREACHABLE|INTERNET_DISCONNECTED|NETWORK_CHANGED|EMPTY_RESPONSE|TIMED_OUT|SOCKET_NOT_CONNECTED|(PROXY|TUNNEL)_CONNECTION_FAILED)/;
const OBSTACLE = /element is not \w+|element is outside of the viewport|<.*intercepts pointer events/g;

/** A server that cannot be reached says nothing of the app. A redirect loop or a bad certificate does. */
export function loadFailure(url: string, reason: string): Error {
  const cause = /net::\w+/.exec(reason)?.[0] ?? reason;
  return UNREACHABLE.test(reason)
    ? new Unavailable(`the server of ${code(url)} could not be reached (${cause})`)
    : new StepFailure(`${code(url)} could not be opened (${cause})`);
}

export function isTimeout(error: unknown): boolean {
  return error instanceof Error && error.name === 'TimeoutError';
}

/** Playwright cuts its previews of elements short, and half a secret would not be recognised. */
export function withoutCutPreviews(text: string): string {
  return text.replace(/(<[\w-]+).*…/g, '$1 …');
}

/** Turns a Playwright error into a one-line failure. */
export function explain(error: unknown, subject: string, timeoutMs: number): StepFailure {
  const log = withoutCutPreviews(printable(messageOf(error)));
  if (isTimeout(error)) {
    const obstacle = log.match(OBSTACLE)?.at(-1);
    const message = `${subject} did not end within ${timeoutMs} ms${obstacle ? `: ${code(obstacle)}` : ''}`;
    return new StepFailure(message, { like: `timeout ${subject}` });
  }
  const reason = (log.split('\n')[0] ?? '').replace(/^\w+\.\w+: (\w*Error: )*/, '');
  return new StepFailure(`${subject} failed: ${code(reason, 300)}`);
}
