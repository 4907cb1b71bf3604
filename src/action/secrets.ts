import { setSecret } from '@actions/core';
import { credentialsIn } from '../core/secrets/credentials.ts';
import { MASK, redact, registerSecret } from '../core/secrets/secrets.ts';

/** Also removes the token from the environment, which a browser would inherit. */
export function hideToken(token: string): void {
  registerSecret(token);
  if (token) setSecret(token);
  delete process.env['INPUT_GITHUB-TOKEN'];
}

/** Has the runner mask the secrets known so far in what handlers and later steps print. */
export function maskSecretsInLog(): void {
  for (const text of new Set(Object.values(process.env))) {
    if (text && text !== MASK && redact(text) === MASK) setSecret(text);
    // Also a part of a value, such as a URL's password.
    for (const { value, after } of credentialsIn(text ?? '')) if (!after) setSecret(value);
  }
}
