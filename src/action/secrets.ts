import { setSecret } from '@actions/core';
import { MASK, redact, registerSecret } from '../base/secrets.ts';

/** A browser inherits this process's environment: the token leaves that too. */
export function hideToken(token: string): void {
  registerSecret(token);
  if (token) setSecret(token);
  delete process.env['INPUT_GITHUB-TOKEN'];
}

/** Has the runner mask the secrets known so far in what handlers and later steps print. */
export function maskSecretsInLog(): void {
  for (const value of new Set(Object.values(process.env)))
    if (value && value !== MASK && redact(value) === MASK) setSecret(value);
}
