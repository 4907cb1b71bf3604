// Tells a regrade whether a secret still has the value that was masked.
import { randomBytes, scryptSync } from 'node:crypto';
import { perRun } from '../core/secrets/secrets.ts';

/** A shorter secret could be guessed from its fingerprint, so it gets none. */
const SHORTEST_SECRET = 16;

const state = perRun(() => ({ salt: randomBytes(8).toString('hex'), known: new Map<string, string>() }));

/** Salted, slow to work out and short, since results are shared. */
export function fingerprintOf(secret: string, salt = state().salt): string | undefined {
  if (secret.length < SHORTEST_SECRET) return undefined;
  const { known } = state();
  const key = `${salt}:${secret}`;
  if (!known.has(key)) known.set(key, `${salt}:${scryptSync(secret, salt, 4).toString('hex')}`);
  return known.get(key);
}

export function hasFingerprint(secret: string, fingerprint: unknown): boolean {
  return typeof fingerprint === 'string' && fingerprintOf(secret, fingerprint.split(':')[0]) === fingerprint;
}
